"""The grammar of Mandarin numerals, with figures mixed in: 两千五, 一百零五, 三五百, 1万2, 一点五万, 1.5k."""

import re
from decimal import Decimal

from voiceshop.core.numbers.number import FIGURES, Number, from_figures, plain

DIGITS = {character: value for value, forms in enumerate(
    ("零〇", "一幺壹", "二两贰俩", "三叁仨", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖")
) for character in forms}  # fmt: skip
_UNITS = {"十": 10, "百": 100, "千": 1000, "k": 1000, "万": 10**4, "w": 10**4, "亿": 10**8}
_BANKERS = str.maketrans("壹贰叁肆伍陆柒捌玖拾佰仟", "一二三四五六七八九十百千")
_BANKERS_RUN = re.compile("[壹贰叁肆伍陆柒捌玖拾佰仟零万]{2,}")

_NEIGHBOURS = "一两|一二|两三|二三|三四|三五|四五|五六|六七|七八|八九"
_DIGIT = f"(?:{_NEIGHBOURS}|[一二两三四五六七八九几])"
_COUNT = f"(?:{_DIGIT}|{FIGURES})"
_FRACTION = "点[零一二三四五六七八九]{1,6}(?![零一二三四五六七八九十百千分刻])"
# In 两百一双 and 五百一下 (以下, misheard) the 一 begins the next word, as does the 两 of 三百两个.
_NEXT_WORD = "(?!一[下内上共点些起般定样]|(?<=[百千万])[一两][个件双台条只套瓶盒包箱张本支副对把部晚位人斤])"
_NO_UNIT = "(?![十百]|千(?![克米瓦卡焦])|(?<=[一两三四五六七八])[二三四五六七八九][十百千])"
_ONES = f"{_NEXT_WORD}(?:{_DIGIT}|[0-9]{{1,3}}(?![0-9.])){_NO_UNIT}"
_FROM_TENS = f"(?:{_DIGIT}?十(?:{_ONES})?)"
_FROM_HUNDREDS = f"(?:{_COUNT}百(?:零?{_FROM_TENS}(?![百千])|零?{_ONES})?)"
_FROM_THOUSANDS = f"(?:{_COUNT}千(?![克米瓦卡焦])(?:零?{_FROM_HUNDREDS}|零?{_FROM_TENS}|零?{_ONES})?)"
_GROUP = f"(?:{_FROM_THOUSANDS}|{_FROM_HUNDREDS}|{_FROM_TENS})"
_SMALL = f"(?:(?:{_GROUP}|{_DIGIT}|零)(?:{_FRACTION})?|{FIGURES})"
_FROM_MYRIADS = f"(?:{_SMALL} ?万(?:零?{_GROUP}(?!万)|零?{_ONES}(?!万))?)"
_NUMBER = re.compile(
    f"(?P<spelt>[一幺二三四五六七八九][零〇一幺二三四五六七八九]{{2,11}}(?![零〇一幺二三四五六七八九十百千万]))"
    f"|{_SMALL}亿(?:零?{_FROM_MYRIADS}|零?{_GROUP}|零?{_ONES})?|{_FROM_MYRIADS}"
    f"|{FIGURES}[kw](?:[1-9](?![0-9]))?(?![a-z])|{_SMALL}|[俩仨]|[百千万](?=[元块来把])"
)
_TOKEN = re.compile(f"{FIGURES}|点[零一二三四五六七八九]+|\\S")
_LOOSE = re.compile(f"{_NEIGHBOURS}|几")


def find(folded: str) -> list[Number]:
    text = _BANKERS_RUN.sub(lambda run: run[0].translate(_BANKERS), folded)
    return [_read(match) for match in _NUMBER.finditer(text)]


def _read(match: re.Match[str]) -> Number:
    said = match[0]
    if match["spelt"]:
        return Number(Decimal("".join(str(DIGITS[character]) for character in said)), *match.span())
    scale = max((_UNITS[character] for character in said if character in _UNITS and character != "十"), default=1)
    loose = _LOOSE.search(said.partition("点")[0])
    if loose is None:
        return Number(_value(said), *match.span(), scale=scale)
    ends = loose[0] if loose[0] != "几" else "一九"
    low, high = (_value(_LOOSE.sub(end, said)) for end in ends)
    return Number(low, *match.span(), upto=max(low, high), scale=scale)


def _value(said: str) -> Decimal:
    total = group = pending = Decimal(0)
    last_unit = 1
    # The last digit of 两千五 stands one place below the unit before it, unless 零 or a fraction says otherwise.
    abbreviated = False
    for token in _TOKEN.findall(said):
        if token in _UNITS:
            last_unit = _UNITS[token]
            if last_unit >= 10**4:
                total += (group + _placed(pending, group, abbreviated) or 1) * last_unit
                group = Decimal(0)
            else:
                group += (pending or 1) * last_unit
            pending, abbreviated = Decimal(0), True
        elif token[0] == "点":
            pending += Decimal("0." + "".join(str(DIGITS[character]) for character in token[1:]))
            abbreviated = False
        else:
            pending = Decimal(DIGITS[token]) if token in DIGITS else from_figures(token)
            abbreviated = abbreviated and 0 < pending < 10
    return plain(total + group + (pending * last_unit / 10 if abbreviated else pending))


def _placed(digit: Decimal, group: Decimal, abbreviated: bool) -> Decimal:
    """The worth of the 五 in 一百五万."""
    if not (abbreviated and group):
        return digit
    return digit * (100 if group % 1000 == 0 else 10 if group % 100 == 0 else 1)
