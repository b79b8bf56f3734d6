"""Hears a recipient, a phone number and an address, in any order, with or without labels and pauses."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from orders import places
from sessions_app.understanding.cues import Cues, cues
from sessions_app.understanding.spotting import Span
from voiceshop.core.language import Language
from voiceshop.core.numbers.digits import digit_runs
from voiceshop.core.text import HAN, fold

FIELDS = ("address", "name", "phone")
MAX_TEXT = 400
MAX_GROUPS = 24  # of digits in one run
MIN_BROKEN_PHONE = 9  # digits; a shorter run with no label is a door or a postcode
_DOTTED = re.compile(r"(\d{3})\.(\d{3,4})\.(?=\d{4})")
_SPELT_BEFORE = re.compile(r"[一二三四五六七八九](?=[ ,]?\d{11})")
_PAUSE = re.compile(f"[,;。!?、]|(?<=[{HAN}]) +(?=[{HAN}])|(?<=[a-z0-9]{{4}})\\. ")


@dataclass(frozen=True)
class Heard:
    address: str = ""
    name: str = ""
    phone: str = ""  # digits, which may be too few or too many
    labelled: tuple[str, ...] = ()  # the fields that were named, whether or not a value followed

    def __bool__(self) -> bool:
        return bool(self.address or self.name or self.phone)


def as_written(text: str) -> str:
    """Folded, but with its capitals, so that offsets into `fold(text)` hold."""
    folded, plain = fold(text), unicodedata.normalize("NFKC", text)
    if len(plain) != len(folded):
        return folded
    return "".join(own if own.lower() == low else low for own, low in zip(plain, folded, strict=True))


def has_area(address: str, language: Language) -> bool:
    """Whether it names a town or more."""
    return bool(cues(language, "addresses")["area"].search(fold(address)) or places.region_of(address))


def has_door(address: str, language: Language) -> bool:
    """Whether it names a house or a building."""
    return cues(language, "addresses")["door"].search(fold(address)) is not None


def is_whole(address: str, language: Language) -> bool:
    """Whether it could be nothing but an address."""
    on_a_street = cues(language, "addresses")["on_a_street"].search(fold(address))
    return has_door(address, language) and bool(on_a_street or has_area(address, language))


def _is_place(text: str, language: Language) -> bool:
    return has_area(text, language) or cues(language, "addresses")["street"].search(fold(text)) is not None


def _groups(run: list[tuple[str, Span]]) -> list[tuple[str, Span]]:
    groups = run[:1]
    for digits, (start, end) in run[1:]:
        if groups[-1][1][1] == start:
            groups[-1] = groups[-1][0] + digits, (groups[-1][1][0], end)
        else:
            groups.append((digits, (start, end)))
    return groups[:MAX_GROUPS]


def _phone(text: str, language: Language, rules: Cues, asked: bool) -> tuple[str, Span] | None:
    """A run of digits may take in a door number or a postcode at either end, but only across a pause."""
    ranked = []
    # The 三 of 张三13800138000 is no digit, and the dots of 202.555.0143 are no decimal points.
    text = _DOTTED.sub(r"\1-\2-", _SPELT_BEFORE.sub("_", text))
    for groups in map(_groups, digit_runs(text, language)):
        for first, last in combinations(range(len(groups) + 1), 2):
            start, end = groups[first][1][0], groups[last - 1][1][1]
            lead = re.search(r"(\+ ?)?\(?$", text[:start])
            digits = ("+" if lead and lead[1] else "") + "".join(part for part, _ in groups[first:last])
            span, entire = (lead.start() if lead else start, end), last - first == len(groups)
            labelled = any(
                rules["link"].fullmatch(text, m.end(), span[0]) for m in rules["phone_label"].finditer(text, 0, start)
            )
            rest = text[:start] + text[end:]
            # What is cut off must belong to something else; otherwise it is a digit too many.
            if rules["whole_phone"].fullmatch(digits) and (entire or _is_place(text, language)):
                ranked.append((2, labelled, "," not in text[start:end], entire, -start, digits, span))
            elif entire and (labelled or (asked and not _is_place(rest, language) and not has_door(text, language))):
                ranked.append((1, labelled, True, True, len(digits), digits, span))
            elif len(digits) >= MIN_BROKEN_PHONE and not re.search(r",|^\d{5}-\d{4}$", text[start:end]):
                ranked.append((0, labelled, True, entire, len(digits), digits, span))
    return max(ranked)[-2:] if ranked else None


def _trimmed(text: str, rules: Cues) -> str:
    for match in reversed(list(rules["filler"].finditer(text.lower()))):
        text = text[: match.start()] + text[match.end() :]
    return text.strip()


def _as_name(text: str, language: Language, rules: Cues, labelled: bool = False) -> str:
    name = rules["name_end"].sub("", _trimmed(text, rules))
    fits = rules["name"].fullmatch(name.lower()) and not rules["not_name"].search(name.lower())
    return name if fits and (labelled or len(name) < 4 or not _is_place(name, language)) else ""


def _split(text: str, language: Language, rules: Cues, labelled: bool) -> tuple[str, str]:
    """A stretch of words as a name and an address; either may be empty."""
    text = _trimmed(text, rules)
    folded = text.lower()
    starts = [match.start() for match in _PAUSE.finditer(folded)][:1]
    first = places.chinese_places().search(folded) if language == "zh" else rules["door"].search(folded)
    for cut in sorted([*starts, *([first.start()] if first else [])]):
        head, rest = text[:cut], _trimmed(text[cut:], rules)
        name = _as_name(head, language, rules, labelled)
        if name and (labelled or (not _is_place(name, language) and has_door(rest, language))):
            return name, rest if _is_place(rest, language) else ""
    if labelled or not _is_place(text, language):
        return _as_name(text, language, rules, labelled), ""
    if tail := rules["name_at_end"].search(folded):
        return _as_name(text[tail.start() :], language, rules, True), _trimmed(text[: tail.start()], rules)
    for pause in list(_PAUSE.finditer(folded))[-1:]:
        head, name = text[: pause.start()], _as_name(text[pause.end() :], language, rules)
        if name and rules["ends_address"].search(head.lower()) and rules["name_after_pause"].match(name.lower()):
            return name, _trimmed(head, rules)
    return "", text


def hear(text: str, language: Language, asked: str = "") -> Heard:
    """`asked` is the field that we have just asked for, which bare words or digits are then taken to be."""
    written, rules = as_written(text[:MAX_TEXT]).replace("\n", ","), cues(language, "addresses")
    folded = fold(written)
    written = written if len(written) == len(folded) else folded
    phone = _phone(folded, language, rules, asked == "phone")
    marks = [(*phone[1], "")] if phone else []
    for name in FIELDS:
        hints = rules["name_hint"].finditer(folded) if name == "name" and (asked or phone) else ()
        for label in (*rules[f"{name}_label"].finditer(folded), *hints):
            link = rules["link"].match(folded, label.end())
            marks.append((label.start(), link.end() if link else label.end(), name))
    marks.sort()
    found = {"name": "", "address": ""}
    for (_, start, label), (end, _, _) in zip([(0, 0, ""), *marks], [*marks, (len(folded), 0, "")], strict=True):
        name, address = _split(written[start:end], language, rules, label == "name")
        if name and not address and _continues(found["address"], label, asked, len(marks)):
            name, address = "", name
        if name and (label == "name" or not found["name"]):
            found["name"] = name
        if address:
            found["address"] = joined(found["address"], address, language)
    labelled = tuple(label for _, _, label in marks if label)
    if not (phone or found["address"] or "name" in labelled or asked in ("name", "address")):
        found["name"] = ""
    return Heard(found["address"], found["name"], phone[0] if phone else "", labelled)


def _continues(address: str, label: str, asked: str, marks: int) -> bool:
    """Whether bare words are the town that we asked for."""
    return asked == "area" and not address and label != "name" and marks <= (label == "address")


def joined(first: str, second: str, language: Language) -> str:
    return ("" if language == "zh" else ", ").join(filter(None, (first, second)))


def swapped(address: str, text: str, language: Language, besides: Sequence[str] = ()) -> str | None:
    """The address after a correction such as 不是100号，是102号, unless what is corrected is one of `besides`."""
    written = as_written(text[:MAX_TEXT])
    rules = cues(language, "addresses")
    if (match := rules["renumber"].search(fold(written))) and match["number"] not in besides:
        changed, count = re.subn(f"[0-9]+(?={re.escape(match['kind'])})", match["number"], address, flags=re.IGNORECASE)
        return changed if count == 1 else None
    match = rules["swap"].search(fold(written))
    if not match:
        return None
    old, new = (written[slice(*match.span(n if match[n] else f"{n}2"))].strip() for n in ("old", "new"))
    if len(old) < 2 or fold(old) in map(fold, besides):
        return None
    changed, count = re.subn(f"(?<![0-9]){re.escape(old)}(?![0-9])", lambda _: new, address, flags=re.IGNORECASE)
    return changed if count == 1 else None
