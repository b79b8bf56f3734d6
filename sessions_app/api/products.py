"""Searches the catalog of the token's merchant."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.cards import card
from catalog.language.requests import MAX_LENGTH
from catalog.search import Filters, near_budget, search
from catalog.search.finding import MAX_LIMIT
from sessions_app.understanding.amounts import budget
from voiceshop.accounts.api import ShopperView, validated
from voiceshop.core.text import fold
from voiceshop.models.fields import MONEY


class ProductQuery(s.Serializer[Any]):
    q = s.CharField(max_length=MAX_LENGTH, allow_blank=True, default="", help_text="Words, a sentence, or a SKU")
    limit = s.IntegerField(min_value=1, max_value=MAX_LIMIT, default=10)
    price_min = s.DecimalField(**MONEY, default=None)
    price_max = s.DecimalField(**MONEY, default=None)
    category = s.ListField(child=s.CharField(max_length=300), max_length=10, default=list)
    brand = s.ListField(child=s.CharField(max_length=100), max_length=10, default=list)
    without = s.ListField(child=s.CharField(max_length=100), max_length=10, default=list)
    include_sold_out = s.BooleanField(default=False)


class FoundProducts(s.Serializer[Any]):
    products = s.ListField(child=s.DictField())


class ProductSearchView(ShopperView):
    @extend_schema(summary="Search products", parameters=[ProductQuery], responses=FoundProducts)
    def get(self, request: Request) -> Response:
        asked = validated(ProductQuery, request.query_params)
        filters = Filters(
            price_min=asked["price_min"],
            price_max=asked["price_max"],
            in_stock=not asked["include_sold_out"],
            categories=asked["category"],
            brands=asked["brand"],
            without=asked["without"],
        )
        text, prefer = asked["q"], None
        if stated := budget(text, self.merchant.speaks):
            folded, (start, end) = fold(text), stated.span
            text, prefer = f"{folded[:start]},{folded[end:]}", near_budget(stated.low, stated.high, soft=stated.soft)
        hits = search(self.merchant, text, filters, limit=asked["limit"], prefer=prefer)
        return Response({"products": [card(self.merchant, hit.listing) | {"fit": hit.fit} for hit in hits]})
