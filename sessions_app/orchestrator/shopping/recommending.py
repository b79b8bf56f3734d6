"""Takes a wish into the need, and answers with products, a question, or what had to be given up."""

from dataclasses import replace

from catalog.language import nouns
from catalog.language.terms import stem
from catalog.vocabulary import vocabulary
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.shopping import clarifying, qualities
from sessions_app.orchestrator.shopping.clarifying import BRANCH_NAME, MAX_QUESTIONS
from sessions_app.orchestrator.shopping.finding import STRETCH, Finder, Found
from sessions_app.orchestrator.shopping.needs import Browsing, Need
from sessions_app.orchestrator.shopping.presenting import present
from sessions_app.orchestrator.shopping.showing import in_focus, on_show, price_of
from sessions_app.orchestrator.state import Card, Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts, options, wishes
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.phrasing import joined
from sessions_app.understanding.wishes import Wish
from voiceshop.core import numbers
from voiceshop.core.money import rounded

MAX_BARE_SIZE = 48
HALF_SURE = 0.5
CARRIED = {"low", "high", "soft", "plain", "options", "without_colours"}  # past a correction of the thing
_ASKED_BY_TOPIC = {
    Topic.CHEAPER: "cheaper",
    Topic.BETTER: "better",
    Topic.MORE: "more",
    Topic.START_OVER: "start_over",
    Topic.NO_PREFERENCE: "no_preference",
}


def wish_of(turn: Turn, text: str = "", asked: str = "") -> Wish:
    """The wish in the turn's words, or in `text`, with what the classifier hears in them besides."""
    text = text or turn.text
    anew = turn.guess.topic == Topic.FIND_PRODUCT and not cues(turn.language, "needs")["elliptic"].match(turn.folded)
    following = not turn.state.of(Browsing).need.empty and not anew
    sized = any(options.kind_of(name) == "size" for each in on_show(turn) for name in each.get("options", ()))
    small = all(number.value <= MAX_BARE_SIZE for number in numbers.find(text, turn.language)) if sized else False
    if small and not asked and len(text.split()) < 4 and text.isascii():
        asked = "size"
    elif not asked and turn.state.of(Browsing).need.high and turn.guess.topic == Topic.REFINE and not sized:
        asked = "budget"  # "ok, fifty"
    wish = wishes.read(text, turn.language, vocabulary(turn.merchant), following=following, asked=asked)
    ask = _ASKED_BY_TOPIC.get(turn.guess.topic)
    if not ask or wish.conditions or wish.goods or wish.category or facts.aspects(wish.words, turn.language):
        return wish
    if wish.asks and ask != "no_preference" and wish.qualities:
        return wish
    if wish.content and not wish.asks and turn.guess.confidence < HALF_SURE:  # "something to charge my phone"
        return wish
    return replace(wish, asks=wish.asks or frozenset({ask}), words="", content=(), qualities=(), thing="", label="")


def _names_new_thing(turn: Turn, wish: Wish) -> bool:
    """Among follow-ups, a noun that is not known as goods is a new thing only when it is plainly asked for."""
    rules = cues(turn.language, "needs")
    asked_for = rules["shopping"].search(turn.folded) or rules["countable"].search(turn.folded) or not on_show(turn)
    return wish.goods or bool(wish.thing and asked_for and turn.guess.topic == Topic.FIND_PRODUCT)


def _narrows(need: Need, wish: Wish) -> bool:
    """跑鞋 after 鞋, or the same thing again."""
    if wish.thing.isascii():
        qualifiers = [set(label.split()[:-1]) for label in (need.label, wish.label)]
        return stem(wish.thing) == stem(need.thing) and (qualifiers[0] <= qualifiers[1] or not qualifiers[1])
    return wish.thing.endswith(nouns.root(need.thing))


def absorb(turn: Turn, wish: Wish, *, answering: bool = False) -> None:
    """Carries the need over, corrects it, or starts a new one."""
    browsing = turn.state.of(Browsing)
    rules, before = cues(turn.language, "needs"), browsing.need
    errand = not wish.goods and (rules["errand"].search(turn.folded) or rules["new_gift"].search(turn.folded))
    past_brand = wish.goods and before.brands and not before.label and rules["shopping"].search(turn.folded)
    if (errand or past_brand) and not before.empty:
        browsing.need, browsing.seen = Need(), []
    need = browsing.need
    if not need.empty and not (wish.category or wish.detailed) and not _names_new_thing(turn, wish):
        said = (wish.thing,) if len(wish.thing) > 1 and wish.thing not in need.label else ()
        wish = replace(wish, thing="", label="", qualities=(*wish.qualities, *said))
    named = bool(wish.thing or wish.category)
    if wish.detailed or (named and (need.thing or need.category) and not (need.thing and _narrows(need, wish))):
        refuses_it = any(need.thing and need.thing in word for word in wish.without)
        correcting = rules["correcting"].search(turn.folded)
        corrects = answering or refuses_it or correcting or (need.category and not wish.category)
        kept = CARRIED if corrects and not wish.detailed else set()
        browsing.need, browsing.seen = Need(**need.model_dump(include=kept)), []
        browsing.asked = browsing.asked if answering else []
        wish = replace(wish, without=tuple(word for word in wish.without if not need.thing or need.thing not in word))
    elif wish.thing and len(wish.label) < len(need.label):
        wish = replace(wish, thing=need.thing, label=need.label)
    browsing.need.take(wish)
    turn.state.slots = browsing.need.slots()


