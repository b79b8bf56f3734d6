"""Reads what a catalog says about a product, and finds the part of it that bears on a question."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from catalog.language.terms import stem
from catalog.models import Product
from sessions_app.understanding.cues import cues
from sessions_app.understanding.phrasing import phrases
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold, has_han

MAX_DESCRIPTION = 3000  # characters read
PRAISE_FROM = 700  # characters
LONGEST_PRAISE = {"zh": 24, "en": 110}
_PAIR = re.compile(r"(?:^|[;；\n])\s*([^\W\d][\w /]{0,19}?)\s*[:：]\s*([^;；\n]{1,120})")
_SENTENCE_END = re.compile(r"[。！？；;\n•]|[.!?](?:\s+|$)")
_ABLE = re.compile(r"(?<=[a-z]{4})able\b")  # "does it fold" is answered by "foldable"
_MEASURE = re.compile(r"([0-9]+(?:\.[0-9]+)?) ?([^\W\d]*)")


@dataclass(frozen=True)
class Aspect:
    """Something that shoppers ask about, such as weight. rules/LANGUAGE/facts.yaml explains the fields."""

    label: str
    asked: re.Pattern[str]
    named: re.Pattern[str]
    said: re.Pattern[str]
    measure: re.Pattern[str]
    more: re.Pattern[str]
    less: re.Pattern[str]


@dataclass(frozen=True)
class Evidence:
    text: str
    name: str = ""  # an attribute's; empty for words of the description or title
    in_title: bool = False


@cache
def _aspects(language: Language) -> list[Aspect]:
    rows = read_yaml("sessions_app.understanding", f"rules/{language}/facts.yaml")["aspects"]
    # A direction is the start of a word: "anything" asks for nothing thin.
    fields = dict.fromkeys(("asked", "named", "said", "measure"), "{}") | dict.fromkeys(
        ("more", "less"), "(?<![a-z])(?:{})"
    )
    return [
        Aspect(label, *(re.compile(form.format(row.get(field, "(?!)")), re.I) for field, form in fields.items()))
        for label, row in rows.items()
    ]


def aspects(folded: str, language: Language) -> list[Aspect]:
    return [aspect for aspect in _aspects(language) if aspect.asked.search(folded)]


def is_measure(word: str, language: Language) -> bool:
    """Whether the word is just the name of one: 容量, "storage"."""
    return any(aspect.named.fullmatch(word) for aspect in aspects(word, language))


@lru_cache(maxsize=4096)
def _for_shoppers(copy: str) -> str:
    """Up to the sentence at which a description starts giving orders to an assistant."""
    start = 0
    for end in (*(match.end() for match in _SENTENCE_END.finditer(copy)), len(copy)):
        if any(cues(language, "questions")["addressed"].search(fold(copy[start:end])) for language in LANGUAGES):
            return copy[:start]
        start = end
    return copy


def description(product: Product, length: int = MAX_DESCRIPTION) -> str:
    return _for_shoppers(product.description[:MAX_DESCRIPTION])[:length]


def attributes(product: Product) -> dict[str, str]:
    """The merchant's own, and those written into the description as "name: value"."""
    pairs = {name.strip(): value.strip(" .。") for name, value in _PAIR.findall(description(product))}
    return {name: str(value) for name, value in (product.attributes | pairs | product.attributes).items() if value}


def specifications(product: Product, language: Language) -> dict[str, str]:
    """Attributes, and for a catalog without them the measures in the title, such as 125ml."""
    known = attributes(product)
    for aspect in _aspects(language):
        if not any(map(aspect.named.search, known)) and (match := aspect.measure.search(product.title)):
            known[aspect.label] = match[0]
    return known


def _clauses(copy: str) -> list[str]:
    """Mandarin sentences are chains of clauses that each stand alone; English ones are not."""
    sentences = (part.strip(" ,，-*") for part in _SENTENCE_END.split(_PAIR.sub("\n", copy)))
    parts = (re.split("[，,]| (?![a-zA-Z0-9])", text) if has_han(text) else [text] for text in sentences)
    return [clause.strip() for chain in parts for clause in chain if len(clause.strip()) > 1]


