"""What a shop's pages say and show before the first turn."""

from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db.models import Count, Min
from django.urls import reverse

from catalog.models import Product
from catalog.models.products import Curation
from compliance.screening import screen_for
from orders.flights.network import network_of
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.engines import providers
from voiceshop.models import Merchant

SHELVES = 6
SHELF_SECONDS = 60


def strings(language: Language) -> dict[str, Any]:
    return dict(read_yaml("sessions_app.page", f"strings/{language}.yaml"))


def strings_for(merchant: Merchant) -> dict[str, Any]:
    words = strings(merchant.speaks)
    with merchant_scope(merchant):
        if network_of(merchant).airports:
            words |= words["travel"]
    words["name"] = merchant.assistant_name or words["name"]
    words["hello"] = words["hello_named" if merchant.assistant_name else "hello"].format(name=words["name"])
    words["privacy"] = words["heard_here" if providers.provider("asr") == "local" else "heard_elsewhere"]
    words["retention"] = words["retention"].format(days=merchant.retention_days)
    return words


def shop_link(merchant: Merchant) -> str:
    return f"{settings.PUBLIC_URL}{reverse('shop', args=[merchant.slug])}"


def _shelves(merchant: Merchant) -> list[dict[str, str]]:
    with merchant_scope(merchant):
        on_sale = Product.objects.filter(published=True).exclude(curation=Curation.HIDE).exclude(category="")
        largest = on_sale.values("category").annotate(size=Count("pk"), first=Min("pk")).order_by("-size", "first")
        firsts = [row["first"] for row in largest[:SHELVES]]
        products = sorted(Product.objects.filter(pk__in=firsts), key=lambda product: firsts.index(product.pk))
        pictures = {p.category_path[-1]: next(iter(p.images), "") for p in products if p.category_path}
        screen = screen_for(merchant)
        return [{"name": name, "image": image} for name, image in pictures.items() if not screen(name).matches]


def shelves(merchant: Merchant) -> list[dict[str, str]]:
    """The largest categories, each with a picture. None is remembered for an empty shop, which may be importing."""
    key = f"shelves:{merchant.revision}"
    found: list[dict[str, str]] | None = cache.get(key)
    if not found:
        found = _shelves(merchant)
        cache.set(key, found, SHELF_SECONDS)
    return found
