"""What the shoppers of the load benchmarks type."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from tests.live import Installation
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml

PLACED = "order placed"
RESTOCK = "from catalog.models import Item; Item._base_manager.update(stock=1_000_000)"


@dataclass(frozen=True)
class Visit:
    shop: str
    turns: Sequence[tuple[str, str]]  # kind and words


def visits(languages: Sequence[Language]) -> Iterator[Visit]:
    """Without end; every other one buys."""
    rng, numbers = random.Random(0), count(500)
    while True:
        for language in languages:
            script = read_yaml(__package__, f"{language}.yaml")
            for turns in script["visits"].values():
                (thing, other), n = rng.sample(script["things"], 2), next(numbers)
                said = [(kind, words.format(thing=thing, other=other, n=n)) for kind, words in turns]
                yield Visit(f"demo-{language}", said)


def prepare(shop: Installation) -> None:
    shop.command("reindex", "--wait")
    shop.python(RESTOCK)
