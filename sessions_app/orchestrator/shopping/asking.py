"""Tells, by what is on show and what was said before, that a turn is about one product and is no new search."""

from catalog.vocabulary import vocabulary
from sessions_app.orchestrator.shopping import naming, showing
from sessions_app.orchestrator.shopping.claiming import CERTAIN
from sessions_app.orchestrator.shopping.needs import Browsing
from sessions_app.orchestrator.shopping.recommending import wish_of
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Topic


def again(turn: Turn) -> bool:
    """Straight after an answer, "and the Bose?" puts the same question about another product."""
    asked_in, same = turn.state.of(Browsing).question[0], cues(turn.language, "needs")["same_question"]
    return bool(asked_in and asked_in == turn.number - 1 and same.search(turn.folded))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def names_a_measure(turn: Turn, rest: str) -> bool:
    """In 容量多大 the word is what is asked about, though one product on show is called 大容量."""
    return facts.is_measure(_letters(turn.folded).replace(_letters(rest), ""), turn.language)


def about_it(turn: Turn) -> bool:
    """A question that names no product: 有什么颜色, "is there a size 10?"."""
    rules, wish, focus = cues(turn.language, "questions"), wish_of(turn), showing.in_focus(turn)
    if wish.asks or wish.goods or wish.budget or wish.brands:
        return False
    if not wish.content and any(rules[ask].search(turn.folded) for ask in ("colours", "sizes", "stock")):
        return True
    measure = cues(turn.language, "needs")["same_question"].sub("", turn.folded)
    if measure != turn.folded and facts.is_measure(_letters(measure), turn.language):  # 续航呢
        return True
    if not focus or not rules["question"].search(turn.folded):
        return False
    if wish.options and not wish.content:
        sought = turn.state.of(Browsing).need.options
        instead = cues(turn.language, "needs")["same_question"].search(turn.folded)
        return not any(mention.refused or (instead and mention.kind in sought) for mention in wish.options)
    others = cues(turn.language, "needs")["others"].search(turn.folded)
    return bool(facts.aspects(turn.folded, turn.language)) and not others and turn.guess.topic != Topic.OUT_OF_SCOPE


def about_one_of_ours(turn: Turn) -> bool:
    """ "What's in the club sandwich?" sounds off-topic, and "is the belt on sale?" like a question about offers."""
    guess, rules = turn.guess, cues(turn.language, "questions")
    astray = guess.topic == Topic.OUT_OF_SCOPE and guess.confidence < CERTAIN
    if not (astray or (guess.topic == Topic.OFFERS and rules["price"].search(turn.folded))):
        return False
    if not rules["about_the"].search(turn.folded) or cues(turn.language, "needs")["trivia"].search(turn.folded):
        return False
    return vocabulary(turn.merchant).names.sells(naming.name_in(turn, turn.text)[1].thing)


def singles_out(turn: Turn) -> bool:
    """A brand, a kind or a quality alone asks for all such products, though one on show may bear the word."""
    if cues(turn.language, "pointing")["pointed"].search(turn.folded) or again(turn):
        return True
    said, rules = wish_of(turn), cues(turn.language, "needs")
    if rules["others"].search(turn.folded) or rules["shopping"].search(turn.folded) or not said.content:
        return False
    if said.plain and said.label == turn.state.of(Browsing).need.label:
        return False
    return (
        turn.guess.topic == Topic.SELECT
        or len(said.content) > 1
        or not (said.goods or turn.guess.topic == Topic.REFINE)
    )


def for_other_options(turn: Turn) -> bool:
    """ "Any other colours?" sounds like a request for more products, and "what colour" like having no preference."""
    asks = cues(turn.language, "pointing")["asking"].match(turn.folded)
    if not (turn.guess.topic == Topic.MORE or (asks and turn.guess.topic == Topic.NO_PREFERENCE)):
        return False
    return any(cues(turn.language, "questions")[ask].search(turn.folded) for ask in ("colours", "sizes"))
