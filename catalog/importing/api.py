"""The merchant API's calls for products, prices and stock."""

from collections import Counter
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.db.models import Prefetch
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.importing.drafts import Drafts, ProductDraft, VariantDraft
from catalog.importing.formats.fields import LENGTHS, MAX_ADDRESS, MAX_IMAGES, tidy_category
from catalog.importing.levels import set_levels
from catalog.importing.markup import plain_text
from catalog.importing.saving import save
from catalog.models import Product, Variant
from voiceshop.accounts.api import MerchantView, validated
from voiceshop.core.errors import Invalid
from voiceshop.core.money import rounded
from voiceshop.models.fields import MONEY

MAX_BATCH = 1000
MAX_VARIANTS = 5000
MAX_DETAILS = 50


def _text(limit: int) -> s.CharField:
    return s.CharField(max_length=limit, required=False, allow_blank=True)


def _address(**options: Any) -> s.RegexField:
    return s.RegexField(r"^https?://\S+$|^/demo/\S+$", max_length=MAX_ADDRESS, **options)


def _few_short_names(details: dict[str, str]) -> None:
    if len(details) > MAX_DETAILS or not all(0 < len(name) <= 100 for name in details):
        raise s.ValidationError(f"Give at most {MAX_DETAILS} names, of 1 to 100 characters each.")


def _details(limit: int) -> s.DictField:
    return s.DictField(
        child=s.CharField(max_length=limit, allow_blank=True), required=False, validators=[_few_short_names]
    )


def _once_each(what: str, names: list[str]) -> None:
    if repeated := [name for name, uses in Counter(names).items() if uses > 1]:
        raise s.ValidationError(f"The {what} {repeated[0]} is given twice.")


