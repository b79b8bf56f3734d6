"""Times `import_orders`, the courier sheet and `import_tracking` on generated files."""

import argparse
import time
from collections.abc import Iterator

from benchmarks import importing
from tests.live import Installation
from voiceshop.core.tables import write_csv

PRODUCTS = 2000
TO_SHIP = 50  # one order in this many


def rows(count: int) -> Iterator[list[object]]:
    """Two lines to an order, and three orders to a customer."""
    yield ["number", "customer", "status", "sku", "quantity", "price", "placed_at", "recipient", "phone", "address"]
    for n in range(count):
        status, day = "delivered" if n % TO_SHIP else "paid", f"2026-{n % 12 + 1:02}-{n % 28 + 1:02} 10:00"
        for line in (0, 1):
            sku = f"S{(7 * n + line) % PRODUCTS:07}"
            yield [
                f"A{n}",
                f"c{n // 3}",
                status,
                sku,
                1 + line,
                "19.90",
                day,
                "收件人",
                13800000000 + n,
                f"文三路{n}号",
            ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=50_000)
    count, shop = parser.parse_args().orders, Installation()
    products, orders, tracking = (shop.folder / f"{name}.csv" for name in ("products", "orders", "tracking"))
    importing.write(products, "own", PRODUCTS, 0)
    orders.write_bytes(write_csv(rows(count)))
    parcels = [[f"A{n}", f"SF{n}"] for n in range(0, count, TO_SHIP)]
    tracking.write_bytes(write_csv([["number", "tracking_number"], *parcels]))
    steps = [("import_orders", orders)] * 2 + [
        ("export_shipments", shop.folder / "s.xlsx"),
        ("import_tracking", tracking),
    ]
    try:
        shop.command("create_merchant", "big", "--language", "zh")
        shop.command("import_catalog", products, "--merchant", "big")
        for command, path in steps:
            started = time.monotonic()
            said = shop.command(command, path, "--merchant", "big")
            print(f"{command:<18}{time.monotonic() - started:>6.1f} s  {said}", flush=True)
    finally:
        shop.remove()


if __name__ == "__main__":
    main()
