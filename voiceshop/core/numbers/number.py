"""A number found in text."""

from dataclasses import dataclass
from decimal import Decimal

# Longer runs of digits are identifiers, which `digit_strings` reads.
FIGURES = r"(?<![0-9])(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,6})?(?![0-9])"


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal
    start: int
    end: int
    upto: Decimal | None = None  # the upper end of a loose number: 三五百, 十几, "a few hundred"
    scale: int = 1  # the largest of hundred, thousand… that was said


def from_figures(figures: str) -> Decimal:
    return Decimal(figures.replace(",", ""))


def plain(value: Decimal) -> Decimal:
    """1500, not 1500.0."""
    return Decimal(int(value)) if value == value.to_integral_value() else value
