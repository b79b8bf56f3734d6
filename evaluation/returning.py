"""Compares what simulated returning customers are shown with what a stranger is shown for the same words.

python -m evaluation.returning
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

from evaluation import scratch

NO_PREFERENCE = {"zh": "随便", "en": "no preference"}  # the answer to a question asked in place of cards


def _report(name: str, outcomes: Sequence[tuple[int, bool]]) -> None:
    """An outcome is the wanted product's place among the cards, or 0, and whether its card is their very variant."""
    scores = {
        "first": fmean(place == 1 for place, _ in outcomes),
        "shown": fmean(place > 0 for place, _ in outcomes),
        "reciprocal rank": fmean(place and 1 / place for place, _ in outcomes),
        "their variant shown": fmean(exact for _, exact in outcomes),
    }
    print(name, *(f"{label} {score:.2f}" for label, score in scores.items()), sep="  ", flush=True)


def compare(slug: str, customers: int) -> None:
    from evaluation import shop
    from sessions_app.memory.simulating import make_customers
    from voiceshop.accounts.merchants import find_merchant
    from voiceshop.accounts.scope import merchant_scope

    merchant = find_merchant(slug)
    with merchant_scope(merchant):
        personas = make_customers(merchant, customers)
    for name, signed_in in (("stranger", False), ("remembered", True)):
        outcomes = []
        for persona in personas:
            token = shop.command("issue_token", "--merchant", slug, "--customer", persona.name) if signed_in else ""
            shopper = shop.Shopper(slug, token)
            cards = shopper.say(persona.tastes["goods"])["products"]
            cards = cards or shopper.say(NO_PREFERENCE[merchant.language])["products"]
            wanted = [at for at, card in enumerate(cards, 1) if card["product_id"] == persona.wants.product.pk]
            outcomes.append((min(wanted, default=0), any(card["sku"] == persona.wants.shown.sku for card in cards)))
        _report(f"{slug} {name}", outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customers", type=int, default=100, help="for each demo shop")
    customers = parser.parse_args().customers
    with scratch.installation():
        from evaluation import shop

        shop.command("load_demo")
        for slug in ("demo-zh", "demo-en"):
            compare(slug, customers)


if __name__ == "__main__":
    main()
