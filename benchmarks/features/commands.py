"""Fills a shop by its commands. Each time includes starting Python."""

import random
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import flights, importing, order_importing
from tests.live import Installation
from voiceshop.core.tables import write_csv

SHOP, TRAVEL = "big", "air"
PER_ARTICLE = 50  # products
SAID = ("我穿42码的鞋", "上次买的被子很暖和", "我不喜欢红色", "家里有两个孩子", "想给爸爸买个礼物", "我平时跑步")

Timings = Iterator[tuple[str, float]]  # names, and milliseconds


def _timed(shop: Installation, name: str, *arguments: str | Path) -> tuple[str, float]:
    started = time.perf_counter()
    shop.command(name, *arguments)
    return f"`{name}`", (time.perf_counter() - started) * 1000


def _files(size: int) -> Iterator[tuple[str, bytes]]:
    rng, products = random.Random(0), list(importing.rows("own", size, 0))
    yield "import_catalog", write_csv(products)
    yield "import_orders", write_csv(order_importing.rows(size))
    parcels = [[f"A{n}", f"SF{n}"] for n in range(0, size, 2 * order_importing.TO_SHIP)]
    yield "import_tracking", write_csv([["number", "tracking_number"], *parcels])
    articles = [[f"{row[1]}怎么保养？", row[6]] for row in products[1::PER_ARTICLE]]
    yield "import_articles", write_csv([["question", "answer"], *articles])
    at = time.strftime("%Y-%m-%d 00:00", time.gmtime(time.time() - 86_400))
    messages = [[f"c{n // 10}", at, f"{rng.choice(SAID)}，{products[n + 1][1]}怎么样"] for n in range(size // 5)]
    yield "import_conversations", write_csv([["customer", "at", "text"], *messages])


def filling(shop: Installation, size: int) -> Timings:
    file = shop.folder / "table.csv"
    yield _timed(shop, "create_merchant", SHOP, "--language", "zh")
    for command, content in _files(size):
        file.write_bytes(content)
        yield _timed(shop, command, file, "--merchant", SHOP)
    for command in ("export_catalog", "export_shipments"):
        yield _timed(shop, command, shop.folder / "out.xlsx", "--merchant", SHOP)
    yield _timed(shop, "reindex", "--merchant", SHOP)
    shop.command("create_merchant", TRAVEL, "--language", "zh")
    file.write_bytes(flights.timetable(size, random.Random(0)))
    yield _timed(shop, "import_flights", file, "--merchant", TRAVEL, "--days", str(flights.DAYS))


def backing_up(shop: Installation) -> Timings:
    yield _timed(shop, "backup", file := shop.folder / "shop.zip")
    empty = Installation()
    try:
        yield _timed(empty, "restore", file)
    finally:
        empty.remove()
