"""Compares two or three products, aloud and as a table."""

from collections.abc import Sequence

from catalog.listings import Listing, listings_by_sku
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.shopping import differences, naming, showing
from sessions_app.orchestrator.shopping.finding import SHOWN
from sessions_app.orchestrator.shopping.needs import Browsing
from sessions_app.orchestrator.shopping.presenting import brief
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Invalid, NotFound

NAME = "compare"
MAX_PARTS = 5
# With several products on show, "which is lighter" is a comparison even if it is taken for one of these.
NEAR = {Intent.PRODUCT_QUESTION, Intent.RECOMMEND, Intent.UNCLEAR}


def _compare(turn: Turn, listings: Sequence[Listing], question: str = "") -> Reply:
    listings = listings[:SHOWN]
    cards = [showing.card_of(turn, listing) for listing in listings]
    ids = [listing.product.pk for listing in listings]
    if not set(ids) <= {each["product_id"] for each in showing.on_show(turn)}:
        showing.show(turn, cards)
    # The list stays as it was, so that "the third one" still means the same product.
    turn.state.shown = [{**each, "compared": each["product_id"] in ids} for each in showing.on_show(turn)]
    order = [each["product_id"] for each in turn.state.shown]
    places = [
        turn.say(f"compare.place.{order.index(pk) + 1}") if order.index(pk) < SHOWN else each["name"]
        for pk, each in zip(ids, cards, strict=True)
    ]
    said, winner = differences.spoken(turn, listings, question, places)
    turn.state.focus = None if winner is None else cards[winner]
    rows = [{"name": row.name, "values": list(row.values)} for row in differences.table(turn, listings)]
    return Reply(
        said,
        Intent.COMPARE,
        cards=cards,
        extras={"comparison": {"products": [each["title"] for each in cards], "rows": rows}},
        aside=True,
        brief=brief(listings),
    )


def _named(turn: Turn) -> tuple[list[Listing], str]:
    """A product for each side of "A and B", whether on show or not, and the rest of the words."""
    found: dict[int, Listing] = {}
    question = turn.folded
    for part in cues(turn.language, "questions")["between"].split(turn.folded)[:MAX_PARTS]:
        name, wish = naming.name_in(turn, part)
        pointed = showing.pointed_at(turn.about(part), loose=True)
        fitting = [] if pointed and pointed.how != "name" else naming.look_up(turn, name, wish)
        if pointed and pointed.one and (len(fitting) != 1 and not wish.goods):
            fitting = showing.reread(turn, pointed.cards)
        fitting = sorted(fitting, key=lambda listing: (listing.product.pk in found, not listing.in_stock))
        if fitting:
            found[fitting[0].product.pk] = fitting[0]
            question = question.replace(name, " ") if name else question
    return list(found.values()), question


def _alike(turn: Turn) -> Reply | None:
    """ "Which of your kettles is best?" compares the first few."""
    name, wish = naming.name_in(turn, turn.text)
    found = naming.look_up(turn, name, wish) if wish.goods or not showing.on_show(turn) else []
    found = [listing for listing in found if listing.in_stock]
    return _compare(turn, found, turn.folded.replace(name, " ")) if len(found) > 1 else None


def _with_earlier(turn: Turn, listing: Listing) -> list[Listing]:
    """When the list has shrunk to one, "those two" takes in the last product of its kind that was on show."""
    earlier = [each for each in turn.state.of(Browsing).earlier if each["product_id"] != listing.product.pk]
    alike = [one for one in showing.reread(turn, earlier) if one.product.category == listing.product.category]
    return [*alike[-1:], listing]


def _only_one(turn: Turn, listing: Listing) -> Reply:
    showing.show(turn, cards := [showing.card_of(turn, listing)])
    return Reply(
        [turn.say("compare.only_one", name=listing.product.spoken_name)], Intent.COMPARE, cards=cards, aside=True
    )


def handle(turn: Turn) -> Outcome | None:
    reference, shown = showing.pointed_at(turn, loose=True), showing.on_show(turn)
    if reference and reference.beyond:
        return Reply([turn.say("product.beyond", count=len(shown) or 1)], Intent.COMPARE, aside=True)
    if reference and len(reference.cards) > 1 and reference.how != "name":
        cards, question = list(reference.cards), reference.rest
    else:
        named, question = _named(turn)
        if len(named) > 1:
            return _compare(turn, named, question)
        if named and not reference and cues(turn.language, "questions")["between"].search(turn.folded):
            return _alike(turn) or _only_one(turn, named[0])
        cards = [each for each in shown if each.get("compared")] or shown
        question = reference.rest if reference and reference.how != "price" else turn.folded
        focus = showing.in_focus(turn)
        if reference and len(reference.cards) > 1:
            cards = list(reference.cards)
        elif reference and reference.one and focus and focus["product_id"] != reference.one["product_id"]:
            cards = [focus, reference.one]
        elif not reference and (alike := _alike(turn)):
            return alike
    if len(listings := showing.reread(turn, cards)) == 1:
        listings = _with_earlier(turn, listings[0])
    if len(listings) > 1:
        return _compare(turn, listings, question)
    which = None if turn.state.expect else Expect(branch=NAME, what="which")
    return Reply([turn.say("compare.which")], Intent.COMPARE, expect=which, aside=True)


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    if turn.guess.intent in NEAR or not turn.guess.sure:
        named, question = _named(turn)
        return _compare(turn, named, question) if len(named) > 1 else None
    return None


def claim(turn: Turn) -> Outcome | None:
    rules, guess = cues(turn.language, "questions"), turn.guess
    if guess.sure and guess.intent not in NEAR and guess.topic != Topic.SMALL_TALK:
        return None
    if len(showing.on_show(turn)) < 2:
        named, question = _named(turn) if rules["comparing"].search(turn.folded) else ([], "")
        return _compare(turn, named, question) if len(named) > 1 else None
    if not (rules["which"].search(turn.folded) or rules["comparing"].search(turn.folded)):
        return None
    if any(rules[name].search(turn.folded) for name in ("sizes", "colours", "brand", "stock")):
        return None
    return None if guess.topic == Topic.FIND_PRODUCT and naming.name_in(turn, turn.text)[1].goods else handle(turn)


def button(turn: Turn) -> Outcome:
    skus = turn.request.data.get("skus")
    if not isinstance(skus, list) or not 2 <= len(skus) <= SHOWN or not all(isinstance(sku, str) for sku in skus):
        raise Invalid("invalid", f"skus: Must be a list of 2 to {SHOWN} SKUs.")
    with turn.tool("get_product"):
        listings = listings_by_sku(turn.merchant, dict.fromkeys(skus))
    if len(listings) < len(set(skus)):
        raise NotFound("no_product", "There is no such product.")
    if len({listing.product.pk for listing in listings}) < len(skus):
        raise Invalid("invalid", "skus: Must belong to different products.")
    return _compare(turn, listings)


BRANCH = Branch(
    NAME, [Intent.COMPARE], priority=81, actions={"compare": button}, answer=answer, claim=claim, handle=handle
)