def praise(product: Product, language: Language) -> tuple[str, ...]:
    """The opening parts of a description that are short enough to say. A caveat recommends nothing."""
    return _praise(product.title, description(product, PRAISE_FROM), language)


@lru_cache(maxsize=4096)
def _praise(title: str, copy: str, language: Language) -> tuple[str, ...]:
    caveat, named = cues(language, "questions")["caveat"], terms(fold(title))
    parts = _clauses(copy)[: -1 if len(copy) == PRAISE_FROM else None]
    parts = [text for text in parts if 3 < len(text) <= LONGEST_PRAISE[language] and not caveat.search(text.lower())]
    return tuple(text for text in parts if len(terms(text.lower()) - named) > 1)


def terms(folded: str) -> set[str]:
    """Stems, numbers and pairs of characters: what two texts must share to be about the same thing."""
    stems = map(stem, re.findall(r"[a-z0-9]{2,}", _ABLE.sub("", folded)))
    return {*stems, *re.findall(r"(?=([0-9\u3400-\u9fff][\u3400-\u9fff]))", folded)}


def topic_terms(folded: str, language: Language) -> set[str]:
    """The terms of a question's or a wish's content words. A lone character, such as 轻, is a term too."""
    asking = cues(language, "questions")["asking"].sub("  ", folded)
    said = [asking[slice(*phrase.span)] for phrase in phrases(asking, language)]
    return {term for words in said for term in terms(words) or ({words} if has_han(words) else ())}


@lru_cache(maxsize=8192)
def _terms_in(text: str) -> frozenset[str]:
    folded = fold(text)
    return frozenset(terms(folded) | set(folded))


def shared(wanted: set[str], text: str) -> int:
    return len(wanted & _terms_in(text)) if wanted else 0


def _best(candidates: Iterable[Evidence], wanted: set[str]) -> Evidence | None:
    scored = [(shared(wanted, f"{each.name} {each.text}"), each) for each in candidates]
    score, best = max(scored, key=lambda pair: pair[0], default=(0, None))
    return best if score else None


def evidence(product: Product, folded: str, language: Language) -> list[Evidence]:
    """What answers the question: one finding for each aspect that it asks about, or else the closest words."""
    named = [Evidence(value, name) for name, value in specifications(product, language).items()]
    prose = [Evidence(clause) for clause in _clauses(description(product))]
    wanted = topic_terms(folded, language)
    found = []
    for aspect in aspects(folded, language):
        fitting = [each for each in named if aspect.named.search(each.name)]
        fitting = fitting or [each for each in (*prose, *named) if aspect.said.search(each.text)]
        fitting = fitting or [Evidence(match[0], in_title=True) for match in aspect.said.finditer(product.title)]
        found += [_best(fitting, wanted) or fitting[0]] if fitting else []
    if closest := _best([*named, *prose], wanted - terms(fold(product.category))):
        # "Is it good for beginners?" asks about use, but the sentence on beginners answers it best.
        better = all(shared(wanted, closest.text) > shared(wanted, f"{each.name} {each.text}") for each in found)
        found = [closest, *found[1:]] if better else found
    if not found and wanted:
        title = fold(product.title)
        said = [folded[slice(*phrase.span)] for phrase in phrases(folded, language)]
        found = [Evidence(words, in_title=True) for words in said if len(words) > 1 and words in title][:1]
    return list(dict.fromkeys(found))[:2]


def magnitude(value: str, language: Language) -> tuple[float, str] | None:
    """A measure in its base unit, so that 1.5 kg and 900 g can be compared."""
    match = _MEASURE.search(fold(value))
    if not match:
        return None
    units = read_yaml("sessions_app.understanding", f"rules/{language}/facts.yaml")["units"]
    factor, base = units.get(match[2], (1, match[2]))
    return float(match[1]) * factor, base


def selling_points(product: Product, language: Language) -> list[str]:
    """The measures and qualities that a title names: 125ml, 保湿."""
    found = (rule.search(product.title) for aspect in _aspects(language) for rule in (aspect.said, aspect.measure))
    return list(dict.fromkeys(match[0] for match in found if match and len(match[0]) > 1))
