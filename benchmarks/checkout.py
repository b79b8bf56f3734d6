"""Times the typed turns of a purchase, through the HTTP API: `python -m benchmarks.checkout`."""

import argparse
import statistics
import time
from collections import defaultdict
from typing import Any

from evaluation.scratch import installation

# {n} makes a sentence new each time, so that no cache answers for the classifier.
STEPS = {
    "buy by name": "我要买{n}双轻云缓震跑鞋",
    "size": "{size}码",
    "colour": "黑色",
    "address and read-back": "张三，138{round:08}，上海市浦东新区世纪大道{round}号",
    "correction": "换成一双",
    "consent": "确认",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    rounds = parser.parse_args().rounds
    with installation():
        from django.test.utils import setup_test_environment

        from catalog.models import Item
        from sessions_app.demo_shops import load_demo
        from tests import talking
        from voiceshop.accounts.merchants import find_merchant
        from voiceshop.accounts.scope import merchant_scope

        setup_test_environment()
        open_talk: Any = talking.Talk
        load_demo(["demo-zh"])
        shop, times = find_merchant("demo-zh"), defaultdict(list)
        with merchant_scope(shop):
            Item.objects.update(stock=10_000)
        for number in range(rounds + 3):
            talk = open_talk(shop)
            for name, words in STEPS.items():
                started = time.perf_counter()
                result = talk.say(words.format(n=number + 2, size=38 + number % 7, round=number + 1))
                times[name].append((time.perf_counter() - started) * 1000)
            assert result["order"], result["reply"]
    warm = {name: taken[3:] for name, taken in times.items()}
    for name, taken in {**warm, "all": [ms for each in warm.values() for ms in each]}.items():
        print(f"{name:24} p50 {statistics.median(taken):6.1f} ms   p95 {statistics.quantiles(taken, n=20)[-1]:6.1f} ms")


if __name__ == "__main__":
    main()
