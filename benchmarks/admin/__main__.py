"""Makes a scratch shop with many products, orders and conversations, and times the admin's pages in it."""

import argparse
from pathlib import Path

from benchmarks.importing import write
from tests.live import Installation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    rows = parser.parse_args().rows
    shop = Installation(env={"PYTHONPATH": str(Path(__file__).parents[2])})
    try:
        shop.command("create_merchant", "big", "--language", "zh")
        write(path := shop.folder / "products.csv", "own", rows, 0)
        shop.command("import_catalog", path, "--merchant", "big")
        print(shop.python(f"from benchmarks.admin import pages; pages.fill({rows}); pages.measure({rows})"))
    finally:
        shop.remove()


if __name__ == "__main__":
    main()
