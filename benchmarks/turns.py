"""Times text turns over HTTP, against Daphne and a generated shop: `python -m benchmarks.turns --size 100000`."""

import argparse
import random
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import numpy as np

from benchmarks.search import SETS, add_vectors, stock, titles
from evaluation import scratch

WARM_UP = 5  # conversations that are not counted
# The kind of turn, and its words. Each holds the run's number, so that no embedding comes from a cache.
SCRIPTS = {
    "zh": [
        ("recommend", "想买{thing}，{n}元以内"),
        ("recommend, follow-up", "预算改成{m}元"),
        ("product question", "第一个多少钱，我带了{n}"),
        ("compare", "对比一下前两个，我看了{n}遍"),
        ("small talk", "给我讲{n}个笑话"),
    ],
    "en": [
        ("recommend", "I need {thing} under ${n}"),
        ("recommend, follow-up", "make it under ${m}"),
        ("product question", "how much is the first one, asking {n} times"),
        ("compare", "compare the first two for {n} seconds"),
        ("small talk", "tell me {n} jokes"),
    ],
}


@contextmanager
def server() -> Iterator[httpx.Client]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "daphne", "-v0", "-b", "127.0.0.1", "-p", str(port), "voiceshop.asgi:application"]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", timeout=120, trust_env=False)
    with subprocess.Popen(command) as process, client:
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    client.get("/ping")
                    break
                time.sleep(0.2)
            yield client
        finally:
            process.terminate()


def time_turns(client: httpx.Client, language: str, names: Sequence[str], runs: int, rng: random.Random) -> None:
    from catalog.names import short_name

    times: dict[str, list[float]] = defaultdict(list)
    for run in range(-WARM_UP, runs):
        session = client.post("/sessions", json={"merchant": "benchmark"}).raise_for_status().json()
        name = short_name(rng.choice(names))
        thing = name[-4:] if language == "zh" else " ".join(name.split()[-2:])
        for kind, words in SCRIPTS[language]:
            body = {"session_id": session["session_id"], "text": words.format(thing=thing, n=300 + run, m=600 + run)}
            started = time.perf_counter()
            client.post("/chat", json=body, headers={"Authorization": f"Bearer {session['token']}"}).raise_for_status()
            times[kind] += [(time.perf_counter() - started) * 1000] * (run >= 0)
    print(f"{f'ms over HTTP, {len(names):,} products, {language}':<44}{'p50':>8}{'p95':>8}")
    for kind, taken in times.items():
        print(f"{kind:<44}{np.percentile(taken, 50):>8.1f}{np.percentile(taken, 95):>8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10_000)
    parser.add_argument("--language", choices=SETS, default="zh")
    parser.add_argument("--runs", type=int, default=120)
    parser.add_argument("--data", type=Path, help="the public data folder, for realistic titles")
    arguments, rng = parser.parse_args(), random.Random(0)
    with scratch.installation():
        from catalog.index import index_products
        from voiceshop.accounts.merchants import create_merchant
        from voiceshop.accounts.scope import merchant_scope

        merchant, _ = create_merchant("benchmark", arguments.language)
        names = titles(arguments.language, arguments.size, arguments.data, rng)
        with merchant_scope(merchant):
            ids = stock(merchant, names, rng)
            index_products(merchant, ids)
            add_vectors(merchant, ids, names)
        with server() as client:
            time_turns(client, arguments.language, names, arguments.runs, rng)


if __name__ == "__main__":
    main()
