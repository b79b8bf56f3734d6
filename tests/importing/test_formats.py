import io
import json
from datetime import UTC, datetime
from decimal import Decimal as D

import pytest
from django.core.management import call_command
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalog.importing import saving
from catalog.importing.exporting import catalog_rows
from catalog.importing.formats import open_file, read_drafts
from catalog.models import Item, Product
from catalog.search import search
from tests.importing.files import BACK_OFFICE, GOOGLE, OWN, SHOPIFY, WOOCOMMERCE, load, snapshot, variants
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.models import Merchant

with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)


@pytest.fixture
def shop(english_merchant):
    return english_merchant


def test_own_format(shop):
    assert load(shop, OWN).problems == []
    assert variants("sku", "product__title", "price", "stock", "options") == [
        ("T-S", "Plain tee", 19, 5, {"Size": "S"}),
        ("T-M", "Plain tee", 21, 0, {"Size": "M"}),
        ("0012", "Mug", D("8.5"), None, {}),
    ]
    assert list(Product.objects.order_by("pk").values_list("category", "attributes", "description")) == [
        ("Clothes > Tops", {"Material": "Cotton"}, "Soft & light\nWashable"),
        ("Home", {}, "Holds <400 ml"),
    ]


def test_products_are_found_by_words_at_once(shop, models):
    load(shop, OWN)
    assert search(shop, "mug")[0].listing.product.title == "Mug"


def test_shopify(shop):
    outcome = load(shop, SHOPIFY)
    assert (outcome.products, outcome.variants, outcome.skipped) == (2, 4, 0)
    assert variants("options", "price", "sale_price", "stock", "barcode", "product__published") == [
        ({"Color": "Red"}, 12, 10, 3, "00123", True),
        ({"Color": "Blue"}, 10, None, 0, "", True),
        ({"Color": "Green"}, 10, None, None, "", True),
        ({}, 2, None, None, "", False),
    ]
    assert len(Product.objects.get(handle="cap").images) == 2


def test_a_shopify_variant_that_is_gone_goes_off_sale_but_a_faulty_row_does_not(shop):
    load(shop, SHOPIFY)
    assert load(shop, SHOPIFY.replace("-2,deny,10.00", "-2,deny,ten")).retired == 0
    assert load(shop, "\n".join(line for line in SHOPIFY.splitlines() if "Blue" not in line)).retired == 1
    assert [active for (active,) in variants("active")] == [True, False, True, True]


def test_another_shopify_product_with_a_taken_sku_does_not_replace_the_first(shop):
    load(shop, SHOPIFY)
    load(shop, SHOPIFY.splitlines()[0] + "\nbag,Bag,,Acme,Bags,true,Title,Default Title,SAME,,,,40,,,,")
    assert variants("product__title")[::4] == [("Cap",), ("Bag",)]


def test_woocommerce(shop):
    outcome = load(shop, WOOCOMMERCE)
    assert [(problem.row, problem.column) for problem in outcome.problems] == [(6, "Type")]
    assert variants("external_id", "options", "sale_price", "sale_ends", "stock", "product__published") == [
        ("12", {"Color": "Red"}, 15, datetime(2040, 2, 1, tzinfo=UTC), 4, True),
        ("13", {"Color": "Blue"}, None, None, 0, True),
        ("14", {}, None, None, None, False),
    ]
    scarf = Product.objects.get(external_id="11")
    assert (scarf.category, scarf.attributes, len(scarf.images)) == ("Clothes > Scarves", {"Material": "Wool"}, 2)
    assert scarf.description == "Warm.\nLong.\nSoft."


