from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.models import Item
from orders import places
from orders.pricing import Goods, Period, Reduction, Shipping, Terms, part_of, price
from voiceshop.core.errors import Refused
from voiceshop.core.money import smallest_unit

NOW = datetime(2030, 1, 1, tzinfo=UTC)
DAY = timedelta(days=1)
money = st.decimals(0, 2000, places=2)
baskets = st.lists(
    st.builds(Goods, st.builds(lambda p: Item(price=p), money), st.integers(1, 9)), min_size=1, max_size=6
)
reductions = st.one_of(
    st.builds(Reduction, st.just("off"), minimum=money, amount=money, repeats=st.booleans(), at_most=st.none() | money),
    st.builds(Reduction, st.just("percent"), minimum=money, percent=st.decimals(0, 100, places=1)),
)
terms = st.builds(
    Terms,
    st.sampled_from(["CNY", "USD", "JPY"]),
    st.lists(reductions, max_size=3),
    st.none() | st.builds(Reduction, st.just("coupon"), amount=money),
    st.builds(Shipping, money, st.none() | money),
    st.decimals(0, 25, places=3),
)


def goods(amount, quantity=1, **fields):
    return Goods(Item(price=Decimal(amount), **fields), quantity)


@given(baskets, terms)
def test_the_lines_shown_add_up_to_the_total(basket, rules):
    priced = price(basket, rules, NOW)
    paid = [line.unit_price * line.quantity - line.discount + line.tax for line in priced.lines]
    assert priced.total == priced.subtotal + sum(part.amount for part in priced.adjustments)
    assert priced.total == sum(paid) + priced.shipping
    assert all(amount >= 0 and not amount % smallest_unit(rules.currency) for amount in paid)


@given(baskets, terms)
def test_a_discount_is_shared_in_proportion_to_the_smallest_unit(basket, rules):
    priced = price(basket, rules, NOW)
    for line in priced.lines:
        exact = priced.discount * line.unit_price * line.quantity / (priced.subtotal or 1)
        assert abs(line.discount - exact) < smallest_unit(rules.currency)


@given(baskets, terms, reductions)
def test_the_order_of_lines_is_of_no_account_and_another_threshold_never_shrinks_the_discount(basket, rules, more):
    priced = price(basket, rules, NOW)
    assert price(basket[::-1], rules, NOW).total == priced.total
    wider = Terms(rules.currency, [*rules.thresholds, more], rules.coupon, rules.shipping, rules.tax_percent)
    assert price(basket, wider, NOW).discount >= priced.discount


@given(money, st.lists(st.integers(1, 5), min_size=1, max_size=6))
def test_a_line_refunded_in_parts_gives_back_just_what_was_paid(paid, parts):
    count = sum(parts)
    refunds = [part_of(paid, count, units, sum(parts[:place]), "CNY") for place, units in enumerate(parts)]
    assert sum(refunds) == paid
    assert all(abs(refund - paid * n / count) <= Decimal("0.01") for refund, n in zip(refunds, parts, strict=True))


def test_a_worked_example():
    basket = [goods("120", 2, sale_price=Decimal(100), sale_ends=NOW + DAY), goods("59.90")]
    thresholds = [Reduction("满100减10", Decimal(100), Decimal(10)), Reduction("满200减30", Decimal(200), Decimal(30))]
    coupon, shipping = (
        Reduction("九折", percent=Decimal(10)),
        Shipping(Decimal(8), free_from=Decimal(220), region="华东"),
    )
    rules = Terms("CNY", thresholds, coupon, shipping, Decimal(6))
    priced = price(basket, rules, NOW)
    assert [str(part.amount) for part in priced.adjustments] == ["-30.00", "-22.99", "8.00", "12.41"]
    named = [("discount", "满200减30"), ("coupon", "九折"), ("shipping", "华东"), ("tax", "")]
    assert [(part.kind, part.name) for part in priced.adjustments] == named
    assert (priced.lines[0].list_price, priced.lines[0].unit_price) == (120, 100)
    assert (priced.subtotal, priced.total) == (Decimal("259.90"), Decimal("227.32"))
    assert price(basket, rules, NOW + DAY).subtotal == Decimal("299.90")


