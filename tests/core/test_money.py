from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voiceshop.core.money import in_words, rounded, shares, smallest_unit


@given(st.integers(0, 10**7), st.lists(st.integers(0, 10**6), min_size=1, max_size=8), st.sampled_from(["CNY", "JPY"]))
def test_shares_add_up_and_are_within_a_unit_of_fair(units, weights, currency):
    unit, weights = smallest_unit(currency), [Decimal(weight) for weight in (*weights, 1)]
    parts = shares(units * unit, weights, currency)
    assert sum(parts) == units * unit
    assert all(abs(part - units * unit * w / sum(weights)) < unit for part, w in zip(parts, weights, strict=True))


def test_rounding_is_half_up_to_the_currencys_unit():
    assert [str(rounded(Decimal("2.505"), currency)) for currency in ("USD", "JPY")] == ["2.51", "3.00"]


@pytest.mark.parametrize(
    ("amount", "currency", "language", "said"),
    [
        ("100", "CNY", "zh", "100元"),
        ("19.90", "CNY", "zh", "19.9元"),
        ("0", "CNY", "zh", "0元"),
        ("1299.5", "USD", "en", "$1,299.50"),
    ],
)
def test_amounts_in_sentences(amount, currency, language, said):
    assert in_words(Decimal(amount), currency, language) == said
