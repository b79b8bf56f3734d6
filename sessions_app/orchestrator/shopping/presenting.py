"""Words a list of recommendations, short enough to listen to; the cards carry the rest."""

import re
from collections.abc import Sequence
from itertools import product, takewhile

from catalog.cards import card
from catalog.language import nouns
from catalog.language.things import own_part
from catalog.listings import Listing
from catalog.search import Hit, thing_named
from sessions_app.orchestrator.reply import Brief, Reply
from sessions_app.orchestrator.shopping import reasons
from sessions_app.orchestrator.shopping.finding import SHOWN
from sessions_app.orchestrator.shopping.needs import Browsing
from sessions_app.orchestrator.shopping.showing import price_of, show
from sessions_app.orchestrator.shopping.tailoring import tailored
from sessions_app.orchestrator.state import Card
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts
from sessions_app.understanding.intents import Intent
from voiceshop.core.text import HAN, has_han

LONGEST = 14.5  # seconds
MAX_SEEN = 120
# Seconds that the default voices take over a character, a digit, a Latin letter and a pause.
_PACE = ((re.compile(f"[{HAN}]"), 0.2), (re.compile(r"\d"), 0.33), (re.compile("[A-Za-z]"), 0.095))
_MARK = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{0,6} ?[0-9][0-9.]{0,4}[A-Za-z]{0,3}(?![A-Za-z0-9])")
_PAUSE = re.compile(r"[，。？；：]|[,.?;:](?!\d)"), 0.22


def seconds(sentences: Sequence[str]) -> float:
    text = " ".join(sentences)
    return sum(len(pattern.findall(text)) * pace for pattern, pace in (*_PACE, _PAUSE))


def distinct(hits: Sequence[Hit], *, varied: bool = False) -> list[Hit]:
    """The first few, passing over repeats of one title or, with `varied`, of one category."""
    first: dict[str, Hit] = {}
    for hit in hits:
        first.setdefault(hit.product.title, hit)
    kinds = {hit.product.category: hit.product.pk for hit in reversed(first.values())}
    return sorted(first.values(), key=lambda hit: varied and hit.product.pk not in kinds.values())[:SHOWN]


def _tell_apart(cards: Sequence[Card]) -> None:
    """Where short names are the same, each takes a model number or a measure that only its own title has."""
    names = [each["name"] for each in cards]
    for each in cards:
        if names.count(each["name"]) > 1:
            others = " ".join(other["title"] for other in cards if other is not each)
            own = [mark.strip() for mark in _MARK.findall(each["title"]) if mark not in others]
            each["name"] = " ".join([each["name"], *own[:1]])


def _unbranded(shown: Card) -> str:
    rest = str(shown["name"]).removeprefix(shown["brand"]).strip()
    return rest if len(rest) > 3 and not rest[0].isdigit() else str(shown["name"])


def _elided(names: Sequence[str]) -> list[str]:
    """Words that end the first name are said once: Steady Running Shoes, Feather, Drift."""

    def own(words: list[str]) -> str:
        endings = zip(names[0].split()[:0:-1], words[:0:-1], strict=False)
        return " ".join(words[: len(words) - len(list(takewhile(lambda pair: pair[0] == pair[1], endings)))])

    return [names[0], *(own(name.split()) for name in names[1:])]


def everyday(name: str) -> str:
    """The maker, the model and the noun, which is how people say a long name: Sony WH-1000XM4 Headphones."""
    words = [] if has_han(name) else name[: len(own_part(name.lower()))].split()
    if len(words) < 4:
        return name
    noun = thing_named(" ".join(word for word in words if not word[0].isdigit()))
    end = max((at for at, word in enumerate(words) if word.lower() == noun), default=0)
    start = end - nouns.is_listed(words[end - 1].lower())  # a coffee maker is no maker
    opening = 3 if any(map(str.isdigit, words[2])) else 2
    return " ".join(words[:opening] + words[start : end + 1]) if start >= opening else name


def _lines(turn: Turn, cards: Sequence[Card], names: Sequence[str], why: Sequence[str]) -> list[str]:
    lines = []
    for place, (each, name, reason) in enumerate(zip(cards, names, why, strict=False), 1):
        key = f"recommend.place.{place}" if len(cards) > 1 else "recommend.place.only"
        line = turn.say(key, name=name, price=turn.money(price_of(each)))
        lines.append(turn.say("recommend.line_with_reason" if reason else "recommend.line", line=line, reason=reason))
    return lines + ([turn.say("recommend.on_screen")] if len(lines) < len(cards) else [])


def read_out(turn: Turn, cards: Sequence[Card], why: Sequence[str], opening: Sequence[str], closing: str) -> list[str]:
    """Until it is short enough, names are cut, then reasons are left out from the last one, then products."""
    names, short = [each["name"] for each in cards], [_unbranded(each) for each in cards]
    plain = [*map(everyday, names)]
    shorter = (plain, _elided(plain), short, _elided(short), _elided([*map(everyday, short)]))
    namings = [names, *(way for way in shorter if len(set(way)) == len(way))]
    ways = [[*why[:kept], *[""] * (len(cards) - kept)] for kept in range(len(cards), -1, -1)]
    ways += [[""] * kept for kept in range(len(cards) - 1, 0, -1)]
    for way, naming in product(ways, namings):
        sentences = [*opening, *_lines(turn, cards, naming, way), *filter(None, [closing])]
        if seconds(sentences) <= LONGEST:
            break
    return sentences


def brief(listings: Sequence[Listing]) -> Brief:
    products = [
        {
            "sku": one.shown.sku,
            "facts": facts.attributes(one.product),
            "description": facts.description(one.product, 400),
        }
        for one in listings
    ]
    return Brief("reply", {"products": products})


def present(turn: Turn, hits: Sequence[Hit], *opening: str, closing: str = "", reword: bool = True) -> Reply:
    """An agent may `reword` the list only where no sentence after the first has to be said as it stands."""
    browsing = turn.state.of(Browsing)
    need = browsing.need
    hits, note = tailored(turn, need, hits)
    hits = distinct(hits, varied=need.empty)
    why = reasons.from_catalog(turn, need, hits)
    cards = [
        card(turn.merchant, hit.listing, reason or reasons.fallback(turn, need, hit))
        for hit, reason in zip(hits, why, strict=True)
    ]
    _tell_apart(cards)
    show(turn, cards)
    browsing.seen = list(dict.fromkeys([*browsing.seen, *(hit.product.pk for hit in hits)]))[-MAX_SEEN:]
    opening = opening or (turn.say("recommend.found" if len(cards) > 1 else "recommend.found_one"),)
    opening = (*opening, *([note] if note and note != browsing.noted else ()))
    browsing.noted = note
    taps = ["buy_first", "compare", "cheaper", "more"] if len(cards) > 1 else ["buy_it", "details", "more"]
    return Reply(
        read_out(turn, cards, why, opening, closing),
        Intent.RECOMMEND,
        cards=cards,
        suggestions=[turn.say(f"recommend.tap.{name}") for name in taps],
        brief=brief([hit.listing for hit in hits]) if reword and len(opening) == 1 and not closing else None,
    )
