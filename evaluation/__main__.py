"""Runs the evaluation in an installation of its own and prints a table: `python -m evaluation [--data FOLDER]`."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from evaluation import scratch, search

ROUTING_TARGETS = {"zh": 0.82, "en": 0.92}
SEARCH_TARGETS = {"taobao": 0.98, "homedepot": 0.62}
CHAT_TARGET = 0.9


@dataclass(frozen=True)
class Row:
    name: str
    cases: int
    score: float
    target: float = 1.0
    misses: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, name: str, marks: Iterable[tuple[str, bool]], target: float = 1.0) -> Self:
        results = list(marks)
        misses = [text for text, right in results if not right]
        return cls(name, len(results), 1 - len(misses) / len(results), target, misses)


def own_cases() -> Iterator[Row]:
    from evaluation import playing, turns

    yield Row.of("intents", turns.intents())
    yield Row.of("slots", turns.slots())
    for script in playing.scripts():
        played = ((f"{case.name}: {'; '.join(case.problems)}", not case.problems) for case in playing.play(script))
        yield Row.of(f"dialogues, {script.name}", played)


def public_sets(folder: Path) -> Iterator[Row]:
    from evaluation import turns

    for language, target in ROUTING_TARGETS.items():
        yield Row(f"routing through /chat, {language}", *turns.routing(folder, language), target)
    for name, target in SEARCH_TARGETS.items():
        title = f"{name} by search, {search.SETS[name][1]}"
        yield Row(title, len(search.cases(folder, name)), search.score(folder, name), target)
    yield Row.of("taobao through /chat, target in the top 3", turns.requests(folder), CHAT_TARGET)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder that holds the public sets, in routing/ and search/")
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    arguments = parser.parse_args()
    if arguments.data and not all((arguments.data / name).is_dir() for name in ("routing", "search")):
        parser.error(f"{arguments.data} needs the folders routing and search.")
    met = True
    with scratch.installation():
        from evaluation import shop

        shop.command("load_demo")
        print(f"{'':<44}{'cases':>6}{'score':>8}{'target':>8}")
        for rows in (own_cases(), public_sets(arguments.data) if arguments.data else ()):
            for row in rows:
                met &= row.score >= row.target
                mark = "" if row.score >= row.target else "  missed"
                print(f"{row.name:<44}{row.cases:>6}{row.score:>8.3f}{row.target:>8.2f}{mark}", flush=True)
                for miss in row.misses if arguments.misses else ():
                    print(f"    {miss}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
