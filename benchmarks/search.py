"""Times indexing, searching and small edits in a generated shop: `python -m benchmarks.search --size 100000`."""

import argparse
import csv
import random
import resource
import time
from collections.abc import Callable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from evaluation import scratch

if TYPE_CHECKING:
    from voiceshop.models import Merchant

RUNS = 120
EMBEDDED = 500  # titles that get a real vector; the rest get noisy mixtures of these
SETS = {"zh": "taobao", "en": "homedepot"}


def titles(language: str, size: int, data: Path | None, rng: random.Random) -> list[str]:
    """Halves of real titles spliced together or, without the data, words of the search lists."""
    from catalog.language import lists

    gap = "" if language == "zh" else " "
    if data:
        with (data / "search" / f"{SETS[language]}_catalog.csv").open(encoding="utf-8") as file:
            real = [row["title"].split(gap) if gap else list(row["title"]) for row in csv.DictReader(file)]
        pairs = (rng.sample(real, 2) for _ in range(size))
        return [gap.join(first[: len(first) // 2] + second[len(second) // 2 :]) for first, second in pairs]
    goods, describing = (sorted(lists.words(name, "zh" if gap == "" else "en")) for name in ("goods", "describing"))
    return [gap.join([*rng.sample(describing, 8), rng.choice(goods), str(rng.randrange(999))]) for _ in range(size)]


def stock(merchant: "Merchant", names: Sequence[str], rng: random.Random) -> list[int]:
    from catalog.models import Product, Variant

    ids = []
    for start in range(0, len(names), 2000):
        made = Product.objects.bulk_create(Product(merchant=merchant, title=t) for t in names[start : start + 2000])
        Variant.objects.bulk_create(
            Variant(merchant=merchant, product=p, sku=f"P{p.pk}", price=round(rng.lognormvariate(5, 1)) + 1, stock=9)
            for p in made
        )
        ids += [product.pk for product in made]
    return ids


def add_vectors(merchant: "Merchant", ids: Sequence[int], names: Sequence[str]) -> None:
    """Stand-ins, since embedding 100,000 titles takes a quarter of an hour. The graph is built once, after loading."""
    from django.db import connection

    from catalog import sql
    from voiceshop.engines.embedding import embedder

    model, rng = embedder(), np.random.default_rng(0)
    real, graph = model.documents(names[:EMBEDDED]), f"vector_graph_{model.dimensions}"
    with connection.cursor() as cursor:
        [(definition,)] = sql.rows("SELECT indexdef FROM pg_indexes WHERE indexname = %(name)s", {"name": graph})
        cursor.execute(f"DROP INDEX {graph}")
        columns = "merchant_id, product_id, model, dimensions, digest, vector"
        with cursor.copy(f"COPY catalog_productvector ({columns}) FROM STDIN") as stream:
            for pk in ids:
                mixed = real[rng.integers(len(real), size=2)].sum(axis=0) + rng.normal(0, 0.02, model.dimensions)
                stream.write_row(
                    (merchant.pk, pk, model.name, len(mixed), 0, sql.vector(mixed / np.linalg.norm(mixed)))
                )
        cursor.execute(definition)
        cursor.execute("ANALYZE catalog_productvector")


def report(name: str, work: Callable[[int], object], runs: int = RUNS) -> None:
    times = []
    for run in range(runs):
        started = time.perf_counter()
        work(run)
        times.append((time.perf_counter() - started) * 1000)
    print(f"{name:<44}{np.percentile(times, 50):>8.1f}{np.percentile(times, 95):>8.1f}", flush=True)


def time_searches(merchant: "Merchant", names: Sequence[str], rng: random.Random) -> None:
    from catalog.index import index_products
    from catalog.models import Product
    from catalog.search import Filters, search, warm

    def request(length: int) -> str:
        """Different each time, so that nothing is served from a cache."""
        title = rng.choice(names)
        if merchant.language == "zh":
            return "想买" + title[-length * 2 :]
        return "I need " + " ".join(title.split()[-length:])

    def edit(run: int) -> None:
        Product.objects.filter(pk=edited[run]).update(title=rng.choice(names) + " 2")
        index_products(merchant, [edited[run]])

    warm()
    search(merchant, request(3))
    unsold = "想买{}号的潜水艇" if merchant.language == "zh" else "I need a number {} submarine"
    edited = list(Product.objects.values_list("pk", flat=True)[:RUNS])
    print(f"{'ms, 20 hits, embedding included':<44}{'p50':>8}{'p95':>8}")
    report("a few words", lambda _: search(merchant, request(3)))
    report("a whole title", lambda _: search(merchant, request(15)))
    report("within a budget", lambda _: search(merchant, request(3), Filters(price_max=Decimal(150))))
    report("a filter that 1 in 500 passes", lambda _: search(merchant, request(3), Filters(price_max=Decimal(9))), 40)
    report("not sold", lambda run: search(merchant, unsold.format(run), only_fitting=True), 40)
    report("changing one title", edit, 40)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10_000)
    parser.add_argument("--language", choices=SETS, default="zh")
    parser.add_argument("--data", type=Path, help="the public data folder, for realistic titles")
    arguments, rng = parser.parse_args(), random.Random(0)
    with scratch.installation():
        from catalog.index import index_products
        from voiceshop.accounts.merchants import create_merchant
        from voiceshop.accounts.scope import merchant_scope

        merchant, _ = create_merchant("benchmark", arguments.language)
        names = titles(arguments.language, arguments.size, arguments.data, rng)
        with merchant_scope(merchant):
            ids, started = stock(merchant, names, rng), time.perf_counter()
            index_products(merchant, ids)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{len(ids):,} products indexed in {time.perf_counter() - started:.1f} s; peak memory {peak:.0f} MB")
            add_vectors(merchant, ids, names)
            time_searches(merchant, names, rng)


if __name__ == "__main__":
    main()
