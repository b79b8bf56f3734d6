"""Times recall for a customer with 5,000 memories among 200,000, and what memory adds to a turn.

python -m benchmarks.memory

Stored vectors are generated, since embedding 200,000 texts takes too long; an exact scan does the same work whatever
they hold. Questions are embedded by the real model.
"""

import random
import time
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import TYPE_CHECKING

import numpy as np

from evaluation import scratch

if TYPE_CHECKING:
    from voiceshop.models import Customer

TOTAL, OWN, OTHERS = 200_000, 5_000, 1_000
QUESTIONS = 300


def _sentences() -> list[str]:
    folder = files("sessions_app.understanding").joinpath("examples/en")
    lines = [line for path in folder.iterdir() for line in path.read_text().splitlines()]
    return sorted({line for line in lines if len(line.split()) > 3})


def _fill(customers: Sequence["Customer"], sentences: Sequence[str]) -> None:
    """The first customer's rows are spread evenly through the tables, as years of visits would leave them."""
    from django.db import connection
    from django.utils import timezone
    from pgvector import HalfVector
    from pgvector.psycopg import register_vector

    from catalog import sql
    from sessions_app.memory import indexing
    from voiceshop.engines.embedding import embedder
    from voiceshop.models.fields import encrypt

    chance, model, now, shop = random.Random(0), embedder(), timezone.now(), customers[0].merchant_id
    texts = [" ".join(chance.sample(sentences, 3)) for _ in range(10_000)]
    stored = [(encrypt(text), indexing.hashed(indexing.units(text))) for text in texts]
    vectors = np.random.default_rng(0).normal(size=(1000, model.dimensions)) / model.dimensions**0.5
    halves, data = [HalfVector(vector) for vector in vectors], encrypt('{"points": {}, "lines": []}')
    owners = [chance.choice(customers[1:]) if at % (TOTAL // OWN) else customers[0] for at in range(TOTAL)]
    rows = [(at, owner.pk, *chance.choice(stored)) for at, owner in enumerate(owners, 10**6)]
    register_vector(connection.connection)
    owned = {"merchant_id": "int8", "customer_id": "int8"}
    words = dict.fromkeys(["kind", "key", "source", "text", "data"], "text")
    sql.copy(
        "memory_memory",
        {**owned, "id": "int8", "at": "timestamptz", **words},
        ((shop, owner, pk, now, "episode", str(pk), "said", text, data) for pk, owner, text, _ in rows),
    )
    found_by = {"terms": "bytea", "vector": "halfvec", "embedded_by": "text"}
    sql.copy(
        "memory_passage",
        {**owned, "memory_id": "int8", "position": "int4", "day": "int4", **found_by},
        ((shop, owner, pk, 0, now.toordinal(), terms, halves[pk % 1000], model.name) for pk, owner, _, terms in rows),
    )
    sql.rows("VACUUM ANALYZE memory_memory, memory_passage", {})


def _report(name: str, work: Callable[[str], object], texts: Sequence[str]) -> None:
    times = []
    for text in texts:
        started = time.perf_counter()
        work(text)
        times.append((time.perf_counter() - started) * 1000)
    print(f"{name}: p50 {np.percentile(times, 50):.1f} ms, p95 {np.percentile(times, 95):.1f} ms", flush=True)


def measure() -> None:
    from django.utils import timezone

    from sessions_app.memory import keeping, profile, statements
    from sessions_app.memory.models import Source
    from sessions_app.memory.recall import recall
    from voiceshop.accounts.customers import customers_by_id
    from voiceshop.accounts.merchants import create_merchant
    from voiceshop.accounts.scope import merchant_scope

    shop, sentences = create_merchant("bench", "en")[0], _sentences()
    with merchant_scope(shop):
        customers = list(customers_by_id(shop, map(str, range(OTHERS + 1))).values())
        customer, questions = customers[0], random.Random(1).sample(sentences, QUESTIONS)
        _fill(customers, sentences)
        said = statements.read("I wear a 10, I like blue and green, I hate red, I am allergic to wool", shop)
        keeping.keep(customer, [(fact, keeping.Origin(Source.SAID, timezone.now())) for fact in said.facts])
        recall(customer, "warm up")
        _report("recall, embedding the question too", lambda text: recall(customer, text), questions)
        _report("recall, the question embedded already", lambda text: recall(customer, text), questions)
        _report("reading a turn for facts", lambda text: statements.read(text, shop), questions)
        _report("loading the profile", lambda _: profile.load(customer), questions)


if __name__ == "__main__":
    with scratch.installation():
        measure()
