"""Keys, hosts, cookies, sign-in and the content security policy."""

import os
from datetime import timedelta
from urllib.parse import urlsplit

from csp.constants import NONE, SELF, UNSAFE_INLINE

from voiceshop.core import keys

SECRET_KEY = keys.secret_key()

_host = os.environ.get("VOICESHOP_HOST", "127.0.0.1")
_port = os.environ.get("VOICESHOP_PORT", "8000")
_public = os.environ.get("VOICESHOP_PUBLIC_URL", "").rstrip("/")
_everywhere = _host in {"0.0.0.0", "::"}
_named = "127.0.0.1" if _everywhere else f"[{_host}]" if ":" in _host else _host

# Links that leave the site are built from this, never from a request's Host header.
PUBLIC_URL = _public or f"http://{_named}:{_port}"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _named, urlsplit(PUBLIC_URL).hostname or "localhost"]
if _everywhere and not _public:
    ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

_tls = PUBLIC_URL.startswith("https://")
TRUSTED_PROXIES = int(os.environ.get("VOICESHOP_PROXIES", "1" if _tls else "0"))
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _tls
SECURE_HSTS_SECONDS = 31_536_000 if _tls else 0
# Subdomains and browsers' preload lists bind the whole domain, which is not the shop's to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

METRICS_TOKEN = os.environ.get("VOICESHOP_METRICS_TOKEN", "")
RATE_LIMITS = os.environ.get("VOICESHOP_RATE_LIMITS", "on").lower() != "off"
PRIVATE_ADDRESSES = os.environ.get("VOICESHOP_PRIVATE_ADDRESSES", "").replace(",", " ").split()
SMTP_URL = os.environ.get("VOICESHOP_SMTP_URL", "")

AUTH_USER_MODEL = "voiceshop.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "voiceshop.accounts.roles.RoleBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_CLIENT_IP_CALLABLE = "voiceshop.accounts.origins.request_address"
AXES_ENABLE_ADMIN = False
AXES_DISABLE_ACCESS_LOG = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF, UNSAFE_INLINE],
        # Product pictures stay on the merchant's own hosts.
        "img-src": [SELF, "data:", "https:", "http:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [SELF],
    }
}
