"""Looks up the product that a question names, when it is not among those on show."""

from itertools import takewhile

from catalog.listings import Listing
from catalog.search import Filters, search
from catalog.vocabulary import Vocabulary, vocabulary
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts, wishes
from sessions_app.understanding.cues import cues
from sessions_app.understanding.phrasing import Phrase, joined, phrases
from sessions_app.understanding.references import resolve
from sessions_app.understanding.wishes import Wish
from voiceshop.core.text import fold

CONSIDERED = 10
_QUESTIONS = ("price", "stock", "sizes", "colours", "brand", "overview", "comparing", "which", "asking")


def _name_end(phrase: Phrase, known: Vocabulary, *, has_predicate: bool) -> int:
    """A question may run straight on from the name: "is the frying pan dishwasher safe"."""
    words, end = phrase.words, len(phrase.words)
    if not joined(words).isascii():
        return phrase.span[1]
    if sold := [at for at, word in enumerate(words) if known.names.sells(word)]:
        # What follows may still be the name's: a model number, or a word of some title.
        model = takewhile(lambda word: not word.isalpha() or known.names.speller.knows(word), words[sold[-1] + 1 :])
        end = sold[-1] + 1 + len(list(model))
    if has_predicate and end == len(words) > 1:
        end -= 1
    return phrase.span[0] + len(joined(words[:end]))


def name_in(turn: Turn, text: str) -> tuple[str, Wish]:
    """The words of a question up to the end of the thing that it is about, and what they ask for."""
    text, rules, known = fold(text), cues(turn.language, "questions"), vocabulary(turn.merchant)
    predicate = text.rstrip(" ?.!").rpartition(" ")[2] if rules["whether"].match(text) else ""
    for name in _QUESTIONS:
        text = rules[name].sub("  ", text)
    said = [phrase for phrase in phrases(text, turn.language) if phrase.role != "purpose"]
    ends = [
        _name_end(phrase, known, has_predicate=phrase.words[-1] == predicate)
        for phrase in said[: 1 if predicate else 3]
    ]
    for end in ends:
        wish = wishes.read(name := text[said[0].span[0] : end], turn.language, known)
        if wish.goods:
            return name, wish
    name = text[said[0].span[0] : ends[0]] if said else ""
    return name, wishes.read(name, turn.language, known)


def look_up(turn: Turn, name: str, wish: Wish) -> list[Listing]:
    """The products that bear most of the name, sold out or not."""
    if not wish.content and not wish.brands:
        return []
    with turn.tool("search_products"):
        filters = Filters(in_stock=False, brands=wish.brands)
        hits = search(turn.merchant, name, filters, limit=CONSIDERED, said=turn.text)
    named_by = facts.terms(joined(wish.content))
    bearing = [hit for hit in hits if named_by and facts.shared(named_by, hit.product.title) == len(named_by)]
    hits = [hit for hit in hits if hit.fits or (not wish.goods and hit in bearing)]
    for hit in hits:
        if name in (fold(hit.product.title), hit.listing.shown.sku.lower()):
            return [hit.listing]
    cards = [{"title": hit.product.title, "brand": hit.product.brand, "price": 0, "at": hit} for hit in hits]
    if (named := resolve(name, turn.language, cards, loose=True)) and named.how == "name":
        return [each["at"].listing for each in named.cards]
    return [hit.listing for hit in hits] if wish.goods else []
