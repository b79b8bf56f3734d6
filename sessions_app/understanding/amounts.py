"""Tells budgets and quantities from all the other numbers that shoppers say."""

from dataclasses import dataclass
from decimal import Decimal

from sessions_app.understanding.cues import Cues, cues
from voiceshop.core import numbers
from voiceshop.core.language import Language
from voiceshop.core.money import MAX_AMOUNT
from voiceshop.core.numbers import Number
from voiceshop.core.text import fold

MAX_TEXT = 2000
MAX_QUANTITY = 9999
MAX_BARE_QUANTITY = 24  # 改成42 and "I need 42" are sizes


@dataclass(frozen=True, slots=True)
class Budget:
    low: Decimal | None
    high: Decimal | None
    soft: bool  # 五百左右: `high` is a target that may be passed a little
    span: tuple[int, int]  # the words that said it, as offsets into `fold(text)`


@dataclass(frozen=True, slots=True)
class _Amount:
    """A number or a range, with its currency words."""

    low: Decimal
    high: Decimal
    start: int
    end: int
    money: bool
    scale: int
    ranged: bool = False  # both ends were said
    open_ended: bool = False  # 五百多


def budget(text: str, language: Language, *, expected: bool = False) -> Budget | None:
    """The price range in the text. With `expected` we have just asked for one, so any lone number will do."""
    folded, rules = fold(text)[:MAX_TEXT], cues(language, "amounts")
    result: Budget | None = None
    for amount in _amounts(folded, language, rules):
        if found := _as_budget(amount, folded, rules, expected):
            result = _combined(result, found) if result else found
    return result


def quantity(text: str, language: Language, *, expected: bool = False) -> int | None:
    """How many the shopper wants. With `expected` we have just asked, so a lone number will do."""
    folded, rules = fold(text)[:MAX_TEXT], cues(language, "amounts")
    result, last_end = None, 0
    for number in numbers.find(folded, language):
        count = _as_quantity(number, folded, rules, expected)
        if count and (result is None or rules["correction_between"].search(folded, last_end, number.start)):
            result, last_end = count, number.end
    return result


def _amounts(text: str, language: Language, rules: Cues) -> list[_Amount]:
    amounts: list[_Amount] = []
    for number in numbers.find(text, language):
        if amounts and number.start < amounts[-1].end:
            continue
        amount = _with_currency(number, text, language, rules)
        if amounts and (joined := _as_range(amounts[-1], amount, text, rules)):
            amounts[-1] = joined
        else:
            amounts.append(amount)
    return amounts


def _with_currency(number: Number, text: str, language: Language, rules: Cues) -> _Amount:
    low, high = number.value, number.upto or number.value
    sign = rules.before("currency", text, number.start)
    more = rules.after("and_more", text, number.end)
    end = more or number.end
    name = rules.after("currency", text, end)
    if high < 10 and rules.after("small_change", text, end):
        name = None
    if name and (cents := rules["cents_after"].match(text, name)):
        tenths, hundredths = (numbers.parse(digit or "0", language) or Decimal(0) for digit in cents.groups())
        low = high = low + tenths / 10 + hundredths / 100
        name = cents.end()
    if more:
        high += _last_place(high)
    start = number.start if sign is None else sign
    money = sign is not None or name is not None
    return _Amount(low, high, start, name or end, money, number.scale, open_ended=more is not None)


def _last_place(value: Decimal) -> int:
    """The place of the last digit that is not zero: 五百多 reaches 600, and 一千二百多 reaches 1,300."""
    digits = str(int(value))
    return int(10 ** (len(digits) - len(digits.rstrip("0"))))


def _as_range(first: _Amount, second: _Amount, text: str, rules: Cues) -> _Amount | None:
    between = text[first.end : second.start].strip()
    linked = rules["range_between"].fullmatch(between) or rules["loose_range_between"].fullmatch(between)
    if first.ranged or not linked:
        return None
    low = first.low
    # 三到五百 and "two to three hundred" say the scale once.
    if first.scale == 1 and low < 10 and low * second.scale < second.high:
        low *= second.scale
    if low >= second.high:
        return None
    return _Amount(low, second.high, first.start, second.end, first.money or second.money, second.scale, ranged=True)


def _as_budget(amount: _Amount, text: str, rules: Cues, expected: bool) -> Budget | None:
    start, end = amount.start, amount.end
    before: dict[str, int] = {}
    # The cue that reaches furthest back wins, so that 不超过 is not read as 超过.
    for _ in range(2):
        places = {name: rules.before(name, text, start) for name in ("high", "low", "soft")}
        if found := {name: place for name, place in places.items() if place is not None}:
            name = min(found, key=found.__getitem__)
            start = before[name] = found[name]
    after = {name: place for name in ("high", "low", "soft", "range") if (place := rules.after(name, text, end))}
    end = max(after.values(), default=end)
    named = _named_before("budget", text, start, rules)
    start = start if named is None else named
    if not 0 < amount.high <= MAX_AMOUNT or _is_something_else(amount, text, (start, end), named is not None, rules):
        return None
    said = before.keys() | after.keys()
    if not (said or amount.money or named is not None or _stands_for_money(amount, text, rules, expected)):
        return None
    if amount.ranged:
        return Budget(amount.low, amount.high, "soft" in said, (start, end))
    if "low" in said and "high" not in said:
        negated_from, negated_to = rules.before("negation", text, start), rules.after("negation", text, end)
        if negated_from is None and negated_to is None:
            return Budget(amount.low, None, "soft" in said, (start, end))
        return Budget(None, amount.low, False, (start if negated_from is None else negated_from, negated_to or end))
    if "high" in said:
        if (negated_from := rules.before("negation", text, start)) is not None:
            return Budget(amount.low, None, False, (negated_from, end))
        return Budget(None, amount.high, "soft" in said, (start, end))
    if amount.low < amount.high:
        return Budget(amount.low, amount.high, amount.open_ended or "soft" in said, (start, end))
    return Budget(None, amount.high, "soft" in said or named is None, (start, end))


