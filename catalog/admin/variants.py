"""Variants: in a table on their product's page, and each on a page of its own."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.forms import PaginationInlineFormSet

from catalog.admin.forms import VariantForm
from catalog.index import index_products
from catalog.locks import lock_catalog, lock_items
from catalog.models import Variant
from voiceshop.accounts.admin import ScopedAdmin, ScopedInline


class VariantFormSet(PaginationInlineFormSet):
    def clean(self) -> None:
        super().clean()
        skus = [form.cleaned_data.get("sku") for form in self.forms if not form.cleaned_data.get("DELETE")]
        if len(set(filter(None, skus))) < len(list(filter(None, skus))):
            raise ValidationError(_("Two variants have the same SKU."))

    def save(self, commit: bool = True) -> Any:
        lock_items(form.instance.pk for form in self.initial_forms if form.has_changed())
        return super().save(commit)

    def save_existing(self, form: VariantForm, obj: Model, commit: bool = True) -> Model:
        return form.save_changes()


class VariantInline(ScopedInline):
    model = Variant
    form = VariantForm
    formset = VariantFormSet
    fields = ["sku", "options", "price", "sale_price", "stock", "active"]
    ordering = ["position", "pk"]
    show_change_link = True
    per_page = 25

    def get_min_num(self, request: HttpRequest, obj: Model | None = None, **kwargs: Any) -> int:
        return 0 if obj else 1


@admin.register(Variant)
class VariantAdmin(ScopedAdmin):
    form = VariantForm
    list_display = ["sku", "product", "price", "sale_price", "stock", "active"]
    list_select_related = ["product"]
    search_fields = ["sku__exact", "barcode__exact"]
    readonly_fields = ["product"]
    fieldsets = [
        (None, {"fields": ["product", "sku", "options", "price", "stock", "active"]}),
        (_("Sale"), {"fields": ["sale_price", "sale_starts", "sale_ends"]}),
        (_("More"), {"fields": ["image_url", "barcode", "external_id", "position"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {}

    def save_model(self, request: HttpRequest, obj: Variant, form: VariantForm, change: bool) -> None:
        lock_catalog(obj.merchant_id)
        form.save_changes()
        index_products(obj.merchant, [obj.product.pk])

    def delete_model(self, request: HttpRequest, obj: Variant) -> None:
        lock_catalog(obj.merchant_id)
        obj.delete()
        index_products(obj.merchant, [obj.product.pk])
