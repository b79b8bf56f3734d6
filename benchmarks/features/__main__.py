"""Times every feature through the interfaces that users call, at a usual size and at ten times that."""

import argparse
from collections import defaultdict

from benchmarks.features import commands, requests
from tests.live import Installation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[5000, 50_000], help="products, orders and so on")
    sizes, table = parser.parse_args().sizes, defaultdict(list)
    for size in sizes:
        with Installation(env={"VOICESHOP_DEMO": "off"}) as shop:
            for process in shop.processes("worker"):  # it would embed the products throughout
                process.suspend()
            try:
                for steps in (commands.filling(shop, size), requests.serving(shop), commands.backing_up(shop)):
                    for name, ms in steps:
                        table[name].append(ms)
                        print(f"    {size:,}: {name}: {ms:,.0f} ms", flush=True)
            finally:
                for process in shop.processes("worker"):
                    process.kill()
    print("| ms |", " | ".join(f"{size:,}" for size in sizes), "|\n" + "| --- " * (len(sizes) + 1) + "|")
    for name, times in table.items():
        print(f"| {name} |", " | ".join(f"{ms:,.0f}" for ms in times), "|")


if __name__ == "__main__":
    main()