def test_rules_apply_only_within_their_dates_and_from_their_minimum():
    every = Reduction("每满100减10", Decimal(100), Decimal(10), repeats=True, period=Period(NOW, NOW + DAY))
    totals = [price([goods("350")], Terms("CNY", [every]), at).total for at in (NOW - DAY, NOW, NOW + DAY)]
    assert totals == [350, 320, 350]
    with pytest.raises(Refused, match="needs goods worth 100"):
        price([goods("99.99")], Terms("CNY", coupon=every), NOW)


def test_thresholds_coupons_and_free_shipping_begin_at_exactly_their_minimum():
    threshold, coupon = Reduction("满100减10", Decimal(100), Decimal(10)), Reduction("券", Decimal(100), Decimal(5))
    rules = Terms("CNY", [threshold], coupon, Shipping(Decimal(8), free_from=Decimal(85)))
    assert price([goods("100")], rules, NOW).total == 85
    assert price([goods("300")], rules, NOW).discount == 15  # neither repeats
    assert price([], Terms("CNY", shipping=rules.shipping), NOW).total == 0


def test_a_repeating_coupon_counts_what_was_spent_and_stops_at_its_cap():
    rules = Terms("CNY", coupon=Reduction("每满100减10", Decimal(100), Decimal(10), repeats=True, at_most=Decimal(25)))
    assert [price([goods(spent)], rules, NOW).discount for spent in ("250", "900")] == [20, 25]


def test_a_fixed_levy_takes_the_place_of_the_tax_rate():
    seats = Goods(Item(price=Decimal(503)), 2, tax_each=Decimal("70.4"))
    priced = price([seats, goods("105")], Terms("JPY", tax_percent=Decimal(10)), NOW)
    assert ([line.tax for line in priced.lines], priced.tax) == ([140, 11], 151)


def test_a_currency_without_cents_gets_none_in_fees_or_refunds():
    assert price([goods("100")], Terms("JPY", shipping=Shipping(Decimal("7.6"))), NOW).total == 108
    assert [part_of(Decimal(100), 3, 1, after, "JPY") for after in range(3)] == [33, 34, 33]


@pytest.mark.parametrize(
    ("rules", "code", "details"),
    [
        ({"shipping": Shipping(deliverable=False, region="西藏")}, "undeliverable", {"region": "西藏"}),
        ({"coupon": Reduction("old", period=Period(ends=NOW))}, "coupon_unknown", {}),
        ({"coupon": Reduction("big", Decimal(200))}, "coupon_minimum", {"minimum": 200}),
    ],
)
def test_a_refusal_names_its_cause(rules, code, details):
    with pytest.raises(Refused, match=r"address|coupon") as refusal:
        price([goods("100")], Terms("CNY", **rules), NOW)
    assert (refusal.value.code, refusal.value.details) == (code, details)


@pytest.mark.parametrize(
    ("address", "listed", "closeness"),
    [
        ("乌鲁木齐市天山区解放路1号", "新疆、西藏", 1),
        ("上海市黄浦区西藏中路268号", "新疆、西藏", 0),
        ("杭州市文三路100号", "江浙沪", 1),
        ("浙江省舟山市普陀区1号", "舟山市", 2),
        ("1 Kalakaua Ave, Honolulu, HI 96815", "Alaska, Hawaii", 1),
        ("12 Alaska Street, San Francisco, CA", "Alaska, Hawaii", 0),
        ("9 Bay Rd, Hilo 96720", "967*", 2),
    ],
)
def test_an_address_is_matched_to_the_places_that_a_merchant_lists(address, listed, closeness):
    assert places.closeness(address, listed) == closeness