@pytest.mark.parametrize(
    "feed",
    [
        GOOGLE,
        GOOGLE.replace("UTF-8", "UTF-16").encode("utf-16"),
        GOOGLE.replace("<rss", '<feed xmlns="http://www.w3.org/2005/Atom"')
        .replace("</rss", "</feed")
        .replace("item>", "entry>"),
        "id\ttitle\tprice\tsale_price\tavailability\titem_group_id\tsize\tmaterial\n"
        "B1\tBelt\t30.00 USD\t25.00 USD\tin stock\tB\t90\tLeather\n"
        "B2\tBelt\t30.00 USD\t\tout of stock\tB\t95\tLeather\n",
    ],
    ids=["rss", "utf-16", "atom", "tsv"],
)
def test_google(shop, feed):
    assert load(shop, feed).products == 1
    assert variants("sku", "price", "sale_price", "stock", "options", "product__attributes") == [
        ("B1", 30, 25, None, {"Size": "90"}, {"Material": "Leather"}),
        ("B2", 30, None, 0, {"Size": "95"}, {"Material": "Leather"}),
    ]


def test_a_chinese_back_office_file_in_gbk(merchant):
    assert load(merchant, BACK_OFFICE, "gbk").products == 2
    assert variants("barcode", "price", "stock", "options", "active") == [
        ("0690001", 1299, 12, {"颜色": "白色"}, True),
        ("0690002", 59, 3, {"颜色": "黑色"}, False),
        ("", D("12.5"), None, {}, True),
    ]
    assert "33.33" not in repr(snapshot())


def test_problems_name_their_row_and_column_and_the_rest_is_imported(shop):
    outcome = load(shop, "title,Price,stock\nA,1.299,1\n\nB,€5,1\n,3,1\nC,-1,1\nD,4,many\nE,5,2\nF,0,2\n")
    assert [(p.row, p.column, p.skipped) for p in outcome.problems] == [
        *((row, "Price", True) for row in (2, 4)),
        (5, "title", True),
        (6, "Price", True),
        (7, "stock", True),
        (9, "Price", False),
    ]
    assert variants("product__title", "active") == [("E", True), ("F", False)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("商品名称,基本售价,成本价\n胶水,,3\n", "no prices"),
        ("商品名称,进货价\n胶水,3\n", "no prices"),
        ("101,Glue,3.50\n102,Tape,2.00\n", "no header"),
        ("title,price\n", "no products"),
        ("title,price\nGlue,ask\n", "Row 2, price"),
        ("sku,stock\nunknown,1\n", "nothing with this SKU"),
        ('sku,title,price\n0012,Cup,1\n2,"Pan,2\n3,Pot,3\n', "never closed"),
        (GOOGLE[:-30], "well-formed"),
        ('<?xml version="1.0"?><!DOCTYPE r [<!ENTITY a "b">]><rss>&a;</rss>', "well-formed"),
        ("<rss>" + "<a>" * 50, "nested"),
    ],
)
def test_a_refused_file_changes_nothing(shop, text, cause):
    load(shop, OWN)
    before = snapshot()
    with pytest.raises(Invalid, match=cause):
        load(shop, text)
    assert snapshot() == before


