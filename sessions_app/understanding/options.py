"""Hears colours and sizes, and matches what a shopper says to the options that a product comes in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import Span, bounded, overlap, refusal, spot
from voiceshop.core import numbers
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import HAN, fold

Kind = Literal["colour", "size"]
_FIGURES = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_PARTS = re.compile(f"[a-z]{{3,}}|(?=([{HAN}]{{2}}))")


@dataclass(frozen=True, slots=True)
class Mention:
    """A colour or a size in a sentence, whatever the catalog holds."""

    kind: Kind
    key: str  # "black", "xl", "42.5"
    said: str
    span: Span
    refused: bool


@dataclass(frozen=True)
class Choice:
    """Each field is keyed by the option's name."""

    values: dict[str, str] = field(default_factory=dict)
    several: dict[str, list[str]] = field(default_factory=dict)  # the words fit more than one value
    refused: dict[str, list[str]] = field(default_factory=dict)
    missing: dict[str, str] = field(default_factory=dict)  # a colour or size, as said, that is not offered


@cache
def _words(language: Language, table: str) -> tuple[re.Pattern[str], dict[str, str]]:
    rows = read_yaml("sessions_app.understanding", f"rules/{language}/options.yaml")[table]
    keys = {word.strip(): key for key, words in rows.items() for word in words.split(",")}
    return re.compile(bounded(keys)), keys


def _listed(table: str, text: str, language: Language) -> Iterator[tuple[str, Span]]:
    pattern, keys = _words(language, table)
    return ((keys[match[0]], match.span()) for match in pattern.finditer(text))


@lru_cache(maxsize=4096)
def kind_of(name: str) -> Kind | None:
    """Whether an option's name, in any language, is a colour's or a size's."""
    found = {key for language in LANGUAGES for key, _ in _listed("names", fold(name), language)}
    return "colour" if "colour" in found else "size" if found else None


@lru_cache(maxsize=20_000)
def keys_of(value: str, kind: Kind) -> frozenset[str]:
    """The colours or sizes that a catalog's value stands for: 曜夜黑 is black, "US 10" is 10, X-Large is xl."""
    folded = fold(value)
    table = "shades" if kind == "colour" else "size_values"
    named = {key for language in LANGUAGES for key, _ in _listed(table, folded, language)}
    if kind == "colour":
        return frozenset(named | {key for language in LANGUAGES for key, _ in _listed("colours", folded, language)})
    return frozenset(named | {f"{float(figure):g}" for figure in _FIGURES.findall(folded)})


def _sizes(text: str, language: Language, expected: bool) -> Iterator[tuple[str, Span]]:
    rules = cues(language, "pointing")

    def cued(start: int, end: int) -> Span | None:
        begins, ends = rules.before("size", text, start), rules.after("size", text, end)
        return None if begins is None and ends is None else (start if begins is None else begins, ends or end)

    def hinted(start: int, end: int) -> bool:
        return expected or (
            rules.before("size_hint", text, start) is not None and rules.after("name_end", text, end) is not None
        )

    plain = list(_listed("sizes", text, language))
    yield from ((key, cued(*span) or span) for key, span in plain)
    for key, span in _listed("cued_sizes", text, language):
        lettered = rules.before("lettered", text, span[0]) is not None
        whole = cued(*span) or (span if lettered or hinted(*span) else None)
        if whole and not any(overlap(span, other) for _, other in plain):
            yield key, whole
    for number in numbers.find(text, language):
        start, end = number.start, number.end
        half = rules.after("half", text, end)
        whole = cued(start, half or end)
        if half and not whole and rules.after("size", text, end):
            whole = start, half
        counting = rules.before("counted", text, start) is not None or rules.after("counted", text, half or end)
        if not whole and not counting and hinted(start, half or end):
            whole = start, half or end
        if whole and number.value < 200 and not any(overlap(whole, other) for _, other in plain):
            yield f"{float(number.value) + (0.5 if half else 0):g}", whole


def mentions(text: str, language: Language, *, expected: Kind | None = None) -> list[Mention]:
    """The colours and sizes in folded text. With `expected` we have just asked for one, so "42" or 黑 will do."""
    rules = cues(language, "pointing")
    found: list[tuple[Kind, str, Span]] = [
        ("colour", key, span)
        for key, span in _listed("colours", text, language)
        if not rules["colourless"].match(text, span[0])
    ]
    if not found and expected == "colour":
        found += [("colour", *hit) for hit in _listed("shades", text, language)]
    found += [("size", *hit) for hit in _sizes(text, language, expected == "size")]
    return [
        Mention(kind, key, text[span[0] : span[1]].strip(), refused or span, bool(refused))
        for kind, key, span in sorted(found, key=lambda hit: hit[2])
        for refused in [refusal(text, span, language)]
    ]


