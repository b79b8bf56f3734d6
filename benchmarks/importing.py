"""Times `import_catalog` on a large generated file, and takes its peak memory."""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from tests.live import Installation
from voiceshop.core.resources import read_yaml
from voiceshop.core.tables import write_xlsx

FORMATS = {"own": "zh", "xlsx": "zh", "shopify": "en"}
HEADERS = {
    "own": ["sku", "title", "category", "brand", "price", "stock", "description"],
    "xlsx": ["商品编码", "商品名称", "分类", "品牌", "销售价（必填）", "库存", "商品描述"],
    "shopify": [
        *("Variant SKU", "Title", "Type", "Vendor", "Variant Price", "Variant Inventory Qty", "Body (HTML)"),
        *("Handle", "Option1 Name", "Option1 Value"),
    ],
}


def rows(format: str, count: int, price_rise: int) -> Iterator[list[object]]:
    """The demo shop's words, mixed so that no two products are alike. Shopify's products have four sizes."""
    kinds = read_yaml("catalog.importing", f"demo/{FORMATS[format]}.yaml")["kinds"]
    lines = [(kind["category"], *line[:4]) for kind in kinds for line in kind["products"]]
    choose = random.Random(1).choice
    yield list(HEADERS[format])
    for n in range(count):
        category, brand, name, price, description = choose(lines)
        title, text = f"{brand} {name} {choose(lines)[2]} M{n}", f"{description} {choose(lines)[4]}"
        row = [f"S{n:07}", title, category, brand, price + price_rise, n % 50, text]
        if format == "shopify":
            row[6] = f"<p>{description}</p><ul><li>{text}</li></ul>"
            if n % 4:
                row[1] = row[2] = row[3] = row[6] = ""
            row += [f"product-{n // 4}", "" if n % 4 else "Size", ("S", "M", "L", "XL")[n % 4]]
        yield row


def write(path: Path, format: str, count: int, price_rise: int) -> None:
    if format == "xlsx":
        path.write_bytes(write_xlsx(rows(format, count, price_rise)))
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows(format, count, price_rise))


def measure(shop: Installation, path: Path, slug: str) -> str:
    started = time.monotonic()
    command = [*shop.program, "import_catalog", str(path), "--merchant", slug, "--json"]
    with subprocess.Popen(command, env=shop.env, stdout=subprocess.PIPE) as process:
        assert process.stdout
        result = json.loads(process.stdout.read())
        usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    figures = f"{time.monotonic() - started:.1f} | {usage.ru_utime + usage.ru_stime:.1f} | {megabytes:.0f}"
    return f"{result['products']:,} | {result['created']:,} | {result['updated']:,} | {figures}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--format", choices=FORMATS, default="own")
    options = parser.parse_args()
    shop = Installation()
    try:
        shop.command("create_merchant", "big", "--language", FORMATS[options.format])
        print(f"| {options.rows:,} rows | Products | New | Changed | Seconds | CPU seconds | Peak MB |")
        print("| --- " * 7 + "|")
        for step, price_rise in (("First import", 0), ("Every price changed", 1)):
            write(path := shop.folder / "products", options.format, options.rows, price_rise)
            print(f"| {step} | {measure(shop, path, 'big')} |", flush=True)
    finally:
        shop.remove()


if __name__ == "__main__":
    main()
