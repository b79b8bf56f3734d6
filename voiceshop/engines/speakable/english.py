"""Reads numbers aloud in English, each by its kind."""

import re

from num2words import num2words

from voiceshop.core.resources import read_yaml
from voiceshop.engines.speakable.rules import compile_rules

_DATA = read_yaml(__package__, "en.yaml")
MAX_AMOUNT_DIGITS = 15


def _words(number: int | str, kind: str = "cardinal") -> str:
    return str(num2words(int(number), to=kind)).replace(",", "").replace(" and ", " ")


def _digits(written: str) -> str:
    return " ".join(_words(character) if character.isdigit() else character for character in written)


def _amount(written: str) -> str:
    whole, *fractions = written.replace(",", "").split(".")
    return " point ".join(
        [_words(whole) if len(whole) <= MAX_AMOUNT_DIGITS else _digits(whole), *map(_digits, fractions)]
    )


def _counted(written: str, names: list[str]) -> str:
    return f"{_amount(written)} {names[written != '1']}"


def _money(match: re.Match[str]) -> str:
    names = _DATA["currencies"][match["currency"]]
    whole, _, fraction = match["amount"].partition(".")
    if scale := match["scale"]:
        return f"{_amount(match['amount'])} {'thousand' if scale in 'kK' else scale} {names[1]}"
    if not fraction.strip("0"):
        return _counted(whole, names)
    if len(fraction) > 2 or len(names) == 2:
        return _counted(match["amount"].rstrip("0"), names)
    cents = _counted(str(int(fraction.ljust(2, "0"))), names[2:])
    return f"{_counted(whole, names)} and {cents}" if whole.strip("0") else cents


def _unit(match: re.Match[str]) -> str:
    singular = match["amount"] == "1" or match["joint"] == "-" or match["before_noun"] is not None
    name = _DATA["units"][match["unit"]][not singular]
    return f"{match['amount']} {name}"


def _date(match: re.Match[str]) -> str:
    month = match["month"]
    name = (
        _DATA["months"][int(month) - 1] if month.isdigit() else next(m for m in _DATA["months"] if m[:3] == month[:3])
    )
    return f"{name} {_words(match['day'], 'ordinal')}" + (f" {_words(match['year'], 'year')}" if match["year"] else "")


def _time(match: re.Match[str]) -> str:
    hour, minute, half = int(match["hour"]), int(match["minute"] or 0), match["half"]
    if not half and not 1 <= hour <= 12:
        hour, half = hour % 12 or 12, "p" if 12 < hour < 24 else "a"
    minutes = f"{'oh ' if minute < 10 else ''}{_words(minute)}" if minute else "" if half else "o'clock"
    return " ".join(filter(None, [_words(hour), minutes, half and f"{half.upper()}M"]))


def _fraction(match: re.Match[str]) -> str:
    top, bottom = int(match["top"]), int(match["bottom"])
    part = {2: "half", 4: "quarter"}.get(bottom) or _words(bottom, "ordinal")
    whole = f"{match['whole'][:-1]} and " if match["whole"] else ""
    return f"{whole}{top} {part}{'s' if top > 1 else ''}" if top < bottom else match[0]


def _identifier(match: re.Match[str]) -> str:
    groups = re.findall(r"[A-Z\d]{1,5}(?![A-Z\d])|[A-Z\d]{3}(?=[A-Z\d]{3}(?![A-Z\d]))|[A-Z\d]{4}", match["code"])
    # A lone "A" would be read as the article.
    return match["cue"] + ", ".join(map(_digits, groups)).replace("A", "eigh")


spell_out = compile_rules(
    _DATA,
    {
        "abbreviation": lambda match: _DATA["abbreviations"][match[0]],
        "date": _date,
        "digits": lambda match: f" {_digits(match[0])} ",
        "fraction": _fraction,
        "identifier": _identifier,
        "money": _money,
        "number": lambda match: f" {_amount(match[0])} ",
        "ordinal": lambda match: _words(match["amount"], "ordinal"),
        "time": _time,
        "unit": _unit,
        "year": lambda match: f"{match['cue']} {_words(match['year'], 'year')}",
    },
)
