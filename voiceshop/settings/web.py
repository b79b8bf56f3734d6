"""Middleware, templates, static files, languages and the REST framework."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from voiceshop.core.home import data_home

_package = Path(str(files("voiceshop")))

ROOT_URLCONF = "voiceshop.urls"
ASGI_APPLICATION = "voiceshop.asgi.application"
# Pages only: calls under /api/v1 carry a token and skip all of these (see voiceshop.asgi).
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "voiceshop.accounts.admin.shops.AdminMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel has the root templates folder inside the package.
        "DIRS": [_package / "templates" if (_package / "templates").is_dir() else _package.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
MEDIA_ROOT = data_home() / "uploads"
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [_package / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["voiceshop.accounts.parsing.BoundedJsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "voiceshop.accounts.parsing.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "voiceshop.accounts.schema.ShopSchema",
    "EXCEPTION_HANDLER": "voiceshop.accounts.failures.api_failure",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Voiceshop",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": ["voiceshop.accounts.schema.add_shared"],
    "SERVE_INCLUDE_SCHEMA": False,
}