def _outright(text: str, values: Sequence[str]) -> list[tuple[list[str], Span]]:
    """Values that are said in full. Bare numbers and letters need more than that to count."""
    spans = {value: spot(fold(value).strip(), text) for value in values if not _is_bare(fold(value))}
    found = {value: span for value, span in spans.items() if span}
    return [
        ([value], span)
        for value, span in found.items()
        if not any(overlap(span, other) and other[1] - other[0] > span[1] - span[0] for other in found.values())
    ]


def _is_bare(value: str) -> bool:
    return len(value.strip()) < 2 or _FIGURES.fullmatch(value.strip()) is not None


def _partly(text: str, values: Sequence[str], language: Language, asked: bool) -> list[tuple[list[str], Span]]:
    """Values told apart by one word or number: 标准 for 标准版, "256" for 256GB, 一米八 for 1.8米."""
    rules, found = cues(language, "pointing"), []
    for number in numbers.find(text, language):
        pointed = number.value <= 24 and rules.before("counted", text, number.start) is not None
        counted = pointed or rules.after("counted", text, number.end)
        tenths = rules["tenths_after"].match(text, number.end)
        amount = float(number.value) + (float(numbers.parse(tenths[1], language) or 0) / 10 if tenths else 0)
        fitting = [value for value in values if f"{amount:g}" in keys_of(value, "size")]
        if fitting and not counted and (asked or tenths or amount > 24 or amount % 1):
            found.append((fitting, (number.start, tenths.end() if tenths else number.end)))
    parts = {value: {match[0] or match[1] for match in _PARTS.finditer(fold(value))} for value in values}
    for part in sorted(set[str]().union(*parts.values())):
        fitting = [value for value in values if part in parts[value]]
        if len(fitting) < len(values) and part in text and (span := spot(part, text)):
            found.append((fitting, span))
    return found


def _by_place(text: str, values: Sequence[str], language: Language) -> list[tuple[list[str], Span]]:
    rules = cues(language, "pointing")
    ends = (("first_value", values[0]), ("last_value", values[-1]))
    return [([value], match.span()) for name, value in ends if (match := rules[name].search(text))]


def choose(text: str, language: Language, options: Mapping[str, Sequence[str]], asked: str = "") -> Choice:
    """What the words pick among `options`. `asked` names the option that we have just asked about."""
    text, choice = fold(text), Choice()
    for name, values in options.items():
        kind = kind_of(name)
        lone = not cues(language, "pointing")["filler"].sub("", text).strip(" .0123456789smlx")
        heard = mentions(text, language, expected=kind if name == asked or lone else None)
        if kind == "size" and heard and all(mention.kind == "colour" for mention in heard):
            # Beside a colour, "large" is a size, though "two" is none.
            heard = [m for m in mentions(text, language, expected=kind) if m.key.isalpha() and len(m.said) > 1]
        heard = [mention for mention in heard if kind in (mention.kind, None)]
        longer = [mention.said for mention in heard if mention.kind == "size"]  # "extra large" is not Large
        hits = [hit for hit in _outright(text, values) if not any(text[slice(*hit[1])] in said for said in longer)]
        for mention in heard:
            if any(overlap(mention.span, span) for _, span in hits):
                continue
            if fitting := [value for value in values if mention.key in keys_of(value, mention.kind)]:
                hits.append((fitting, mention.span))
            elif kind and not mention.refused:
                bare = mention.kind == "size" and mention.said.isascii()  # 4 for "in a size four"
                choice.missing[name] = mention.key.upper() if bare else mention.said
        if not hits and name not in choice.missing:
            hits = _partly(text, values, language, name == asked)
        if not hits and name == asked and values:
            hits = _by_place(text, values, language)
        refusals = [mention.span for mention in heard if mention.refused]
        for fitting, span in sorted(hits, key=lambda hit: hit[1]):
            if refusal(text, span, language) or span in refusals:
                choice.refused.setdefault(name, []).extend(fitting)
            else:  # later words correct earlier ones
                choice.several[name] = fitting
                choice.missing.pop(name, None)
        if name == asked and name in choice.refused and name not in choice.several and name not in choice.missing:
            choice.several[name] = [value for value in values if value not in choice.refused[name]]
        if len(choice.several.get(name, ())) == 1:
            choice.values[name] = choice.several.pop(name)[0]
    return choice


@lru_cache(maxsize=4096)
def colours_in(title: str) -> frozenset[str]:
    """Only colour words count in a title, where a lone 金 or 白 is usually part of something else."""
    return frozenset(key for language in LANGUAGES for key, _ in _listed("colours", fold(title), language))


def words_for(colour: str, language: Language) -> list[str]:
    return [word for word, key in _words(language, "colours")[1].items() if key == colour]
