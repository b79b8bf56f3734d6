"""Times after-sales text turns with many orders stored: `python -m benchmarks.aftersales --orders 100000`."""

import argparse
import random
import time
from collections import defaultdict
from datetime import timedelta
from typing import TYPE_CHECKING

import numpy as np

from evaluation import scratch

if TYPE_CHECKING:
    from voiceshop.models import Customer, Merchant

EACH = 10  # orders per customer
STATUSES = ["paid", "shipped", *["delivered"] * (EACH - 2)]  # newest first
# Every sentence names an order, so that none is found in the embedder's cache.
TURNS = {
    "zh": {
        "status": ("查一下尾号{tail}的订单", 1),
        "parcel": ("订单{number}的快递到哪了", 1),
        "payment": ("订单{number}付款成功了吗", 0),
        "ticket": ("订单{number}的包裹丢了", 1),
        "cancel": ("取消订单{number}", 0),
        "refund": ("订单{number}我要退货", 2),
    },
    "en": {
        "status": ("check the order ending in {tail}", 1),
        "parcel": ("where is the parcel for order {number}", 1),
        "payment": ("is order {number} paid", 0),
        "ticket": ("the package for order {number} is lost", 1),
        "cancel": ("cancel order {number}", 0),
        "refund": ("I want to return order {number}", 2),
    },
}


def number(customer: int, place: int) -> str:
    return str(10_000_000 + (customer * EACH + place) * 7)


def store(merchant: "Merchant", count: int) -> list["Customer"]:
    from django.db import connection
    from django.utils import timezone

    from catalog.models import Product
    from orders.models import Order, OrderLine
    from voiceshop.models import Customer

    now, rng, titles = timezone.now(), random.Random(0), list(Product.objects.values_list("title", flat=True))
    customers = Customer.objects.bulk_create(Customer(merchant=merchant) for _ in range(count // EACH))
    for start in range(0, len(customers), 500):
        made = Order.objects.bulk_create(
            Order(merchant=merchant, customer=customer, number=number(customer.pk, place), status=status, total=100)
            for customer in customers[start : start + 500]
            for place, status in enumerate(STATUSES)
        )
        OrderLine.objects.bulk_create(
            OrderLine(merchant=merchant, order=order, sku=sku, title=rng.choice(titles), quantity=1, price=50)
            for order in made
            for sku in "AB"
        )
    Order.objects.update(currency=merchant.currency, paid_at=now, placed_at=now - timedelta(2))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return customers


def play(merchant: "Merchant", customers: list["Customer"]) -> dict[str, list[tuple[float, float]]]:
    """Wall and processor time of each turn through the HTTP handler, in ms. The first shopper warms up."""
    from evaluation.shop import Shopper
    from voiceshop.accounts.tokens import customer_token

    times = defaultdict(list)
    for customer in customers:
        shopper = Shopper(merchant.slug, customer_token(customer))
        for name, (template, place) in TURNS[merchant.language].items():
            wanted = number(customer.pk, place)
            wall, processor = time.perf_counter(), time.process_time()
            result = shopper.say(template.format(number=wanted, tail=wanted[-4:]))
            spent = (time.perf_counter() - wall) * 1000, (time.process_time() - processor) * 1000
            if (result["order"] or {}).get("number") != wanted:
                raise SystemExit(f"{template} was answered with: {result['reply']}")
            if customer is not customers[0]:
                times[name].append(spent)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=100_000)
    parser.add_argument("--shoppers", type=int, default=60)
    parser.add_argument("--language", choices=TURNS, default="zh")
    arguments = parser.parse_args()
    with scratch.installation():
        from evaluation import shop
        from voiceshop.accounts.merchants import find_merchant
        from voiceshop.accounts.scope import merchant_scope

        shop.command("load_demo")
        merchant = find_merchant(f"demo-{arguments.language}")
        with merchant_scope(merchant):
            customers = store(merchant, arguments.orders)
        times = play(merchant, random.Random(0).sample(customers, arguments.shoppers + 1))
    print(f"{'turn':<10}{'p50 ms':>8}{'p95 ms':>8}{'CPU p50':>9}")
    for name, runs in {**times, "all": [run for part in times.values() for run in part]}.items():
        wall, processor = np.array(runs).T
        print(f"{name:<10}{np.median(wall):>8.1f}{np.percentile(wall, 95):>8.1f}{np.median(processor):>9.1f}")


if __name__ == "__main__":
    main()
