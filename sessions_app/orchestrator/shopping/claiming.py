"""Tells, by the catalog's own words, that a turn is a request for products when the classifier does not."""

from dataclasses import replace

from catalog.language import nouns
from catalog.vocabulary import vocabulary
from sessions_app.orchestrator.shopping import qualities
from sessions_app.orchestrator.shopping.clarifying import BRANCH_NAME
from sessions_app.orchestrator.shopping.finding import Finder
from sessions_app.orchestrator.shopping.needs import Browsing, Need
from sessions_app.orchestrator.shopping.showing import in_focus, on_show, pointed_at
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import consent, facts
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.wishes import Wish
from voiceshop.core.text import fold

FIRM = 0.6  # a confidence below which another service's claim gives way to the catalog's words
CERTAIN = 0.9
ARTICLE = 3  # characters, with its space
LONG = 24  # characters
IDLE = {Topic.SMALL_TALK, Topic.OUT_OF_SCOPE, Topic.UNCLEAR, Topic.GREETING, Topic.WHO_ARE_YOU}
OWN_BUSINESS = {Intent.ORDER, Intent.LOGISTICS, Intent.REFUND, Intent.HUMAN, Intent.FLIGHT, Intent.MEMORY}


def is_idle(turn: Turn) -> bool:
    """No other service has a claim to the turn."""
    if turn.guess.topic in (Topic.YES, Topic.NO):
        return consent.yes_or_no(turn.text, turn.language) is None
    return not turn.guess.sure or turn.guess.topic in IDLE


def worth_reading(turn: Turn) -> bool:
    guess = turn.guess
    if guess.sure and guess.intent == Intent.RECOMMEND:
        return False
    if cues(turn.language, "needs")["shopping"].search(turn.folded):
        return True
    short = len(turn.text) < LONG
    return is_idle(turn) or guess.confidence < CERTAIN or bool(on_show(turn)) or not short


def _describes(turn: Turn, need: Need, wish: Wish) -> bool:
    """Whether all the words are qualities that some of the things being looked for have: 不粘的."""
    if wish.goods or set(wish.content) != set(wish.qualities) or not on_show(turn):
        return False
    trial = need.model_copy(deep=True)
    trial.take(replace(wish, thing="", label=""))
    hits = Finder(turn, trial).exact()
    return bool(hits) and not qualities.missing(trial, hits, vocabulary(turn.merchant).thesaurus)


def _follows_up(turn: Turn, wish: Wish) -> bool:
    rules, need = cues(turn.language, "needs"), turn.state.of(Browsing).need
    if need.empty or (turn.state.expect and turn.state.expect.again):
        return False
    shopping = is_idle(turn) or turn.guess.intent == Intent.PRODUCT_QUESTION
    if shopping and wish.goods and need.thing in wish.without:
        return True
    if wish.content and is_idle(turn) and rules["interest"].search(turn.folded):
        return True
    if wish.content:
        others = rules["others"].search(turn.folded) and not pointed_at(turn) and not in_focus(turn)
        others = others or not (cues(turn.language, "questions")["question"].search(turn.folded) or pointed_at(turn))
        return bool((is_idle(turn) or (shopping and others)) and _describes(turn, need, wish))
    if wish.asks & {"go_back", "more", "start_over"} and turn.state.branch == BRANCH_NAME:
        return turn.guess.intent != Intent.FAQ
    if turn.guess.topic == Topic.HAGGLE:
        haggling = in_focus(turn) or rules["haggling"].search(turn.folded)
        return "any_price" in wish.asks or ("cheaper" in wish.asks and not haggling)
    return is_idle(turn) and bool(wish.conditions or wish.asks - {"no_preference"})


def _titles(turn: Turn, wish: Wish) -> list[str]:
    need = Need.of(wish)
    need.low = need.high = None
    hits = Finder(turn, need).exact()
    return [fold(f"{hit.product.brand} {hit.product.title} {hit.product.category}") for hit in hits[:5]]


def wants_products(turn: Turn, wish: Wish) -> bool:
    guess, idle = turn.guess, is_idle(turn)
    if _follows_up(turn, wish) or (idle and "browsing" in wish.asks):
        return True
    if guess.confidence < FIRM and cues(turn.language, "needs")["gift"].search(turn.folded):
        return True
    if not (wish.content or wish.brands) or (guess.intent == Intent.CHECKOUT and on_show(turn)):
        return False
    asks = cues(turn.language, "needs")["shopping"].search(turn.folded)
    if not asks and cues(turn.language, "needs")["bought"].search(turn.folded):
        return False
    if wish.detailed and (guess.intent not in OWN_BUSINESS or guess.confidence < FIRM):
        new = not (on_show(turn) and guess.intent in {Intent.PRODUCT_QUESTION, Intent.COMPARE})
        if (wish.budget and (asks or new)) or (asks and new and (idle or guess.confidence < FIRM)):
            return bool(_titles(turn, wish))
    if asks and guess.intent == Intent.FAQ and wish.plain and wish.goods and nouns.is_listed(wish.thing):
        return bool(_titles(turn, wish))
    if not idle and (guess.confidence >= FIRM or guess.intent in {Intent.PRODUCT_QUESTION, Intent.COMPARE}):
        return False
    theirs = guess.intent in OWN_BUSINESS and not (asks and guess.intent == Intent.MEMORY)
    if (asks or wish.budget) and wish.goods and not theirs:
        return bool(idle and nouns.is_listed(wish.thing)) or bool(_titles(turn, wish))
    if not wish.content:
        return idle
    opens = wish.label in turn.folded[: len(wish.label) + ARTICLE]
    if wish.goods and opens and guess.confidence < CERTAIN and not theirs and (idle or wish.label.isascii()):
        return bool(_titles(turn, wish))  # "lights for riding at night"
    # A bare name: the sentence holds nothing that one product's title does not.
    if not (idle or wish.goods or asks) or (
        not wish.goods and not wish.brands and guess.sure and guess.confidence >= CERTAIN
    ):
        return False
    said = facts.terms(" ".join(wish.content)) or set(wish.content)
    bare = len("".join(wish.content)) >= len("".join(filter(str.isalnum, wish.words))) * 0.7
    named = wish.goods and wish.plain and (bool(wish.category) or len(wish.content) == 1)
    return bool(bare or asks) and any(named or facts.shared(said, title) == len(said) for title in _titles(turn, wish))
