"""The pages that shoppers see, and the script that puts one on a merchant's site."""

import sys
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import segno
from csp.constants import NONE, SELF
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from sessions_app.orchestrator.turn import MAX_TEXT_LENGTH
from sessions_app.page import storefront
from voiceshop.accounts.failures import STORE_ERRORS, error_response
from voiceshop.accounts.origins import check_origin
from voiceshop.core.errors import Forbidden
from voiceshop.core.language import LANGUAGES
from voiceshop.core.resources import read_text
from voiceshop.models import Merchant


def _page(request: HttpRequest, name: str, context: dict[str, Any], parents: Sequence[str] = ()) -> HttpResponseBase:
    """Under a stricter policy than the admin's, whose theme needs inline styles. Only `parents` may frame it."""

    # Browsers obey frame-ancestors in place of X-Frame-Options, which cannot name sites.
    @xframe_options_exempt
    @csp_replace({"style-src": [SELF], "frame-src": [NONE], "frame-ancestors": [SELF, *parents]})
    def view(request: HttpRequest) -> HttpResponseBase:
        return render(request, f"shop/{name}.html", context)

    return view(request)


def _open_shop(slug: str) -> Merchant:
    return get_object_or_404(Merchant, slug=slug, active=True)


@cache
def _modules() -> list[str]:
    """Named in the page's head, so that a phone fetches them in one round and not import by import."""
    root = Path(str(files("sessions_app.page"))) / "static"
    return sorted(path.relative_to(root).as_posix() for path in root.rglob("*.js"))


@require_safe
def home(request: HttpRequest) -> HttpResponseBase:
    """Lists only demo shops: who else sells here is not the public's business."""
    demos = Merchant.objects.filter(is_demo=True, active=True).order_by("pk")
    shops = [{"merchant": m, "t": storefront.strings_for(m), "shelves": storefront.shelves(m)[:3]} for m in demos]
    words = storefront.strings("zh" if get_language().startswith("zh") else "en")
    return _page(request, "home", {"shops": shops, "t": words})


@require_safe
@cache_control(no_cache=True)
def shop(request: HttpRequest, slug: str, mode: str = "page") -> HttpResponseBase:
    merchant = _open_shop(slug)
    words = storefront.strings_for(merchant)
    parents = merchant.origins if mode == "embed" else []
    config = {"slug": slug, "mode": mode, "currency": merchant.currency, "parents": parents, "strings": words}
    context = {
        "merchant": merchant,
        "mode": mode,
        "t": words,
        "config": config,
        "shelves": [] if mode == "order" else storefront.shelves(merchant),
        "modules": _modules(),
        "max_length": MAX_TEXT_LENGTH,
    }
    return _page(request, "shop", context, parents)


@require_safe
def poster(request: HttpRequest, slug: str) -> HttpResponseBase:
    merchant = _open_shop(slug)
    link = storefront.shop_link(merchant)
    code = segno.make_qr(link, error="q").svg_data_uri(border=4, dark="#17152b", light="#fff", omitsize=True)
    context = {"merchant": merchant, "t": storefront.strings_for(merchant), "link": link, "code": code}
    return _page(request, "poster", {**context, "secure": link.startswith("https://")})


@require_safe
@cache_control(public=True, max_age=3600)
def widget_script(request: HttpRequest) -> HttpResponse:
    return HttpResponse(read_text("sessions_app.page", "widget.js"), content_type="text/javascript; charset=utf-8")


@require_safe
@cache_control(no_store=True)
def widget_settings(request: HttpRequest, slug: str) -> HttpResponse:
    """Lets the widget stay away, and say why, where the browser would refuse its frame."""
    merchant = _open_shop(slug)
    words = storefront.strings_for(merchant)
    response: HttpResponse = JsonResponse({key: words[key] for key in ("lang", "launcher", "ai_assistant")})
    try:
        check_origin(merchant, request.headers.get("Origin"), request.get_host())
    except Forbidden as refusal:
        response = error_response(refusal)
    response["Access-Control-Allow-Origin"] = "*"
    return response


def trouble(request: HttpRequest) -> HttpResponse:
    """Django's page for an uncaught error. It speaks every language, since the shop's own is in the database."""
    notice, status = ("unavailable", 503) if isinstance(sys.exception(), STORE_ERRORS) else ("failed", 500)
    words = [storefront.strings(language) for language in LANGUAGES]
    context = {"t": words[0], "lines": [(each["lang"], each["notices"][notice]) for each in words]}
    return HttpResponse(render_to_string("shop/trouble.html", context), status=status)
