"""Answers questions about a product, and tells more of the one that the shopper picks out."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.listings import Listing
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.routing import serve
from sessions_app.orchestrator.shopping import answers, asking, naming, showing
from sessions_app.orchestrator.shopping.finding import SHOWN
from sessions_app.orchestrator.shopping.needs import Browsing, Need
from sessions_app.orchestrator.shopping.presenting import brief
from sessions_app.orchestrator.shopping.recommending import serve_wish, wish_of
from sessions_app.orchestrator.state import Card, Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import consent, facts, options
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.phrasing import joined, phrases
from sessions_app.understanding.references import Reference
from voiceshop.core.text import fold

NAME = "product"
WANT_IT = Expect(branch=NAME, what="want_it", shape="short")
# With a product pointed at, these guesses are wrong or say too little.
LOOSE = {Topic.SMALL_TALK, Topic.OUT_OF_SCOPE, Topic.UNCLEAR, Topic.REFINE, Topic.FIND_PRODUCT, Topic.SELECT}


def _tell(turn: Turn, listings: Sequence[Listing], question: str) -> Reply:
    if not listings:
        return Reply([turn.say("refusals.not_for_sale")], Intent.PRODUCT_QUESTION, aside=True)
    turn.state.of(Browsing).question = turn.number, question
    found = [answers.answer(turn, listing, question) for listing in listings[:SHOWN]]
    cards = [showing.card_of(turn, each.listing) for each in found]
    known, openings = [each for each in found if each.known], {each.opening for each in found}
    opening = openings.pop() if len(openings) == 1 else "facts"
    if len(found) == 1:
        turn.state.focus, said = cards[0], list(found[0].sentences)
    else:
        said = [each.sentences[0] for each in known]
        said += [turn.say("product.unknown_rest" if known else "product.unknown_all")] * (len(known) < len(found))
    return Reply(
        [turn.say(f"product.opening.{opening}"), *said],
        Intent.PRODUCT_QUESTION,
        cards=cards,
        aside=True,
        suggestions=[turn.say("recommend.tap.buy_it")] if len(found) == 1 and listings[0].in_stock else (),
        unanswered="" if known else f"{listings[0].product.spoken_name}: {turn.text}",
        brief=brief(listings[:SHOWN]) if opening in {"facts", "overview"} else None,
    )


def _companion(turn: Turn, reference: Reference) -> Reply | None:
    """ "Do you have a case for it?" is a search, in which the product's name stands for "it"."""
    rules, wish = cues(turn.language, "needs"), wish_of(turn, reference.rest + " ")
    if not (reference.one and wish.goods and rules["shopping"].search(turn.folded)):
        return None
    if rules.before("fitted", turn.folded, len(reference.rest.rstrip(" ?.!"))) is None:
        return None
    return serve_wish(turn, wish_of(turn, f"{reference.rest.rstrip(' ?.!')} {reference.one['name']}"))


def _picked(turn: Turn, reference: Reference) -> Reply | None:
    pointed = cues(turn.language, "pointing")["pointed"].search(turn.folded)
    if reference.how == "price" and turn.state.of(Browsing).need.order and not pointed:
        return serve_wish(turn, wish_of(turn))  # after the cheapest three, 最贵的呢 is about the whole shelf
    listings = showing.reread(turn, reference.cards)
    if asking.again(turn):
        return _tell(turn, listings, turn.state.of(Browsing).question[1])
    if len(listings) > 1:
        names = turn.listed([listing.product.spoken_name for listing in listings[:SHOWN]], "or")
        cards = [showing.card_of(turn, listing) for listing in listings]
        showing.show(turn, cards)
        return Reply([turn.say("product.which_of", names=names)], Intent.RECOMMEND, cards=cards)
    if not listings or not listings[0].in_stock:
        return _tell(turn, listings, "")
    listing = answers.answer(turn, listings[0], turn.folded).listing  # in the colour that was pointed at
    turn.state.focus = showing.card_of(turn, listing)
    return Reply(
        [turn.say("product.opening.picked"), *answers.overview(turn, listing), turn.say("product.want_it")],
        Intent.PRODUCT_QUESTION,
        cards=[turn.state.focus],
        expect=WANT_IT,
        suggestions=[turn.say("recommend.tap.buy_it"), turn.say("recommend.tap.more")],
        brief=brief([listing]),
    )


