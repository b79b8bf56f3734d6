"""Scores the number and budget parsers on public data: `python -m evaluation.amounts DATA_FOLDER`."""

import argparse
import json
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from sessions_app.understanding.amounts import budget
from voiceshop.core import numbers
from voiceshop.core.language import Language
from voiceshop.core.text import fold

Marks = Iterator[tuple[str, bool]]
_RANGE = re.compile(r"[\[(]([0-9.]*),([0-9.]*)[\])]")


def _specs(path: Path) -> list[tuple[str, dict[str, Any]]]:
    """The sentences that hold exactly one labelled amount."""
    rows = json.loads(path.read_text(encoding="utf-8-sig"))
    return [(row["Input"], row["Results"][0]) for row in rows if len(row["Results"]) == 1]


def prices(path: Path) -> Marks:
    for _, result in _specs(path):
        if (result["Resolution"] or {}).get("isoCurrency") == "CNY" and result["Resolution"]["value"]:
            found = budget(result["Text"], "zh")
            yield result["Text"], found is not None and found.high == Decimal(result["Resolution"]["value"])


def ranges(path: Path, language: Language) -> Marks:
    """The labelled words are read as the answer to "what is your budget?"."""
    for _, result in _specs(path):
        if ends := _RANGE.fullmatch(result["Resolution"]["value"]):
            low, high = (Decimal(end) if end else None for end in ends.groups())
            if low != high and all(end is None or end >= 5 for end in (low, high)):
                found = budget(result["Text"], language, expected=True)
                yield result["Text"], found is not None and (found.low, found.high) == (low, high)


def _pairs(path: Path) -> list[list[str]]:
    return [line.split(" => ") for line in path.read_text(encoding="utf-8").splitlines() if " => " in line]


def heard_values(path: Path) -> Marks:
    for said, written in _pairs(path):
        if len(figures := re.findall(r"[0-9]+(?:\.[0-9]+)?", written)) == 1:
            yield said, any(number.value == Decimal(figures[0]) for number in numbers.find(fold(said), "zh"))


def no_phantom_budget(path: Path) -> Marks:
    for said, _ in _pairs(path):
        yield said, budget(said, "zh") is None and budget(f"{said}以内", "zh") is None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds numbers/")
    parser.add_argument("--misses", action="store_true", help="list what was read wrongly")
    options = parser.parse_args()
    folder = options.data / "numbers"
    if not folder.is_dir():
        parser.error(f"{options.data} has no numbers folder.")
    for name, marks in {
        "prices in yuan": prices(folder / "Chinese_CurrencyModel.json"),
        "ranges, zh": ranges(folder / "Chinese_NumberRangeModel.json", "zh"),
        "ranges, en": ranges(folder / "English_NumberRangeModel.json", "en"),
        "values of measures": heard_values(folder / "heard_measure.txt"),
        "measures are no budget": no_phantom_budget(folder / "heard_measure.txt"),
    }.items():
        results = list(marks)
        missed = [text for text, right in results if not right]
        print(f"{name:<24}{len(results) - len(missed):>4} of {len(results):<4}", *(missed if options.misses else ()))


if __name__ == "__main__":
    main()
