"""Puts products in a shop, for any test that needs some."""

from decimal import Decimal
from uuid import uuid4

from catalog.index import index_products
from catalog.models import Product, Variant
from voiceshop.accounts.scope import merchant_scope


def add_product(merchant, title, price=100, *, sku=None, stock=None, variants=({},), **fields):
    """Each of `variants` overrides a variant's fields: {"options": {"size": "42"}, "stock": 0}."""
    with merchant_scope(merchant):
        product = Product.objects.create(merchant=merchant, title=title, **fields)
        for position, own in enumerate(variants):
            code = (sku or uuid4().hex[:8]) + (f"-{position}" if len(variants) > 1 else "")
            values = {"sku": code, "price": Decimal(str(price)), "stock": stock, "position": position} | own
            Variant.objects.create(merchant=merchant, product=product, **values)
        index_products(merchant, [product.pk])
    return product


def add_products(merchant, titles, price=100):
    with merchant_scope(merchant):
        products = Product.objects.bulk_create(Product(merchant=merchant, title=title) for title in titles)
        Variant.objects.bulk_create(
            Variant(merchant=merchant, product=p, sku=f"P{p.pk}", price=price) for p in products
        )
        index_products(merchant, [product.pk for product in products])
    return products
