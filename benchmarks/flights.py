"""Times importing and searching a generated schedule: `python -m benchmarks.flights --size 100000`."""

import argparse
import random
import time
from collections.abc import Callable
from datetime import timedelta
from itertools import permutations

import numpy as np

from evaluation import scratch

RUNS = 300
DAYS = 50
AIRPORTS = ["PEK", "PKX", "SHA", "PVG", "CAN", "SZX", "CTU", "CKG", "HGH", "XIY", "KMG", "NKG"]
CITIES = ["北京", "上海", "广州", "深圳", "成都", "重庆", "杭州", "西安", "昆明", "南京"]
SAME_CITY = [{"PEK", "PKX"}, {"SHA", "PVG"}]


def timetable(size: int, rng: random.Random) -> bytes:
    """Few routes, so that each has many flights a day; two cabins on every flight."""
    routes = [route for route in permutations(AIRPORTS, 2) if set(route) not in SAME_CITY]
    rows = ["number,origin,destination,weekdays,departs,arrives,cabin,price,tax,seats,change_fee,cancel_fee"]
    for place in range(size // DAYS):
        (origin, end), hour = routes[place % len(routes)], rng.randrange(6, 21)
        flight = f"{rng.choice(['CA', 'MU', 'CZ'])}{place + 1},{origin},{end},daily,{hour}:00,{hour + 2}:10"
        rows += [f"{flight},{cabin},{rng.randrange(400, 2000)},70,30,100,200" for cabin in ("economy", "business")]
    return "\n".join(rows).encode()


def report(name: str, run: Callable[[], object]) -> None:
    times = []
    for _ in range(RUNS + 1):
        started = time.perf_counter()
        assert run()
        times.append((time.perf_counter() - started) * 1000)
    print(f"{name}: p50 {np.percentile(times[1:], 50):.1f} ms, p95 {np.percentile(times[1:], 95):.1f} ms")


def measure(size: int) -> None:
    from django.db import connection

    from orders.flights import searching, showing
    from orders.flights.importing import import_flights
    from orders.flights.network import Place
    from voiceshop.accounts.merchants import create_merchant
    from voiceshop.accounts.scope import merchant_scope

    rng, (merchant, _) = random.Random(0), create_merchant("flights", "zh")
    with merchant_scope(merchant):
        started = time.perf_counter()
        outcome = import_flights(merchant, timetable(size, rng), "benchmark", days=DAYS)
        print(f"import: {outcome.flights} flights, {outcome.fares} fares in {time.perf_counter() - started:.0f} s")
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")

        def query(cities: list[str]) -> searching.Query:
            origin, end = map(Place, rng.sample(cities, 2))
            day = searching.today(merchant) + timedelta(rng.randrange(4, DAYS - 4))
            return searching.Query(origin, end, day, cabin=rng.choice(["", "economy"]), sort="cheapest")

        def search(cities: list[str]) -> object:
            asked = query(cities)
            return [showing.card(offer, merchant) for offer in asked.among(searching.of_the_day(merchant, asked))[:6]]

        report("search, any route", lambda: search(CITIES))
        report("search, busiest route", lambda: search(CITIES[:2]))
        report("nearby days, any route", lambda: searching.nearby(merchant, query(CITIES)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    flights = parser.parse_args().size
    with scratch.installation():
        measure(flights)
