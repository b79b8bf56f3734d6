"""Which shop a request works in: staff's own, or the one that a superuser has chosen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from csp.constants import UNSAFE_EVAL
from csp.decorators import csp_update
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from unfold.dataclasses import DropdownItem

from voiceshop.accounts.scope import merchant_scope, staff_scope
from voiceshop.models import Merchant, User

CHOICE = "shop"


def staff_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def chosen_shop(request: HttpRequest) -> Merchant | None:
    """None while a superuser looks at all shops."""
    return getattr(request, "shop", None)


def shop_of(request: HttpRequest) -> Merchant:
    """For forms and extra pages, which always run in one shop."""
    if shop := chosen_shop(request):
        return shop
    raise PermissionDenied


@contextmanager
def working_in(request: HttpRequest, shop: Merchant | None) -> Iterator[None]:
    before = chosen_shop(request)
    vars(request)["shop"] = shop
    try:
        with (
            merchant_scope(shop) if shop else staff_scope(request.user),
            timezone.override(shop.zone if shop else None),
        ):
            yield
    finally:
        vars(request)["shop"] = before


def _starting_shop(request: HttpRequest) -> Merchant | None:
    if not isinstance(request.user, User):
        return None
    if not request.user.is_superuser:
        return request.user.merchant
    choice = request.session.get(CHOICE)
    shops = list(Merchant.objects.filter(**({"pk": choice} if choice else {}))[:2])
    return shops[0] if len(shops) == 1 else None


class AdminMiddleware:
    """Runs the admin in one shop's scope and time zone. Only here may scripts use eval, which Alpine.js needs."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.get_admin_response = csp_update({"script-src": [UNSAFE_EVAL]})(get_response)

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith("/admin/"):
            return self.get_response(request)
        if "%00" in request.get_full_path():
            return HttpResponseBadRequest()  # PostgreSQL takes no NUL, not even to compare
        with working_in(request, _starting_shop(request)):
            return self.get_admin_response(request)


def choose_shop(request: HttpRequest) -> HttpResponse:
    if not staff_of(request).is_superuser:
        raise PermissionDenied
    if request.method == "POST":
        slug = request.POST.get("shop", "").replace("\0", "")
        request.session[CHOICE] = get_object_or_404(Merchant, slug=slug).pk if slug else None
        target = request.GET.get("next", "")
        return redirect(
            target if target[:1] == "/" and url_has_allowed_host_and_scheme(target, None) else "admin:index"
        )
    context = {"title": _("Choose a shop"), "shops": Merchant.objects.order_by("name")}
    return TemplateResponse(request, "admin/shop/choose.html", admin.site.each_context(request) | context)


def header_context(request: HttpRequest) -> dict[str, Any]:
    """Names the current shop above the sidebar, with the way to another one."""
    shop = chosen_shop(request)
    if not request.user.is_authenticated:
        return {}
    context: dict[str, Any] = {"site_subheader": shop.name if shop else _("All shops"), "shop": shop}
    if shop:
        context["site_url"] = reverse("shop", args=[shop.slug])
    if request.user.is_superuser:
        context["site_dropdown"] = [DropdownItem(_("Choose a shop"), reverse("choose-shop"), "storefront")]
    return context
