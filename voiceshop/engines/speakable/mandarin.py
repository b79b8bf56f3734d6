"""Reads numbers aloud in Mandarin, each by its kind."""

import re

from cn2an import an2cn

from voiceshop.core.resources import read_yaml
from voiceshop.engines.speakable.rules import compile_rules

_DATA = read_yaml(__package__, "zh.yaml")
_DIGITS = str.maketrans("0123456789.", "零一二三四五六七八九点")
MAX_AMOUNT_DIGITS = 16


def _digits(written: str) -> str:
    return written.translate(_DIGITS)


def _amount(written: str) -> str:
    whole, point, fraction = written.replace(",", "").partition(".")
    words = an2cn(int(whole)) if len(whole) <= MAX_AMOUNT_DIGITS else _digits(whole)
    return re.sub("^二(?=[百千万亿])|(?<=[万亿])二(?=千)", "两", words) + _digits(point + fraction)


def _count(written: str) -> str:
    return "两" if written == "2" else _amount(written)


def _price(written: str) -> str:
    return _count(written.rstrip("0").rstrip(".") if "." in written else written)


def _money(match: re.Match[str]) -> str:
    amounts = "到".join(_price(amount) for amount in match.group("amount", "upper") if amount)
    return f"{amounts}{match['scale']}{_DATA['currencies'].get(match['currency'], '元')}"


def _number(match: re.Match[str]) -> str:
    words = _amount(match["amount"])
    return "第" + words.replace("两", "二") if match["ordinal"] else words


def _date(match: re.Match[str]) -> str:
    day = f"{_amount(match['day'])}日" if match["day"] else ""
    return f"{_digits(match['year'])}年{_amount(match['month'])}月{day}"


def _time(match: re.Match[str]) -> str:
    def part(written: str, unit: str) -> str:
        return (_digits(written) if written[0] == "0" else _amount(written)) + unit

    words = _DATA["day_halves"].get((match["half"] or "").lower(), "") + _count(str(int(match["hour"]))) + "点"
    seconds = part(match["second"], "秒") if int(match["second"] or 0) else ""
    return str(words + (part(match["minute"], "分") if int(match["minute"]) or seconds else "") + seconds)


def _identifier(match: re.Match[str]) -> str:
    """In groups with a short pause between, and with 幺 for 1, which cannot be misheard as 7."""
    code = re.sub(r"\b(1[3-9]\d)(\d{4})(\d{4})\b", r"\1-\2-\3", match["code"])
    groups = re.findall(r"[A-Za-z]+|\d{1,5}(?!\d)|\d{3}(?=\d{3}(?!\d))|\d{4}|\*+", code)
    said = [
        "星号" if "*" in group else " ".join(group.upper()) if group.isalpha() else _digits(group).replace("一", "幺")
        for group in groups
    ]
    return match["cue"].rstrip() + re.sub("(?<=[A-Z])、|、(?=[A-Z])", " ", "、".join(said))


spell_out = compile_rules(
    _DATA,
    {
        "date": _date,
        "digits": lambda match: _digits(match[0]),
        "dotted": lambda match: "点".join(map(_amount, match[0].split("."))),
        "identifier": _identifier,
        "money": _money,
        "number": _number,
        "time": _time,
        "unit": lambda match: match["amount"] + _DATA["units"][match["unit"]],
    },
)