class VariantLevels(s.Serializer[Any]):
    sku = s.CharField(max_length=100)
    price = s.DecimalField(**MONEY, min_value=Decimal(0), required=False)
    sale_price = s.DecimalField(**MONEY, min_value=Decimal(0), required=False, allow_null=True)
    sale_starts = s.DateTimeField(required=False, allow_null=True)
    sale_ends = s.DateTimeField(required=False, allow_null=True)
    stock = s.IntegerField(
        min_value=0, max_value=2**31 - 1, required=False, allow_null=True, help_text="null: untracked"
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("sale_starts") and attrs.get("sale_ends") and attrs["sale_ends"] <= attrs["sale_starts"]:
            raise s.ValidationError({"sale_ends": "The sale must end after it starts."})
        return attrs


class CatalogVariant(VariantLevels):
    options = _details(200)
    active = s.BooleanField(required=False)
    barcode = _text(64)
    image_url = _address(required=False, allow_blank=True)
    external_id = _text(100)


class CatalogProduct(s.Serializer[Any]):
    handle = s.CharField(max_length=255, required=False, allow_blank=True, help_text="Without it, SKUs identify it.")
    title = s.CharField(max_length=LENGTHS["title"], required=False)
    category = _text(LENGTHS["category"])
    brand = _text(LENGTHS["brand"])
    description = _text(LENGTHS["description"])
    images = s.ListField(child=_address(), max_length=MAX_IMAGES, required=False)
    attributes = _details(1000)
    published = s.BooleanField(required=False)
    url = _address(required=False, allow_blank=True)
    external_id = _text(100)
    variants = s.ListField(child=CatalogVariant(), min_length=1, max_length=MAX_BATCH)


class ProductBatch(s.Serializer[Any]):
    products = s.ListField(child=CatalogProduct(), min_length=1, max_length=MAX_BATCH)

    def validate_products(self, products: list[dict[str, Any]]) -> list[dict[str, Any]]:
        skus = [variant["sku"] for product in products for variant in product["variants"]]
        if len(skus) > MAX_VARIANTS:
            raise s.ValidationError(f"Send at most {MAX_VARIANTS} variants at once.")
        _once_each("SKU", skus)
        _once_each("handle", [product.get("handle") or product["variants"][0]["sku"] for product in products])
        return products


class LevelBatch(s.Serializer[Any]):
    variants = s.ListField(child=VariantLevels(), min_length=1, max_length=MAX_BATCH)

    def validate_variants(self, variants: list[dict[str, Any]]) -> list[dict[str, Any]]:
        _once_each("SKU", [variant["sku"] for variant in variants])
        return variants


class CatalogQuery(s.Serializer[Any]):
    sku = s.CharField(max_length=100, required=False)
    after = s.IntegerField(min_value=0, max_value=2**62, default=0, help_text="The previous page's `next`.")
    limit = s.IntegerField(min_value=1, max_value=200, default=50)


class CatalogPage(s.Serializer[Any]):
    results = CatalogProduct(many=True)
    next = s.IntegerField(allow_null=True)


class Upserted(s.Serializer[Any]):
    products = s.IntegerField()
    variants = s.IntegerField()
    created = s.IntegerField(help_text="New variants.")
    updated = s.IntegerField(help_text="Variants that changed, or whose product did.")


class LevelsSet(s.Serializer[Any]):
    updated = s.IntegerField()


def _values(variant: dict[str, Any], currency: str) -> dict[str, Any]:
    values = {
        name: rounded(value, currency) if isinstance(value, Decimal) else value for name, value in variant.items()
    }
    del values["sku"]
    return values


def _draft(number: int, product: dict[str, Any], currency: str) -> ProductDraft:
    variants = [VariantDraft(number, variant["sku"], _values(variant, currency)) for variant in product.pop("variants")]
    handle = product.pop("handle", "")
    for name, clean in (("description", plain_text), ("category", tidy_category)):
        if name in product:
            product[name] = clean(product[name])
    return ProductDraft(handle or variants[0].sku, product, variants, named=bool(handle))


class Products(MerchantView):
    @extend_schema(summary="List products", tags=["merchant"], parameters=[CatalogQuery], responses=CatalogPage)
    def get(self, request: Request) -> Response:
        query = validated(CatalogQuery, request.query_params)
        products = Product.objects.filter(pk__gt=query["after"]).order_by("pk")
        if "sku" in query:
            products = products.filter(variants__sku=query["sku"])
        variants = Prefetch("variants", Variant.objects.order_by("position", "pk"), "listed")
        page = list(products.prefetch_related(variants)[: query["limit"]])
        results = [{**vars(product), "variants": vars(product)["listed"]} for product in page]
        return Response(
            CatalogPage({"results": results, "next": page[-1].pk if len(page) == query["limit"] else None}).data
        )

    @extend_schema(
        summary="Add or update products",
        description="Fields and variants that are left out stay as they are. Either all is saved or nothing is.",
        tags=["merchant"],
        request=ProductBatch,
        responses=Upserted,
    )
    def post(self, request: Request) -> Response:
        products = validated(ProductBatch, request.data)["products"]
        made = (_draft(number, product, self.merchant.currency) for number, product in enumerate(products, 1))
        with transaction.atomic():
            outcome = save(self.merchant, Drafts("api", {draft.handle: draft for draft in made}), self.api_token)
            for problem in outcome.problems:
                raise Invalid("bad_product", f"{problem.value}: {problem.message}")
        return Response(Upserted(outcome).data)


class Levels(MerchantView):
    @extend_schema(
        summary="Set prices and stock",
        description="Fields that are left out stay as they are. An unknown SKU gives 404 and changes nothing.",
        tags=["merchant"],
        request=LevelBatch,
        responses=LevelsSet,
    )
    def patch(self, request: Request) -> Response:
        variants = validated(LevelBatch, request.data)["variants"]
        by_sku = {variant["sku"]: _values(variant, self.merchant.currency) for variant in variants}
        return Response({"updated": set_levels(self.merchant, by_sku, self.api_token)})