def _by_name(turn: Turn, reference: Reference | None) -> Outcome | None:
    """A question that names a product which is not on show."""
    name, wish = naming.name_in(turn, turn.text)
    at_hand = showing.on_show(turn) or list(filter(None, [showing.in_focus(turn)]))
    whether = cues(turn.language, "questions")["whether"].match(turn.folded)
    if at_hand:
        modelled = whether and not name.isalpha() and name.isalnum()  # "is the B67 lighter"
        opening = phrases(turn.folded, turn.language)[:2]
        opens = any(phrase.role == "thing" and wish.thing in joined(phrase.words) for phrase in opening)
        if not (modelled or wish.brands or (wish.goods and (opens or turn.guess.topic != Topic.ASK_ATTRIBUTE))):
            return None
        titles = [fold(f"{each.get('brand', '')} {each['title']}") for each in (reference.cards if reference else ())]
        if any(facts.terms(name) <= facts.terms(title) for title in titles):
            return None
    found = naming.look_up(turn, name, wish)
    offered = {fold(value) for listing in found for values in listing.options.values() for value in values}
    question = turn.folded.replace(name, " ".join(["", *(word for word in name.split() if word in offered), ""]))
    particular = turn.guess.topic == Topic.ASK_ATTRIBUTE and (whether or facts.aspects(question, turn.language))
    shopping = cues(turn.language, "needs")["shopping"].search(turn.folded)
    if (len(found) == 1 and not (shopping and wish.goods)) or (found and particular and not shopping):
        showing.show(turn, [showing.card_of(turn, listing) for listing in found[:SHOWN]])
        if wish.goods and turn.state.of(Browsing).need.empty:  # so that "a bit dear" has a kind to go on with
            browsing, kind = turn.state.of(Browsing), Need.of(wish_of(turn, wish.label))
            browsing.need, browsing.seen = kind, [listing.product.pk for listing in found[:SHOWN]]
        return _tell(turn, found, question)
    part = at_hand and (turn.guess.topic == Topic.ASK_SIZE or facts.aspects(name, turn.language))  # "the screen"
    if not found and (part or turn.guess.topic == Topic.ASK_ATTRIBUTE or not (wish.goods or wish.brands)):
        return None
    rules = cues(turn.language, "questions")
    reply = serve_wish(turn, wish_of(turn, rules["stock"].sub("  ", rules["price"].sub("  ", turn.folded))))
    return reply if shopping else replace(reply, intent=Intent.PRODUCT_QUESTION)


def handle(turn: Turn) -> Outcome | None:
    reference = showing.pointed_at(turn, loose=turn.guess.topic != Topic.SELECT)
    if reference and reference.how == "name" and asking.names_a_measure(turn, reference.rest):
        reference = None
    if reference and reference.beyond:
        return Reply([turn.say("product.beyond", count=len(showing.on_show(turn)) or 1)], turn.guess.intent, aside=True)
    asked = cues(turn.language, "needs")["same_question"].sub("", reference.rest if reference else turn.folded)
    bare = reference and reference.how != "focus" and not any(map(str.isalnum, asked))
    if turn.guess.topic == Topic.SELECT or bare:
        alone = reference and not reference.refused and (reference.how != "name" or asking.singles_out(turn))
        return _picked(turn, reference) if reference and alone else None
    if reference and (companion := _companion(turn, reference)):
        return companion
    if (not reference or reference.how == "name") and (named := _by_name(turn, reference)):
        return named
    focus = showing.in_focus(turn)
    if cards := reference.cards if reference else [focus] if focus else showing.on_show(turn):
        colour = reference and reference.how == "option"
        return _tell(turn, showing.reread(turn, cards), reference.rest if reference and not colour else turn.folded)
    which = Expect(branch=NAME, what="which", data={"question": turn.folded})
    return Reply(
        [turn.say("product.which")], Intent.PRODUCT_QUESTION, expect=None if turn.state.expect else which, aside=True
    )


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    if expect.what == WANT_IT.what:
        said = consent.yes_or_no(turn.text, turn.language)
        if said is None:
            return None
        buy = turn.about(turn.say("recommend.tap.buy_it"))
        return serve(buy, may_answer=False) if said else Reply([turn.say("recommend.left_it")], Intent.RECOMMEND)
    if turn.guess.sure and turn.guess.topic not in LOOSE:
        return None
    if found := naming.look_up(turn, *naming.name_in(turn, turn.text))[:SHOWN]:
        showing.show(turn, [showing.card_of(turn, listing) for listing in found])
        return replace(_tell(turn.about(expect.data["question"]), found, expect.data["question"]), aside=False)
    return None


