"""Settles which order a turn is about, or asks. Only the shopper's own orders are ever read."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.db.models import Q

from orders import rules, showing
from orders.aftersales.owning import orders_of, with_lines
from orders.models import Order
from sessions_app.orchestrator.branches.aftersales import describing
from sessions_app.orchestrator.branches.aftersales.matter import NAME, UNSENT, Subject, Talked, first_of, says
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Topic
from sessions_app.understanding.purchases import codes
from sessions_app.understanding.purchases.narrowing import Narrowed, narrow

RECENT = 30  # older orders are found by their numbers only
SPOKEN, SHOWN = 3, 10
LATELY = 3  # turns for which an order stays the obvious one
WHICH = "which"


def load(turn: Turn, *numbers: str) -> list[Order]:
    """The latest orders, and any older ones that the turn or the conversation names."""
    with turn.tool("find_order"):
        own = orders_of(turn.customer)
        orders = list(own[:RECENT])
        if len(orders) == RECENT:
            named = Q(number__in=[turn.state.of(Talked).number, *numbers])
            for code in codes.hear(turn.folded, turn.language).said:
                named |= Q(number__iregex=r"\W*".join(map(re.escape, code[-12:])) + "$")
            orders += own.filter(named).exclude(pk__in=[order.pk for order in orders])[:RECENT]
    for order in orders:
        order.merchant = turn.merchant
        if order.customer_id == turn.customer.pk:
            order.customer = turn.customer
    return orders


def is_own_number(turn: Turn, heard: codes.Codes) -> bool:
    """Whether a number that nobody asked for is, in full, that of one of their orders."""
    long = {code for code in heard.said if len(code) >= codes.SURELY_A_NUMBER}
    if not long or says(turn, "shopping"):
        return False
    numbers = orders_of(turn.customer).values_list("number", flat=True)[:RECENT]
    return any(codes.bare(number) in long for number in numbers)


def numbered(orders: Sequence[Order], numbers: Sequence[str]) -> list[Order]:
    return [order for number in numbers for order in orders if order.number == number]


def by_words(turn: Turn, orders: Sequence[Order], *, expected: bool = False) -> Narrowed:
    talked = turn.state.of(Talked)
    listed = numbered(orders, talked.listed)
    found = narrow(turn.folded, turn.language, orders, turn.merchant.zone, listed, expected=expected)
    if not found.named and talked.number and says(turn, "other"):
        others = [order for order in listed or orders if order.number != talked.number]
        return Narrowed(others, named=True) if others else replace(found, doubtful=True)
    return found


def likeliest(turn: Turn, found: Narrowed, subject: Subject) -> Sequence[Order]:
    """Among orders that the words fit equally, the one being talked about, or those that the subject suits."""
    talked = turn.state.of(Talked)
    orders = first_of(UNSENT)(found.orders) if says(turn, "unsent") else found.orders
    suited, current = subject.suited(orders), numbered(orders, [talked.number])
    lately = turn.number - talked.turn <= (1 if says(turn, "mine") else LATELY)
    if current and (current[0] in suited or lately or says(turn, "this")):
        return current
    return suited


def cards(turn: Turn, orders: Sequence[Order]) -> dict[str, object]:
    turn.state.of(Talked).listed = [order.number for order in orders[:SHOWN]]
    shop = rules.rules_of(turn.merchant)
    return {"orders": [showing.order(order, shop) for order in with_lines(orders[:SHOWN])]}


def entries(turn: Turn, orders: Sequence[Order]) -> list[str]:
    with_lines(orders[:SHOWN])
    return [turn.say("order.entry", **describing.values(turn, order)) for order in orders[:SPOKEN]]


def _awaiting(topic: Topic, words: str, orders: Sequence[Order]) -> Expect:
    data = {"topic": topic.value, "words": words, "numbers": [order.number for order in orders]}
    return Expect(branch=NAME, what=WHICH, shape="open" if orders else "digits", data=data)


def ask_which(turn: Turn, topic: Topic, words: str, orders: Sequence[Order], *, doubtful: bool = False) -> Reply:
    ask = "order.is_it" if len(orders) == 1 else "order.which" if len(orders) <= SPOKEN else "order.which_of_many"
    return Reply(
        [turn.say("order.no_fit" if doubtful else "order.several"), *entries(turn, orders), turn.say(ask)],
        topic.intent,
        expect=_awaiting(topic, words, orders),
        extras=cards(turn, orders),
        suggestions=[describing.label(turn, order) for order in orders[:SPOKEN]],
    )


def not_found(turn: Turn, topic: Topic, words: str) -> Reply:
    """The same whether the number is somebody else's or nobody's."""
    sentences = [turn.say("order.not_found"), turn.say("order.sign_in" if turn.customer.is_guest else "order.check")]
    return Reply(sentences, topic.intent, expect=_awaiting(topic, words, []), failed=True)


def ask_number(turn: Turn, topic: Topic, words: str) -> Reply:
    return Reply([turn.say("order.say_number")], topic.intent, expect=_awaiting(topic, words, []))
