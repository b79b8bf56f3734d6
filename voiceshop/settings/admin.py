"""The look and menu of the admin."""

from typing import Any

UNFOLD: dict[str, Any] = {"SITE_TITLE": "Voiceshop", "SITE_HEADER": "Voiceshop"}
