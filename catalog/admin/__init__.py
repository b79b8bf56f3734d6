"""Products, articles and the shop's own words in the admin."""

from catalog.admin import articles, products, variants, words

__all__ = ["articles", "products", "variants", "words"]
