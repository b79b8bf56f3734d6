"""Finds products for what the shopper wants, and follows their corrections."""

from dataclasses import replace

from catalog import search
from catalog.listings import listings_by_sku
from catalog.vocabulary import vocabulary
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.shopping import answers, claiming, presenting, showing
from sessions_app.orchestrator.shopping.clarifying import BRANCH_NAME, kind_for
from sessions_app.orchestrator.shopping.finding import SHOWN, Finder
from sessions_app.orchestrator.shopping.needs import Browsing, Need
from sessions_app.orchestrator.shopping.recommending import recommend, serve_wish, wish_of
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import consent, options
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.references import resolve
from sessions_app.understanding.wishes import Wish

BUYING = {Topic.BUY, Topic.CART_ADD}


def _go_back(turn: Turn) -> Reply | None:
    listings = [one for one in listings_by_sku(turn.merchant, turn.state.of(Browsing).previous) if one.in_stock]
    if not listings:
        return None
    cards = [showing.card_of(turn, listing) for listing in listings]
    showing.show(turn, cards)
    said = presenting.read_out(turn, cards, [""] * len(cards), [turn.say("recommend.back")], "")
    return Reply(said, Intent.RECOMMEND, cards=cards)


def _several(turn: Turn, wish: Wish) -> Reply | None:
    """For "a keyboard and a mouse", the best of each in one list."""
    rules = cues(turn.language, "needs")
    parts, counted = rules["also"].split(turn.folded), rules["count_starts"].split(turn.folded)[1:]
    parts = counted if len(parts) == 1 else parts
    if wish.detailed or wish.without or not 1 < len(parts) <= SHOWN:
        return None
    wishes = [wish_of(turn, part + " ") for part in parts]
    if not all(each.goods for each in wishes) or len({each.thing for each in wishes}) < len(wishes):
        return None
    needs = [Need.of(each) for each in wishes]
    found = [Finder(turn, need).exact()[: SHOWN - len(needs) + 1] for need in needs]
    if not any(found):
        return None
    lacking = [need.label for need, hits in zip(needs, found, strict=True) if not hits]
    browsing = turn.state.of(Browsing)
    browsing.need = next(need for need, hits in zip(needs, found, strict=True) if hits)
    browsing.seen, browsing.asked, turn.state.slots = [], [], browsing.need.slots()
    said = turn.say("recommend.only_some", thing=turn.listed(lacking)) if lacking else turn.say("recommend.each")
    hits = [*(hits[0] for hits in found if hits), *(hit for hits in found for hit in hits[1:])]
    return replace(presenting.present(turn, hits[:SHOWN], said, reword=False), unsold=", ".join(lacking))


def _brands(turn: Turn, wish: Wish) -> Reply | None:
    """The makers of the thing named or being looked for, or else of the whole shop."""
    browsing = turn.state.of(Browsing)
    need = Need.of(wish) if wish.goods else browsing.need.model_copy(update={"brands": []})
    hits = [] if need.empty else Finder(turn, need).exact()
    found = vocabulary(turn.merchant).brands if need.empty else (hit.product.brand for hit in hits)
    if not (names := list(dict.fromkeys(filter(None, found)))):
        return None
    browsing.need, turn.state.slots = need, need.slots()
    said = [turn.say("product.opening.choices"), turn.say("recommend.brands", brands=answers.spoken_list(turn, names))]
    return Reply(said, Intent.RECOMMEND, suggestions=names[: answers.MAX_VALUES])


def _serve(turn: Turn, wish: Wish) -> Reply:
    if "go_back" in wish.asks and (earlier := _go_back(turn)):
        return earlier
    if together := _several(turn, wish):
        return together
    reference = showing.pointed_at(turn)
    if not reference or reference.how == "option":
        return serve_wish(turn, wish)
    if reference.how == "name" and (wish.without or wish.goods or not (wish.asks or reference.refused)):
        return serve_wish(turn, wish)
    if reference.refused:
        turn.state.of(Browsing).need.without_products += [each["product_id"] for each in reference.cards]
    rest = wish_of(turn, reference.rest + " ") if reference.how != "price" or reference.refused else wish
    return serve_wish(turn, rest, than=reference.one)


