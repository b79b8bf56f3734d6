"""Scores single turns through `/chat`: intents and slots on the project's own cases, and the public sets."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from evaluation import checks, search, shop
from voiceshop.core.resources import read_yaml

Marks = Iterator[tuple[str, bool]]  # what was said and found, and whether that is right


def _first_turn(slug: str, text: str) -> dict[str, object]:
    with shop.leaving_no_trace():
        return shop.Shopper(slug).say(text)


def intents() -> Marks:
    for slug, cases in read_yaml("evaluation", "intents.yaml").items():
        for intent, texts in cases.items():
            for text in texts:
                found = _first_turn(slug, text)["intent"]
                yield f"{text}: {found}, expected {intent}", found == intent


def slots() -> Marks:
    for slug, cases in read_yaml("evaluation", "slots.yaml").items():
        for text, category, low, high in cases:
            wanted = {"slots.category": {"has": category}, "slots.budget_min": low, "slots.budget_max": high}
            problems = list(checks.failures(_first_turn(slug, text), wanted))
            yield f"{text}: {'; '.join(problems)}", not problems


def requests(folder: Path) -> Marks:
    """The Taobao catalog must have been imported, as `search.score` does."""
    for case in search.cases(folder, "taobao"):
        skus = checks.pick(_first_turn("taobao", case["query"]), "products.*.sku")
        yield case["query"], bool(search.in_top_three(case, skus))


def routing(folder: Path, language: str) -> tuple[int, float]:
    """The number of messages, and the accuracy averaged over their groups."""
    lines = (folder / "routing" / f"{language}.jsonl").read_text(encoding="utf-8").splitlines()
    groups = defaultdict(list)
    for row in map(json.loads, lines):
        groups[row["group"]].append(_first_turn(f"demo-{language}", row["text"])["intent"] in row["accept"])
    return len(lines), mean(map(mean, groups.values()))
