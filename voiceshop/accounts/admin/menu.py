"""The sidebar, which an admin or an extra page joins by naming a group."""

from dataclasses import dataclass
from typing import Any, Literal

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

GROUPS = {
    "service": _("Service"),
    "orders": _("Sales"),
    "catalog": _("Catalog"),
    "flights": _("Flights"),
    "assistant": _("Assistant"),
    "settings": _("Settings"),
}
SELDOM = {"flights", "assistant", "settings"}  # folded until one of their pages is open


@dataclass(frozen=True)
class Menu:
    group: Literal["service", "orders", "catalog", "flights", "assistant", "settings"]
    icon: str  # a Material Symbols name
    position: int = 50
    title: StrOrPromise = ""


def sidebar(request: HttpRequest) -> list[dict[str, Any]]:
    entries: list[tuple[Menu, str]] = []
    for model_admin in admin.site._registry.values():
        if hasattr(model_admin, "menu_entries"):
            entries += model_admin.menu_entries(request)
    entries.sort(key=lambda entry: entry[0].position)
    current = max((link for _menu, link in entries if request.path.startswith(link)), key=len, default="")
    groups: list[dict[str, Any]] = [
        {"items": [{"title": _("Dashboard"), "icon": "monitoring", "link": reverse("admin:index")}]}
    ]
    for group, title in GROUPS.items():
        items = [
            {"title": str(menu.title), "icon": menu.icon, "link": link, "active": link == current}
            for menu, link in entries
            if menu.group == group
        ]
        groups.append({"title": str(title), "items": items, "collapsible": group in SELDOM})
    return groups
