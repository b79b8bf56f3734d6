"""The app that owns merchants, staff and customers."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class VoiceshopConfig(AppConfig):
    name = "voiceshop"
    verbose_name = _("Shop")

    def ready(self) -> None:
        import voiceshop.celery  # noqa: F401