def start_over(turn: Turn) -> None:
    turn.state.reset(Browsing)
    turn.state.shown, turn.state.focus, turn.state.slots = [], None, {}


def _wanted(turn: Turn, need: Need) -> str:
    return joined([*need.brands[:1], need.label]).strip() or turn.say("recommend.such_things")


def _nothing(turn: Turn, need: Need, found: Found) -> Reply:
    thing = _wanted(turn, need)
    if found.nearest:
        price, key = turn.money(found.nearest.listing.shown.price), "too_dear" if need.high else "too_cheap"
        said = [turn.say("recommend.none_in_budget"), turn.say(f"recommend.{key}", thing=thing, price=price)]
        return Reply(said, Intent.RECOMMEND, expect=Expect(branch=BRANCH_NAME, what="any_price", shape="short"))
    if found.refused:
        return Reply([turn.say("recommend.all_refused")], Intent.RECOMMEND)
    turn.state.shown, turn.state.focus = [], None
    turn.state.of(Browsing).need = Need()
    aisles = clarifying.aisles(turn)
    said = [turn.say("recommend.sold_out" if found.sold_out else "recommend.unsold", thing=thing)]
    said.append(turn.say("recommend.we_have", choices=turn.listed(aisles)) if aisles else turn.say("recommend.else"))
    expect = Expect(branch=BRANCH_NAME, what="aisle", data={"choices": aisles, "attribute": ""})
    return Reply(said, Intent.RECOMMEND, expect=expect, suggestions=aisles, unsold=need.label or need.text)


def _relaxed(turn: Turn, need: Need, found: Found) -> Reply:
    if not found.hits:
        return _nothing(turn, need, found)
    below = need.low and all(hit.listing.shown.price < need.low for hit in found.hits)
    edge = need.high * STRETCH if need.high and not below else (need.low or STRETCH) / STRETCH
    key = "floor" if found.relaxed == "budget" and (below or not need.high) else found.relaxed
    asked = [
        turn.say("product.size", size=value.upper()) if kind == "size" else words
        for kind, (value, words) in need.options.items()
    ]
    said = turn.say(
        f"recommend.relaxed.{'category_in_budget' if found.nearest else key}",
        thing=need.label,
        price=turn.money(rounded(edge, turn.merchant.currency)),
        brand=turn.listed(need.brands),
        options=turn.listed([*asked, *need.attributes.values()]),
    )
    unsold = need.label if found.relaxed == "category" and not found.nearest else ""
    reply = present(turn, found.hits, said, reword=False)
    return replace(reply, unsold=unsold, extras={"relaxed": found.relaxed})


