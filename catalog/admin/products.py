"""The product list with its curation, and the pages around it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.decorators import display

from catalog import curating, index
from catalog.admin import filters, trying
from catalog.admin.forms import ProductForm
from catalog.admin.variants import VariantInline
from catalog.importing.exporting import catalog_rows
from catalog.importing.formats.fields import tidy_category
from catalog.locks import lock_catalog
from catalog.models import Curation, IndexEntry, Item, Product
from catalog.models.products import IndexState
from catalog.prices import current_price
from voiceshop.accounts.admin import Menu, PageForm, ScopedAdmin, download, page, shop_of, staff_of
from voiceshop.accounts.admin.showing import colours
from voiceshop.core.text import fold
from voiceshop.models import Merchant

INDEX_STATES = {
    IndexState.MISSING: _("Not indexed"),
    IndexState.WORDS: _("Words"),
    IndexState.READY: _("Words and meaning"),
}


class CategoryForm(PageForm):
    category = forms.CharField(label=_("Category"), max_length=300, help_text=_("A path: Sport > Shoes"))

    def clean_category(self) -> str:
        return tidy_category(self.cleaned_data["category"])


def _setting(name: str, label: StrOrPromise, **fields: object) -> Callable[..., None]:
    def action(model_admin: "ProductAdmin", request: HttpRequest, queryset: QuerySet[Product]) -> None:
        messages.success(request, _by_shop(curating.curate, request, queryset, **fields))

    action.__name__ = name
    return admin.action(description=label)(action)


def _by_shop(service: Callable[..., int], request: HttpRequest, queryset: QuerySet[Product], **fields: object) -> str:
    ids: dict[int, list[int]] = {}
    for merchant_id, pk in queryset.values_list("merchant", "pk").prefetch_related(None):
        ids.setdefault(merchant_id, []).append(pk)
    shops = Merchant.objects.filter(pk__in=ids)
    return _("Done: %(count)d.") % {"count": sum(service(s, ids[s.pk], staff_of(request), **fields) for s in shops)}


@admin.register(Product)
class ProductAdmin(ScopedAdmin):
    menu = Menu("catalog", "inventory_2", 10)
    form = ProductForm
    inlines = [VariantInline]
    list_display = ["picture", "product", "price", "stock", "published", "shown_curation", "shown_index"]
    list_display_links = ["product"]
    list_filter = [
        "published",
        "curation",
        filters.StockFilter,
        filters.AttentionFilter,
        filters.IndexFilter,
        filters.CategoryFilter,
    ]
    search_fields = ["title"]
    search_help_text = _("Words, SKU or barcode")
    readonly_fields = ["offences", "index_words"]
    actions = [
        _setting("publish", _("Publish"), published=True),
        _setting("unpublish", _("Unpublish"), published=False),
        _setting("pin", _("Pin: first whenever it fits"), curation=Curation.PIN),
        _setting("boost", _("Boost: a little higher"), curation=Curation.BOOST),
        _setting("hide", _("Hide from the assistant"), curation=Curation.HIDE),
        _setting("reset", _("Rank normally"), curation=Curation.NORMAL),
        "move",
        "delete_selected",
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Product | None = None) -> list[Any]:
        flagged = ["offences"] if obj and obj.flags else []
        return [
            (None, {"fields": [*flagged, "title", "category", "brand", "description", "images", "attributes"]}),
            (_("Assistant"), {"fields": ["published", "curation", "short_name", *(["index_words"] if obj else [])]}),
            (_("Your own store"), {"fields": ["url", "external_id"], "classes": ["collapse"]}),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Product]:
        variants = Item.objects.only("product", "price", "sale_price", "sale_starts", "sale_ends", "stock", "active")
        return super().get_queryset(request).prefetch_related(Prefetch("variants", variants, "listed"), "entry")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        if not (term := search_term.strip()[:200]):
            return queryset, False
        coded = Item.objects.filter(Q(sku=term) | Q(barcode=term)).values_list("product", flat=True)
        if ids := list(coded[:1000]):
            return queryset.filter(pk__in=ids), False
        words = [Q(words__contains=word) for word in fold(term).split()[:8]]
        return queryset.filter(pk__in=IndexEntry.objects.filter(*words).values("product")), False

    @display(description="")
    def picture(self, product: Product) -> str:
        if not product.images:
            return format_html('<span class="vs-thumb block">{}</span>', "")
        html = '<img class="vs-thumb" src="{}" alt="" loading="lazy" referrerpolicy="no-referrer">'
        return format_html(html, product.images[0])

    @display(description=_("product"), ordering="title")
    def product(self, product: Product) -> str:
        about = " · ".join(filter(None, [product.brand, product.category]))
        html = '<span class="vs-title">{}</span><span class="vs-muted block font-normal text-xs">{} {}</span>'
        return format_html(html, product.title, about, self.offences(product))

    @display(description=_("Forbidden words or claims"))
    def offences(self, product: Product) -> str:
        return format_html_join("", '<span class="vs-tag vs-bad">{}</span>', ([word] for word in product.flags))

    @display(description=_("price"))
    def price(self, product: Any) -> str:
        prices = sorted({current_price(variant) for variant in product.listed if variant.active})
        return f"{prices[0]}–{prices[-1]}" if len(prices) > 1 else "".join(map(str, prices))

    @display(description=_("stock"))
    def stock(self, product: Any) -> StrOrPromise | int:
        counts = [variant.stock for variant in product.listed if variant.active]
        return _("Not tracked") if None in counts else sum(counts)

    @display(description=_("curation"))
    def shown_curation(self, product: Product) -> str:
        return product.get_curation_display() if product.curation else ""

    @display(description=_("search index"), label=colours({IndexState.READY: "success", IndexState.MISSING: "danger"}))
    def shown_index(self, product: Product) -> tuple[str, StrOrPromise]:
        return product.index_state, INDEX_STATES[product.index_state]

    @display(description=_("search index"))
    def index_words(self, product: Product) -> StrOrPromise:
        return INDEX_STATES[product.index_state]

    def save_model(self, request: HttpRequest, obj: Product, form: ProductForm, change: bool) -> None:
        lock_catalog(obj.merchant_id)
        form.save_changes("updated_at")

    def save_related(self, request: HttpRequest, form: ProductForm, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        index.index_products(shop_of(request), [form.instance.pk])

    def delete_model(self, request: HttpRequest, obj: Product) -> None:
        curating.remove(obj.merchant, [obj.pk], staff_of(request))

    @admin.action(description=_("Move to a category"))
    def move(self, request: HttpRequest, queryset: QuerySet[Product]) -> HttpResponseBase:
        move = partial(_by_shop, curating.curate, request, queryset)
        return self.ask(request, _("Move to a category"), move, CategoryForm)

    @admin.action(description=_("Delete"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, queryset: QuerySet[Product]) -> HttpResponseBase:
        """Django's own would list and log every variant of up to 100,000 products."""
        text = _("Products to delete: %d. Past orders keep their lines. This cannot be undone.") % queryset.count()
        return self.ask(request, _("Delete"), partial(_by_shop, curating.remove, request, queryset), text=text)

    @page(_("Import"), "upload")
    def upload(self, request: HttpRequest) -> HttpResponseBase:
        return redirect("admin:importing_importjob_upload")

    @page(_("Export"), "download", permission="view")
    def export(self, request: HttpRequest) -> HttpResponseBase:
        return download(f"{shop_of(request).slug}-products", catalog_rows(shop_of(request)))

    @page(_("Reindex"), "sync")
    def reindex(self, request: HttpRequest) -> HttpResponseBase:
        def queue() -> str:
            index.request_reindex(shop_of(request), staff_of(request))
            return str(_("The index is being rebuilt. Search keeps working meanwhile."))

        text = _(
            "Products: %(products)d. Found by words: %(by_words)d. Found by meaning: %(by_meaning)d. "
            "The index follows every change by itself; rebuild it only if results look wrong."
        ) % vars(index.progress(shop_of(request)))
        return self.ask(request, _("Reindex"), queue, text=text)

    @page(_("Try a query"), permission="view", menu=Menu("catalog", "manage_search", 20))
    def try_query(self, request: HttpRequest) -> HttpResponseBase:
        context = trying.explain(shop_of(request), request.GET)
        return self.show(request, "admin/catalog_pages/query.html", _("Try a query"), **context)