def handle(turn: Turn) -> Outcome | None:
    """It is also offered the turns that nobody else took, such as buying something that has not been shown."""
    guess, wish = turn.guess, wish_of(turn)
    if guess.sure and guess.topic == Topic.SELECT and not (showing.on_show(turn) or wish.thing or wish.conditions):
        return Reply([turn.say("recommend.nothing_shown")], Intent.RECOMMEND, aside=True)
    rules = cues(turn.language, "needs")
    trivia = rules["trivia"].search(turn.folded) and not rules["shopping"].search(turn.folded)
    if trivia and guess.topic == Topic.FIND_PRODUCT:
        return Reply([turn.say("chitchat.out_of_scope")], Intent.OUT_OF_SCOPE, aside=True)
    plausible = (wish.goods or wish.conditions) and not rules["bought"].search(turn.folded)
    if guess.intent == Intent.RECOMMEND and (guess.sure or plausible):
        return _serve(turn, wish)
    return _serve(turn, wish) if guess.topic in BUYING and (wish.thing or wish.brands) else None


def claim(turn: Turn) -> Outcome | None:
    if cues(turn.language, "needs")["which_brands"].search(turn.folded) and (listed := _brands(turn, wish_of(turn))):
        return listed
    if claiming.worth_reading(turn) and claiming.wants_products(turn, wish := wish_of(turn)):
        return _serve(turn, wish)
    return None


def _chosen(turn: Turn, wish: Wish, choices: list[str]) -> str:
    """The choice that the words name, by sound, in part or by its place."""
    cards = [{"title": choice, "price": 0} for choice in choices]
    if (reference := resolve(turn.text, turn.language, cards)) and reference.one and not reference.refused:
        return str(reference.one["title"])
    picked = options.choose(turn.text, turn.language, {"answer": choices}, "answer")
    return picked.values.get("answer") or ("" if wish.goods else kind_for(" ".join(wish.content), choices))


def _take_choice(turn: Turn, wish: Wish, choice: str, attribute: str) -> Reply:
    known = vocabulary(turn.merchant)
    if choice in {*known.options.get(attribute, ()), *known.attributes.get(attribute, ())}:
        turn.state.of(Browsing).need.attributes[attribute] = choice
    chosen = wish_of(turn, choice)
    if not wish.goods:
        words = f"{chosen.words} {wish.words}".strip()
        wish = replace(wish, words=words, thing=chosen.thing, label=chosen.label, goods=chosen.goods)
        wish = replace(
            wish, category=chosen.category, content=chosen.content or wish.content, qualities=chosen.qualities
        )
    if attribute:
        wish = replace(wish, thing="", label="", category="", goods=False)
    return serve_wish(turn, wish, answering=True)


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    guess, need = turn.guess, turn.state.of(Browsing).need
    said = consent.yes_or_no(turn.text, turn.language)
    if expect.what == "any_price":
        if said:
            need.order, need.low, need.high = "cheapest" if need.high else "dearest", None, None
            turn.state.slots = need.slots()
        left = Reply([turn.say("recommend.left_it")], Intent.RECOMMEND)
        return None if said is None else recommend(turn, may_ask=False) if said else left
    wish = wish_of(turn, asked=expect.what)
    open_to_it = claiming.is_idle(turn) or guess.intent == Intent.RECOMMEND
    if expect.what == "budget":
        if wish.budget and (open_to_it or not wish.content):
            return serve_wish(turn, wish)
        if not wish.content and (said is False or wish.asks & {"no_preference", "any_price"}):
            return Reply([turn.say("recommend.pick_one")], Intent.RECOMMEND, cards=showing.on_show(turn))
        return None
    if said is False and need.empty:
        return Reply([turn.say("recommend.left_it")], Intent.RECOMMEND)
    if not wish.content and (said is not None or "no_preference" in wish.asks):
        return serve_wish(turn, replace(wish, asks=wish.asks | {"no_preference"}))
    brief = len(wish.content) < 3 and guess.confidence < claiming.CERTAIN
    if (open_to_it or brief) and (choice := _chosen(turn, wish, expect.data["choices"])):
        return _take_choice(turn, wish, choice, expect.data["attribute"])
    wanted = guess.intent == Intent.RECOMMEND or cues(turn.language, "needs")["interest"].search(turn.folded)
    if wanted or (expect.again and not guess.sure and (wish.content or wish.conditions)):
        return serve_wish(turn, wish, answering=True)
    return None


BRANCH = Branch(
    BRANCH_NAME,
    [Intent.RECOMMEND, Intent.UNCLEAR],
    priority=85,
    answer=answer,
    claim=claim,
    handle=handle,
    warm=search.warm,
)