def _named_before(name: str, text: str, place: int, rules: Cues) -> int | None:
    """Where a cue begins that only linking words part from `place`: 预算大概是…, "budget is about…"."""
    for _ in range(6):
        if (found := rules.before(name, text, place)) is not None:
            return found
        link = rules.before("link", text, place)
        if link is None:
            break
        place = link
    return None


def _is_something_else(amount: _Amount, text: str, span: tuple[int, int], named: bool, rules: Cues) -> bool:
    start, end = span
    if rules.before("corrected", text, start) is not None or rules.after("not_money", text, amount.end):
        return True
    if not named and any(rules.before("not_money", text, place) is not None for place in (start, amount.start)):
        return True
    if amount.money:
        return False
    if rules.after("unit", text, amount.end) or rules.after("counter", text, amount.end):
        return True
    if named:
        return amount.high < 5 and not amount.ranged
    lead = text[: amount.start]
    # iPhone 15以上 and RTX4060左右 name models.
    model = lead[-1:].isascii() and lead[-1:].isalpha() and start == amount.start and text[start].isdigit()
    model = model or (start == amount.start and amount.high < 20 and lead.rstrip()[-1:].isalpha())
    measured = _named_before("measure", text, start, rules) is not None
    measured = measured or (amount.high <= 18 and rules.before("age", text, start) is not None)
    return model or measured or amount.high < 5 or (end == amount.end and _is_idiom(amount, text, start, rules))


def _is_idiom(amount: _Amount, text: str, start: int, rules: Cues) -> bool:
    """4k and 18k are a screen and gold, unless a word such as "under" stands before them."""
    return start == amount.start and rules["not_amounts"].fullmatch(text, amount.start, amount.end) is not None


def _stands_for_money(amount: _Amount, text: str, rules: Cues, expected: bool) -> bool:
    """Whether a number with no cue at all is a price: 两千五, 三五百的耳机, or the answer to our question."""
    alone = not rules["bare_whole"].sub("", text[: amount.start] + text[amount.end :]).strip()
    if alone:
        return expected or (amount.high >= 100 and (amount.scale > 1 or amount.high % 50 == 0))
    if amount.scale > 1 and amount.low < amount.high:
        return True
    priced = amount.scale > 1 or (
        amount.high >= 100 and amount.high % 50 == 0 and (amount.ranged or not text.isascii())
    )
    return (priced or expected) and rules.after("bare", text, amount.end) is not None


def _combined(first: Budget, second: Budget) -> Budget:
    """A floor and a ceiling make one range; otherwise the later words correct the earlier."""
    low, high = first.low or second.low, first.high or second.high
    complementary = (first.low is None) != (second.low is None) and (first.high is None) != (second.high is None)
    if complementary and low and high and low < high:
        # Distant cues would take the product's name into the span.
        near = second.span[0] - first.span[1] <= 5
        return Budget(low, high, first.soft or second.soft, (first.span[0], second.span[1]) if near else second.span)
    return second


def _as_quantity(number: Number, text: str, rules: Cues, expected: bool) -> int | None:
    start, end, value = number.start, number.end, number.value
    if number.upto or value != int(value) or not 0 < value <= MAX_QUANTITY:
        return None
    if rules.before("quantity", text, start) is not None and not rules.after("unit", text, end):
        return int(value) if value <= MAX_BARE_QUANTITY or text[start - 1] not in "x×*" else None
    glued = text[start].isdigit() and text[start - 1 : start].isascii() and text[start - 1 : start].isalpha()
    if glued or any(rules.before(name, text, start) is not None for name in ("not_quantity", "currency")):
        return None
    if rules.after("dozen", text, end):
        return int(value) * 12
    if rules.after("currency", text, end) and not (value < 10 and rules.after("small_change", text, end)):
        return None
    if counted := rules.after("counter", text, end):
        return None if rules.after("not_quantity", text, counted) else int(value)
    if rules.after("unit", text, end) or any(rules.after(name, text, end) for name in ("high", "low", "soft")):
        return None
    if rules["counted"].fullmatch(text, start, end):
        return int(value)
    if value <= MAX_BARE_QUANTITY and rules.before("item", text, start) is not None and rules.after("item", text, end):
        return int(value)
    if expected and not rules["bare_whole"].sub("", text[:start] + text[end:]).strip():
        return int(value)
    if value <= 5 and rules["polite_after"].fullmatch(text, end) and not start:
        return int(value)
    asked = rules.before("verb", text, start) is not None and rules.after("phrase_end", text, end) is not None
    return int(value) if asked and value <= MAX_BARE_QUANTITY else None
