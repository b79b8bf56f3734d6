"""Rounds, shares and writes amounts of money."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from babel.numbers import get_currency_precision, get_currency_symbol

from voiceshop.core.language import Language

ZERO = Decimal("0.00")
CENT = Decimal("0.01")
MAX_AMOUNT = Decimal("9999999999.99")


@cache
def smallest_unit(currency: str) -> Decimal:
    return Decimal(1).scaleb(-min(get_currency_precision(currency), 2))


def rounded(amount: Decimal, currency: str) -> Decimal:
    """The one place where money is rounded: half up, to the currency's smallest unit."""
    return amount.quantize(smallest_unit(currency), ROUND_HALF_UP).quantize(CENT)


def shares(amount: Decimal, weights: Sequence[Decimal], currency: str) -> list[Decimal]:
    """Splits `amount` in proportion to `weights`, by largest remainder, so that the parts add up exactly."""
    unit = smallest_unit(currency)
    total = sum(weights, ZERO)
    if not total:
        return [ZERO for _ in weights]
    units = int(amount / unit)
    exact = [divmod(units * weight, total) for weight in weights]
    spare = units - sum(int(whole) for whole, _ in exact)
    lucky = set(sorted(range(len(exact)), key=lambda i: -exact[i][1])[:spare])
    return [((whole + (i in lucky)) * unit).quantize(CENT) for i, (whole, _) in enumerate(exact)]


def as_json(amount: Decimal) -> str:
    return f"{amount:.2f}"


@cache
def _symbol(currency: str, language: Language) -> str:
    return get_currency_symbol(currency, locale=language)


def in_words(amount: Decimal, currency: str, language: Language) -> str:
    """An amount as it stands in a sentence: 399元, 19.9元, $1,299, $19.90."""
    whole = amount == amount.to_integral_value()
    if language == "zh" and currency == "CNY":
        return f"{amount:.2f}".rstrip("0").rstrip(".") + "元"
    return _symbol(currency, language) + (f"{amount:,.0f}" if whole else f"{amount:,.2f}")
