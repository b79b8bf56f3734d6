"""How long `up` takes to start, and how much memory all its processes hold with both languages in use."""

import argparse
import statistics
import time

from tests.live import Installation
from tests.runtime.speaking import REQUESTS, check_speech

ROLES = ("engines", "web", "worker", "beat", "postgres", "valkey", "")
IMPORT = "title,price\n" + "".join(f"Trail shoe {number},{number + 20}\n" for number in range(200))


def timed_start(shop: Installation) -> float:
    began = time.perf_counter()
    shop.start()
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=3)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    shop = Installation(workers=options.workers)
    try:
        shop.command("prepare")
        print(f"First start, models at hand  {timed_start(shop):6.1f} s")
        starts, stops = [], []
        for _ in range(options.starts):
            began = time.perf_counter()
            shop.stop()
            stops.append(time.perf_counter() - began)
            starts.append(timed_start(shop))
        print(f"Later start, median          {statistics.median(starts):6.1f} s")
        # With those of finished children, which come third and fourth.
        used = sum(sum(process.cpu_times()[:4]) for process in shop.processes())
        print(f"CPU time of the last start   {used:6.1f} s")
        print(f"Stop, median                 {statistics.median(stops):6.1f} s")

        # An import, so that the worker holds the embedding model too.
        (shop.folder / "catalog.csv").write_text(IMPORT)
        shop.command("import_catalog", "catalog.csv", "--merchant", "demo-en")
        for merchant in REQUESTS:
            check_speech(shop, merchant)
        print(f"\n{'Processes':10} {'PSS, MB':>8} {'RSS, MB':>8}")
        for role in ROLES:
            sizes = [process.memory_full_info() for process in shop.processes(role)]
            proportional, resident = sum(size.pss for size in sizes), sum(size.rss for size in sizes)
            print(f"{role or 'all':10} {proportional >> 20:8} {resident >> 20:8}")
    finally:
        shop.remove()


if __name__ == "__main__":
    main()
