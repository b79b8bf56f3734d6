"""The demo shops as fixtures: `demo_zh` and `demo_en` are found by words, and `embedded(shop)` adds the vectors."""

import pytest

from catalog.articles import embed_articles
from catalog.index import embed_all
from sessions_app.demo_shops import load_demo
from voiceshop.accounts.merchants import find_merchant
from voiceshop.accounts.scope import merchant_scope


def _demo(slug):
    load_demo([slug])
    shop = find_merchant(slug)
    with merchant_scope(shop):
        yield shop


@pytest.fixture
def demo_zh(stores_ready):
    """The test runs inside the shop's scope."""
    yield from _demo("demo-zh")


@pytest.fixture
def demo_en(stores_ready):
    """The test runs inside the shop's scope."""
    yield from _demo("demo-en")


@pytest.fixture
def embedded(models):
    def embed(shop):
        embed_all(shop)
        embed_articles(shop)
        shop.refresh_from_db()
        return shop

    return embed
