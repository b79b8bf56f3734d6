"""The grammar of English numerals: "eighty", "a hundred and five", "fifteen hundred", "two fifty", "1.5k"."""

import re
from decimal import Decimal

from voiceshop.core.numbers.number import FIGURES, Number, from_figures, plain

DIGITS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
TEENS = {
    "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14,
    "fifteen": 15, "sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19,
}  # fmt: skip
TENS = {
    "twenty": 20, "thirty": 30, "forty": 40, "fourty": 40, "fifty": 50,
    "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "ninty": 90,
}  # fmt: skip
_WORDS = DIGITS | TEENS | TENS | {"a": 1, "couple": 2, "few": 3, "several": 3}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "million": 10**6}

_DIGIT = f"(?:{'|'.join(DIGITS)})\\b"
_TWO_PLACES = f"(?:(?:{'|'.join(TENS)})(?:[ -]?{_DIGIT}|\\b)|(?:{'|'.join(TEENS)})\\b)"
_SMALL = f"(?:{_TWO_PLACES}|{_DIGIT})"
_COUNT = f"(?:{_SMALL}|{FIGURES}|(?:a )?(?:couple(?: of)?|few)|several|a)"
# "between one hundred and two hundred" is two numbers.
_HUNDREDS = f"(?:(?:{_COUNT}[ -])?hundred\\b(?:[ -](?:and )?(?>{_SMALL})(?! hundred))?)"
_FRACTION = f"(?: point(?: {_DIGIT}){{1,6}}| and a half\\b)"
_THOUSANDS = (
    f"(?:(?:(?:{_HUNDREDS}|{_COUNT}){_FRACTION}?[ -](?:thousand|grand|k)|thousand)\\b"
    f"(?: (?:and )?(?>{_HUNDREDS}|{_SMALL})(?! thousand| grand))?)"
)
_NUMBER = re.compile(
    f"(?:(?<![a-z])|(?=[0-9]))(?:(?:{_HUNDREDS}|{_COUNT}){_FRACTION}? million\\b"
    f"(?: {_THOUSANDS}| {_HUNDREDS}| and {_SMALL})?"
    f"|{_THOUSANDS}|{_HUNDREDS}|(?:half a|{_COUNT}) dozen\\b|{FIGURES}k\\b"
    f"|(?P<head>{_SMALL})[ -](?P<tail>{_TWO_PLACES})|{_SMALL}{_FRACTION}?|{FIGURES}|a couple\\b)"
)
_TOKEN = re.compile(f"{FIGURES}|point(?: {_DIGIT})+|and a half|half a|a (?=couple|few)|and|{'|'.join(TENS)}|[a-z]+")


def find(folded: str) -> list[Number]:
    return [_read(match) for match in _NUMBER.finditer(folded)]


def _read(match: re.Match[str]) -> Number:
    if match["head"]:
        head, tail = _value(match["head"]), _value(match["tail"])
        # As prices are said: "two fifty" is 250, and "nineteen ninety-nine" is 19.99.
        cents = head >= 10 and tail in (95, 99)
        return Number(head + tail / 100 if cents else head * 100 + tail, *match.span())
    tokens = _TOKEN.findall(match[0])
    value = _value(match[0])
    scale = max((_SCALES[token] for token in tokens if token in _SCALES and token != "dozen"), default=1)
    loose = "few" in tokens or "several" in tokens
    return Number(value, *match.span(), upto=plain(value * 5 / 3) if loose else None, scale=scale)


def _value(said: str) -> Decimal:
    total = group = Decimal(0)
    for token in _TOKEN.findall(said):
        if token in _SCALES:
            group = (group or Decimal(1)) * _SCALES[token]
            if _SCALES[token] >= 1000:
                total, group = total + group, Decimal(0)
        elif token.startswith("point "):
            group += Decimal("0." + "".join(str(DIGITS[word]) for word in token.split()[1:]))
        elif "half" in token:
            group += Decimal("0.5")
        elif token[0].isdigit():
            group += from_figures(token)
        else:
            group += _WORDS.get(token, 0)
    return plain(total + group)
