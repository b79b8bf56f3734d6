"""Filters of the product list."""

from typing import Any

from django.contrib import admin
from django.core.cache import cache
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from catalog.models import Item, Product
from catalog.models.products import CATEGORY_SEPARATOR, IndexState, category_path
from voiceshop.accounts.admin.filters import ConditionFilter
from voiceshop.accounts.admin.shops import chosen_shop

LOW_STOCK = 5
MAX_CHOICES = 40
CACHE_SECONDS = 60


class CategoryFilter(admin.SimpleListFilter):
    """Offers the top levels, and the level under the chosen one."""

    title = _("category")
    parameter_name = "under"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        chosen = category_path(self.value() or "")
        shop, used = chosen_shop(request), model_admin.get_queryset(request).values_list("category", flat=True)
        # Listing them reads every product. A shop's revision changes with its vocabulary.
        key = f"categories:{shop.pk}:{shop.revision}" if shop else f"categories:user:{request.user.pk}"
        names = cache.get_or_set(key, lambda: list(used.order_by().distinct()), CACHE_SECONDS) or []
        above = [CATEGORY_SEPARATOR.join(chosen[: depth + 1]) for depth in range(len(chosen))]
        below = {
            CATEGORY_SEPARATOR.join(path[: len(chosen) + 1])
            for path in map(category_path, names)
            if path[: len(chosen)] == chosen and len(path) > len(chosen)
        }
        return [(name, name) for name in (*above, *sorted(below)[:MAX_CHOICES])]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Product]) -> QuerySet[Product]:
        name = self.value()
        return queryset.filter(Q(category=name) | Q(category__startswith=f"{name} >")) if name else queryset


class StockFilter(ConditionFilter):
    title = _("stock")
    parameter_name = "supply"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        variants = Item.objects.filter(product=OuterRef("pk"), active=True)
        return {
            "out": (_("Sold out"), ~Exists(variants.exclude(stock=0))),
            "low": (_("A variant is running low"), Exists(variants.filter(stock__lte=LOW_STOCK))),
        }


class IndexFilter(ConditionFilter):
    title = _("search index")
    parameter_name = "index"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        return {
            IndexState.MISSING: (IndexState.MISSING.label, Q(entry__isnull=True)),
            IndexState.WORDS: (IndexState.WORDS.label, Q(entry__embedded_by="")),
            IndexState.READY: (IndexState.READY.label, Q(entry__embedded_by__gt="")),
        }


class AttentionFilter(ConditionFilter):
    title = _("needs attention")
    parameter_name = "needs"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        return {
            "rewording": (_("Forbidden words or claims"), ~Q(flags=[])),
            "picture": (_("No picture"), Q(images=[])),
            "category": (_("No category"), Q(category="")),
        }
