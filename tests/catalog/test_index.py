import io
from dataclasses import dataclass
from decimal import Decimal

import pytest
from django.core.management import call_command

from catalog import meaning
from catalog.index import embed_all, index_products, progress, upkeep
from catalog.models import IndexEntry, Product, ProductVector, SearchIndex
from catalog.search import Filters, recall, search
from tests.catalog.shelves import add_product, add_products
from voiceshop.engines import embedding

pytestmark = pytest.mark.usefixtures("models")


@dataclass
class Narrower:
    """Another model: the first half of the local one's vectors."""

    name = "narrower"
    dimensions = 192

    def documents(self, texts):
        return embedding.local_embedder().documents(texts)[:, :192]

    queries = documents


def first(merchant, text, filters=None):
    return search(merchant, text, filters or Filters())[0]


def test_words_come_at_once_and_meaning_later(english_merchant):
    add_products(english_merchant, ["Umbrella", "Coffee Grinder"])
    assert first(english_merchant, "umbrella").similarity is None
    assert progress(english_merchant) == upkeep.Progress(2, 2, 0)
    embed_all(english_merchant)
    assert first(english_merchant, "雨伞").product.title == "Umbrella"


def test_only_changed_words_are_embedded_again(merchant):
    kept, changed = add_products(merchant, ["雨伞", "水杯"])
    embed_all(merchant)
    Product.objects.filter(pk=changed.pk).update(title="台灯")
    assert index_products(merchant, [kept.pk, changed.pk]) == 1
    assert [entry.pk for entry in IndexEntry.objects.filter(embedded_by="")] == [changed.pk]


def test_search_goes_on_while_another_model_takes_over(merchant, monkeypatch):
    add_products(merchant, ["雨伞", "水杯"])
    embed_all(merchant)
    monkeypatch.setattr(embedding, "embedder", Narrower)
    assert (first(merchant, "雨伞").product.title, first(merchant, "雨伞").similarity) == ("雨伞", None)
    upkeep.catch_up(merchant, seconds=30)
    assert set(ProductVector.objects.values_list("model", "dimensions")) == {("narrower", 192)}
    assert first(merchant, "雨伞").similarity > 0


def test_search_goes_on_when_the_embedder_fails(merchant, monkeypatch):
    add_product(merchant, "雨伞")
    monkeypatch.setattr(meaning, "_resting_until", 0.0)
    monkeypatch.setattr(embedding, "embedder", lambda: 1 / 0)
    assert first(merchant, "雨伞").product.title == "雨伞"


def test_a_filter_that_empties_the_graphs_answer_gets_an_exact_scan(english_merchant, monkeypatch):
    monkeypatch.setattr(recall, "GRAPH_FROM", 10)
    add_products(english_merchant, [f"Umbrella {n}" for n in range(60)], price=90)
    add_product(english_merchant, "Parasol", 5)
    embed_all(english_merchant)
    assert first(english_merchant, "雨伞", Filters(price_max=Decimal(10))).product.title == "Parasol"


def test_the_sweep_indexes_what_was_missed_and_compacts(merchant):
    product = add_product(merchant, "雨伞")
    for title in ("水杯", "台灯"):
        Product.objects.update(title=title)
        index_products(merchant, [product.pk])
    IndexEntry.objects.all().delete()
    upkeep.repair(merchant)
    assert (SearchIndex.objects.get().documents, first(merchant, "台灯").product) == (1, product)


def test_reindex_command(merchant):
    add_products(merchant, ["雨伞", "水杯"])
    call_command("reindex", "--vectors", "--wait", stdout=(out := io.StringIO()))
    assert out.getvalue() == "shop-zh: 2 products indexed.\n"
    assert progress(merchant) == upkeep.Progress(2, 2, 2)