def recommend(turn: Turn, *, may_ask: bool = True) -> Reply:
    browsing = turn.state.of(Browsing)
    need, finder = browsing.need, Finder(turn, browsing.need)
    may_ask = may_ask and len(browsing.asked) < MAX_QUESTIONS
    if need.empty and may_ask and not need.order:
        return clarifying.ask(turn, clarifying.about_aisle(turn))
    hits = finder.exact()
    if not hits and (need.below or need.above):
        need.below = need.above = None  # an earlier "cheaper" gives way to what is said now
        hits = finder.exact()
    if not hits and may_ask and not (need.thing or need.brands or need.category):
        if need.words and (need.high or need.low) and (found := finder.relaxed()).hits:
            return _relaxed(turn, need, found)
        sought = need.qualities or cues(turn.language, "needs")["errand"].search(turn.folded)
        need.words, need.qualities = [], []
        return clarifying.ask(
            turn, clarifying.about_aisle(turn), turn.say("recommend.nothing_for_it") if sought else ""
        )
    if not hits:
        return _relaxed(turn, need, finder.relaxed())
    if may_ask and (use := clarifying.remembered_use(turn, hits)):
        need.words, need.plain = [*need.words, use], False
        return present(turn, finder.exact() or hits, turn.say("recommend.remembered.use", use=use), reword=False)
    if may_ask and (question := clarifying.question(turn, hits)):
        return clarifying.ask(turn, question)
    missing = qualities.missing(need, hits, vocabulary(turn.merchant).thesaurus)
    if missing and (gone := finder.sold_out(need.latest or need.qualities)):
        said = turn.say("recommend.relaxed.sold_out", name=gone.product.spoken_name)
        return replace(present(turn, hits, said, reword=False), extras={"relaxed": "words"})
    # With no thing named, the words describe a need, which a fitting product may put otherwise.
    if (need.label or need.brands) and (unmet := qualities.worth_admitting(missing, hits, turn.language)):
        said = turn.say("recommend.relaxed.words", words=joined(unmet))
        reply = present(turn, hits, said, reword=False)
        return replace(reply, unsold=joined([*unmet, need.thing]), extras={"relaxed": "words"})
    if may_ask and clarifying.budget_would_help(turn, hits):
        browsing.asked.append("budget")
        reply = present(turn, hits, closing=turn.say("recommend.ask.budget"))
        return replace(reply, expect=Expect(branch=BRANCH_NAME, what="budget"))
    if not need.label and cues(turn.language, "needs")["errand"].search(turn.folded):
        return present(turn, hits, turn.say("recommend.closest"), reword=False)
    return present(turn, hits)


def more(turn: Turn) -> Reply:
    browsing = turn.state.of(Browsing)
    if hits := Finder(turn, browsing.need, skip=browsing.seen).exact():
        return present(turn, hits, turn.say("recommend.more"))
    return Reply([turn.say("recommend.no_more")], Intent.RECOMMEND)


def step_in_price(turn: Turn, direction: str, than: Card | None) -> Reply:
    """Cheaper or better than the product in question; else than all on show, or failing that than the first."""
    need, cheaper = turn.state.of(Browsing).need, direction == "cheaper"
    than = than or in_focus(turn)
    prices = [price_of(each) for each in ([than] if than else on_show(turn))]
    ends = (min, max) if cheaper else (max, min)
    for edge in dict.fromkeys([ends[0](prices), prices[0]]):
        moved = {"below": edge, "above": None, "low": None} if cheaper else {"above": edge, "below": None}
        trial = need.model_copy(update={**moved, "order": "", "plain": False})
        hits = Finder(turn, trial).exact()
        if not {hit.product.pk for hit in hits} <= {each["product_id"] for each in on_show(turn)} or (hits and than):
            turn.state.of(Browsing).need, turn.state.slots = trial, trial.slots()
            return present(turn, hits, turn.say(f"recommend.{direction}"))
    if not cheaper and need.high:
        trial = need.model_copy(update={"above": max(prices), "below": None, "high": None, "order": "cheapest"})
        if hits := Finder(turn, trial).exact():
            turn.state.of(Browsing).need, turn.state.slots = trial.model_copy(update={"order": ""}), trial.slots()
            reply = present(turn, hits, turn.say("recommend.relaxed.better"), reword=False)
            return replace(reply, extras={"relaxed": "budget"})
    turn.state.focus = best = than or ends[0](on_show(turn), key=price_of)
    said = turn.say(f"recommend.no_{direction}", name=best["name"], price=turn.money(price_of(best)))
    return Reply([said], Intent.RECOMMEND, cards=[best])


def serve_wish(turn: Turn, wish: Wish, *, answering: bool = False, than: Card | None = None) -> Reply:
    if "start_over" in wish.asks:
        start_over(turn)
        if not wish.goods:
            return Reply([turn.say("recommend.started_over")], Intent.RECOMMEND)
    absorb(turn, wish, answering=answering)
    browsing = turn.state.of(Browsing)
    need, going_on = browsing.need, bool(browsing.seen and on_show(turn))
    if "other_brand" in wish.asks and going_on:
        need.without += filter(None, [(in_focus(turn) or on_show(turn)[0])["brand"]])
    if wish.asks & {"cheapest", "dearest"}:
        need.order, need.below, need.above = "cheapest" if "cheapest" in wish.asks else "dearest", None, None
    elif (steps := wish.asks & {"cheaper", "better"}) and not wish.budget:
        if going_on:
            return step_in_price(turn, max(steps), than)
        need.order = "cheapest" if "cheaper" in steps and not need.empty else ""
    elif "more" in wish.asks and going_on:
        return more(turn)
    reply = recommend(turn, may_ask="no_preference" not in wish.asks)
    if wish.asks & {"cheapest", "dearest"} and reply.cards:
        turn.state.focus = reply.cards[0]
    return reply