def _variant_chosen(turn: Turn, focus: Card) -> Reply | None:
    """Straight after hearing about one product, a size or colour that it comes in is a choice and not a new search."""
    browsing, asked = turn.state.of(Browsing), turn.state.expect
    if not (asked == WANT_IT or (browsing.question[0] and browsing.question[0] == turn.number - 1)):
        return None
    if not (turn.guess.topic in LOOSE or not turn.guess.sure) or turn.state.pending:
        return None
    wish = wish_of(turn)
    if wish.content or wish.asks or wish.budget or wish.brands or not wish.options or wish.options[0].refused:
        return None
    pointed = cues(turn.language, "pointing")["pointed"].search(turn.folded)
    chosen = " ".join(turn.say("product.size", size=m.key) if m.kind == "size" else m.said for m in wish.options)
    if pointed or not options.choose(chosen, turn.language, focus.get("options", {})).values:
        return None
    reply = _tell(turn, showing.reread(turn, [focus]), chosen)
    if reply.sentences[0] != turn.say("product.opening.yes"):
        return reply
    browsing.need.take(wish)
    turn.state.slots = browsing.need.slots()
    return replace(reply, sentences=[*reply.sentences, turn.say("product.want_it")], expect=WANT_IT, aside=False)


def claim(turn: Turn) -> Outcome | None:
    """Words that point at one product on show are about it, unless they ask for others like it."""
    guess, focus = turn.guess, showing.in_focus(turn)
    if asking.about_one_of_ours(turn) and (named := _by_name(turn, None)):
        return named
    if focus and (chosen := _variant_chosen(turn, focus)):
        return chosen
    if focus and asking.for_other_options(turn):
        return _tell(turn, showing.reread(turn, [focus]), turn.folded)
    if (guess.sure and guess.topic not in LOOSE) or not (showing.on_show(turn) or focus):
        return None
    reference = showing.pointed_at(turn)
    if not reference or not reference.one or reference.refused or reference.how == "option":
        cards = [focus] if focus else showing.on_show(turn)
        return _tell(turn, showing.reread(turn, cards), turn.folded) if asking.about_it(turn) else None
    if companion := _companion(turn, reference):
        return companion
    rest = wish_of(turn, reference.rest + " ")
    # In 第一个能连手机吗 the phone is part of the question, and is not being shopped for.
    asks_of_it = reference.how == "position" and cues(turn.language, "questions")["question"].search(turn.folded)
    other_goods = rest.goods and (not asks_of_it or cues(turn.language, "needs")["shopping"].search(reference.rest))
    if rest.asks - {"no_preference"} or rest.budget or other_goods or rest.without:
        return None
    if reference.how == "name" and not asking.singles_out(turn):
        return None
    if cues(turn.language, "questions")["question"].search(turn.folded) and (rest.content or rest.options):
        return (
            None
            if guess.topic == Topic.OUT_OF_SCOPE
            else _tell(turn, showing.reread(turn, reference.cards), reference.rest)
        )
    return None if rest.content else _picked(turn, reference)


BRANCH = Branch(
    NAME, [Intent.PRODUCT_QUESTION], topics=[Topic.SELECT], priority=82, answer=answer, claim=claim, handle=handle
)
