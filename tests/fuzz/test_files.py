"""Damaged files: every importer either takes one or names what is wrong with it."""

import contextlib
import csv
import gzip
import io
import random
import re
import zipfile

import pytest
from django.db import transaction
from openpyxl import Workbook

from orders.flights.importing import import_flights
from orders.importing.saving import import_orders
from tests.flights.test_importing import DATED
from tests.fuzz.conftest import EXAMPLES, ODD_TEXT
from tests.importing import files
from tests.outside_orders import test_importing as outside
from voiceshop.core.errors import Invalid

ODD_CELLS = [
    *ODD_TEXT,
    "",
    "x" * 6000,
    "9999999999.99",
    "2147483648",
    "0001-01-01",
    "9999-12-31 23:59 -1200",
    "http://[",
]


def products(merchant, data, _):
    return files.load(merchant, data)


SAMPLES = {
    "own": (products, files.OWN),
    "shopify": (products, files.SHOPIFY),
    "woocommerce": (products, files.WOOCOMMERCE),
    "google": (products, files.GOOGLE),
    "back office": (products, files.BACK_OFFICE),
    "orders": (import_orders, f"{outside.HEADER}A1,c1,shipped,S,2,9.50,2026-03-01,UPS,1Z9\nA2,c2,paid,S,1,3,,,\n"),
    "shopify orders": (import_orders, outside.SHOPIFY),
    "flights": (import_flights, f"{DATED}CA1501,PEK,SHA,2031-06-20,23:30,01:40,1280,9,free,no\n"),
}


def with_odd_cells(chance, text):
    parts = re.split(r"([,\n]|<.*?>)", text)
    for place in chance.sample(range(0, len(parts), 2), 3):
        parts[place] = chance.choice(ODD_CELLS)
    return "".join(parts).encode(chance.choice(["utf-8", "utf-8", "utf-16", "gb18030"]), "replace")


def with_damage(chance, data):
    start = chance.randrange(len(data))
    end = start + chance.choice([1, 8, len(data)])
    return data[:start] + chance.choice([b"", chance.randbytes(end - start)[:8], data[start:end] * 3]) + data[end:]


def as_workbook(chance, text):
    """With damage in one of its XML parts, or none."""
    book, whole, spoilt = Workbook(), io.BytesIO(), io.BytesIO()
    for row in csv.reader(io.StringIO(text)):
        book.active.append([chance.choice([cell] * 20 + [1e300, -0.0, True, 2958466]) for cell in row])
    book.save(whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(spoilt, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, with_damage(chance, content) if chance.random() < 0.15 else content)
    return spoilt.getvalue()


@pytest.mark.timeout(0 if EXAMPLES > 20 else 300)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_damaged_file_is_taken_or_refused_with_a_message(english_merchant, sample):
    chance, (take, text) = random.Random(sample), SAMPLES[sample]
    for _ in range(EXAMPLES):
        workbook = as_workbook(chance, text)
        damaged = [
            with_damage(chance, data) for data in (text.encode(), gzip.compress(text.encode(), mtime=0), workbook)
        ]
        for data in (*damaged, workbook, *(with_odd_cells(chance, text) for _ in range(4))):
            with contextlib.suppress(Invalid), transaction.atomic():
                take(english_merchant, data, "test")
                transaction.set_rollback(True)