def test_a_crash_midway_changes_nothing(shop, monkeypatch):
    load(shop, OWN)
    before = snapshot()
    monkeypatch.setattr(saving, "index_products", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        load(shop, OWN.replace("Mug", "Cup") + ",N,New,1,,,,,\n")
    assert snapshot() == before


def test_importing_again_updates_only_what_the_file_speaks_of(shop, other_merchant):
    with merchant_scope(other_merchant):
        load(other_merchant, OWN)
        theirs = snapshot()
    load(shop, OWN)
    Product.objects.update(curation="pin")
    load(shop, "sku,title,price\nT-M,Best tee,25\n0012,Big mug,9\n")
    assert load(shop, "SKU;库存\nT-S;7\n").updated == 1
    assert variants("sku", "product__title", "price", "stock", "product__curation", "options") == [
        ("T-S", "Best tee", 19, 7, "pin", {"Size": "S"}),
        ("T-M", "Best tee", 25, 0, "pin", {"Size": "M"}),
        ("0012", "Big mug", 9, None, "pin", {}),
    ]
    with merchant_scope(other_merchant):
        assert snapshot() == theirs


def test_regrouping_moves_variants_and_leaves_no_empty_product(shop):
    load(shop, "sku,title,price\nA,Tee S,1\nB,Tee M,1\n")
    load(shop, "parent,sku,title,price,option:Size\ntee,A,Tee,1,S\ntee,B,Tee,1,M\n")
    assert variants("sku", "product__handle") == [("A", "tee"), ("B", "tee")]
    assert Product.objects.count() == 1


def test_an_item_of_another_kind_keeps_its_sku(shop):
    seat = Item.objects.create(merchant=shop, kind="seat", sku="0012", price=100)
    for _ in range(2):
        assert load(shop, OWN).variants == len(variants("pk")) == 3
    assert Item.objects.get(pk=seat.pk).price == 100


rows = st.tuples(
    *(st.sampled_from(choices) for choices in (["", "p", "A"], ["", "A", "B"], ["Cup", "Pan"], ["", "S", "M"]))
)


@with_fixtures
@given(st.lists(rows, min_size=1, max_size=7), st.randoms(use_true_random=False))
def test_no_row_is_lost_or_doubled_whatever_its_sku_and_place(shop, lines, random):
    header = ["parent", "sku", "title", "option:Size", "price"]
    with transaction.atomic():
        load(shop, tables.write_csv([header, *([*line, 1] for line in lines)]))
        first = variants("pk", "sku", "product_id", "options")
        assert len(first) == len(lines)
        assert load(shop, tables.write_csv([header, *([*line, 1] for line in lines)])).updated == 0
        random.shuffle(lines)
        assert load(shop, tables.write_csv([header, *([*line, 2] for line in lines)])).created == 0
        assert variants("pk", "sku", "product_id", "options") == first
        assert set(variants("price")) == {(2,)}
        transaction.set_rollback(True)


@given(st.sampled_from([OWN, SHOPIFY, WOOCOMMERCE, GOOGLE, BACK_OFFICE]), st.data())
@settings(max_examples=200)
def test_a_damaged_file_is_read_or_refused(text, data):
    raw = bytearray(text.encode())
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(raw)))
        raw[at : at + data.draw(st.integers(0, 30))] = data.draw(
            st.sampled_from([b"", b",", b'"', b"\n", b"\0", b"\xff", b"-"])
        )
    try:
        drafts = read_drafts(Merchant(currency="USD"), open_file(bytes(raw)))
        assert all(v.fields.get("price", 0) >= 0 for product in drafts.products.values() for v in product.variants)
    except Invalid as error:
        assert error.message


@pytest.mark.parametrize("write", [tables.write_csv, tables.write_xlsx])
def test_an_export_round_trips(shop, other_merchant, write):
    for text in (
        OWN,
        SHOPIFY,
        WOOCOMMERCE,
        GOOGLE,
        "sku,title,price,description\n-1,=1+1,0,&lt;b&gt; is bold\nx,X,1,\n",
    ):
        load(shop, text)
    before, exported = snapshot(), write(catalog_rows(shop))
    assert load(shop, exported).problems == []
    assert snapshot() == before
    other_merchant.time_zone = shop.time_zone
    with merchant_scope(other_merchant):
        load(other_merchant, exported)
    assert list(catalog_rows(other_merchant)) == list(catalog_rows(shop))


def command(tmp_path, text, *options):
    (tmp_path / "商品.csv").write_text(text)
    call_command(
        "import_catalog",
        tmp_path / "商品.csv",
        "--merchant",
        "shop-en",
        "--json",
        *options,
        stdout=(out := io.StringIO()),
    )
    return json.loads(out.getvalue())


def test_a_dry_run_counts_and_changes_nothing(shop, tmp_path):
    result = command(tmp_path, SHOPIFY, "--dry-run")
    assert (result["products"], result["variants"], snapshot()) == (2, 4, ([], []))


def test_a_mapping_is_remembered_for_the_same_headers_in_any_order(shop, tmp_path):
    with pytest.raises(Invalid, match="--columns"):
        command(tmp_path, "Artikel,Preis\nCup,3\n")
    command(tmp_path, "Artikel,Preis\nCup,3\n", "--columns", "title,price")
    command(tmp_path, "PREIS,Artikel\n4,Cup\n")
    assert variants("product__title", "price") == [("Cup", 4)]
