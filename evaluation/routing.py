"""Scores the intent classifier on public routing data: `python -m evaluation.routing DATA_FOLDER`."""

import argparse
import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from sessions_app.understanding.classifier import Guess, classify
from voiceshop.core.language import LANGUAGES, Language


@dataclass(frozen=True)
class Outcome:
    group: str
    held_out: bool  # in the half that nobody reads while writing examples
    right: bool
    guess: Guess


def outcomes(folder: Path, language: Language) -> list[Outcome]:
    found = []
    for line in (folder / "routing" / f"{language}.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        guess = classify(row["text"], language)
        held_out = zlib.crc32(row["text"].encode()) % 2 == 1
        found.append(Outcome(row["group"], held_out, guess.intent in row["accept"], guess))
    return found


def by_group(results: Sequence[Outcome], *, only_sure: bool = False) -> dict[str, float]:
    groups = defaultdict(list)
    for result in results:
        groups[result.group].append(result.right and (result.guess.sure or not only_sure))
    return {group: mean(marks) for group, marks in sorted(groups.items())}


def report(language: Language, results: Sequence[Outcome]) -> None:
    parts = {
        "all": results,
        "development": [result for result in results if not result.held_out],
        "held out": [result for result in results if result.held_out],
    }
    print(f"\n{language:<14}{'messages':>9}{'best guess':>12}{'unsure=wrong':>14}{'unsure':>8}{'right if sure':>15}")
    for name, part in parts.items():
        best, strict = (mean(by_group(part, only_sure=only_sure).values()) for only_sure in (False, True))
        sure = [result.right for result in part if result.guess.sure]
        print(
            f"{name:<14}{len(part):>9}{best:>12.1%}{strict:>14.1%}{1 - len(sure) / len(part):>8.1%}{mean(sure):>15.1%}"
        )
    print(", ".join(f"{group} {score:.0%}" for group, score in by_group(results).items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds routing/zh.jsonl and routing/en.jsonl")
    folder = parser.parse_args().data
    if not (folder / "routing").is_dir():
        parser.error(f"{folder} has no routing folder.")
    for language in LANGUAGES:
        report(language, outcomes(folder, language))


if __name__ == "__main__":
    main()
