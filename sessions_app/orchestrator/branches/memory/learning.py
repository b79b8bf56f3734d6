"""Keeps the facts that a turn states, whichever branch answers it."""

import logging
from dataclasses import replace
from decimal import Decimal
from functools import partial

from django.db import transaction
from django.utils import timezone

from sessions_app import conversations
from sessions_app.memory import keeping
from sessions_app.memory.describing import describe, joined
from sessions_app.memory.facts import Fact
from sessions_app.memory.hearing import Errand, for_other, heard_in
from sessions_app.memory.keeping import Origin
from sessions_app.memory.models import Kind, Source
from sessions_app.memory.statements import Heard
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import amounts
from sessions_app.understanding.intents import Intent
from voiceshop.accounts.failures import STORE_ERRORS
from voiceshop.core import jobs, metrics
from voiceshop.core.text import fold

log = logging.getLogger(__name__)


def acknowledge(turn: Turn) -> Reply:
    """`after` keeps the facts and says which."""
    return Reply([] if turn.customer.memory_enabled else [turn.say("memory.is_off")], Intent.MEMORY, aside=True)


def _searched(turn: Turn, reply: Reply) -> list[Fact]:
    """A budget that this turn gave for a search."""
    slots, before = turn.state.slots, turn.conversation.state.get("slots", {})
    high, category = slots.get("budget_max"), slots.get("category")
    if reply.intent != Intent.RECOMMEND or not (high and category) or high == before.get("budget_max"):
        return []
    said = amounts.budget(turn.request.text, turn.language, expected=True)
    return [Fact(Kind.BUDGET, f"{Decimal(high).normalize():f}", fold(category))] if said and said.high else []


def _learn(turn: Turn, heard: Heard, searched: list[Fact]) -> bool:
    customer, now = turn.customer, timezone.now()
    # A write takes the conversation's lock before memory's, so every turn must.
    conversations.lock(turn.conversation)
    found = [(fact, Source.SAID) for fact in heard.facts] + [(fact, Source.SEARCH) for fact in searched]
    changes = [keeping.retire(customer, heard.denied, now)] if heard.denied else []
    if found:
        kept = [(fact, Origin(source, now, turn.conversation.pk, turn.number)) for fact, source in found]
        changes.append(keeping.keep(customer, kept))
    for change in filter(None, changes):
        turn.on_undo(partial(keeping.take_back, customer, change, now))
    return any(changes)


def _confirmed(turn: Turn, reply: Reply) -> Reply:
    heard = heard_in(turn)
    facts = joined([describe(fact, turn.merchant) for fact in heard.facts], turn.merchant)
    said = turn.say("memory.noted", facts=facts) if facts else turn.say("memory.dropped")
    return replace(reply, sentences=(said, *reply.sentences), brief=None)


def after(turn: Turn, reply: Reply) -> Reply:
    unfit = reply.private or any(call.name == "recall" for call in turn.tools)
    heard, errand = Heard() if unfit else heard_in(turn), turn.state.of(Errand)
    errand.for_other = for_other(turn)
    ordered = bool(reply.order and reply.intent in (Intent.CHECKOUT, Intent.FLIGHT))
    if reply.order and ordered and errand.for_other:
        errand.gifts = [*errand.gifts, reply.order["number"]]
    searched = [] if errand.for_other else _searched(turn, reply)
    if turn.customer.memory_enabled and ordered:
        jobs.enqueue("sessions_app.memory.tasks.learn_from_orders", turn.merchant.pk, turn.customer.pk)
    if not turn.customer.memory_enabled or not (heard or searched):
        return reply
    try:
        with transaction.atomic():
            changed = _learn(turn, heard, searched)
    except STORE_ERRORS:
        raise
    except Exception:
        log.exception("Nothing was learnt from this turn")
        metrics.ERRORS.labels("memory").inc()
        return reply if reply.sentences else replace(reply, sentences=[turn.say("common.failed")])
    if heard and (heard.asked or reply.intent == Intent.MEMORY):
        reply = _confirmed(turn, reply)
    return replace(reply, extras={**reply.extras, "memory_changed": True}) if changed else reply
