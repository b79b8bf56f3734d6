"""The look and menu of the admin."""

from typing import Any

UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "Voiceshop",
    "SITE_HEADER": "Voiceshop",
    "SITE_SYMBOL": "graphic_eq",
    "SITE_FAVICONS": [{"rel": "icon", "href": "/static/page/icon.svg"}],
    "SHOW_LANGUAGES": True,
    "STYLES": ["/static/backoffice/admin.css"],
    "SIDEBAR": {"navigation": "voiceshop.accounts.admin.menu.sidebar"},
    "GLOBAL_CALLBACK": "voiceshop.accounts.admin.shops.header_context",
    "DASHBOARD_CALLBACK": "sessions_app.admin.dashboard.dashboard",
}
