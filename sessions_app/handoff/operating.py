"""What an operator does with a hand-off: claim it, reply, and hand it back."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.screening import record_hits, screen_for
from orders.aftersales.tickets import close_ticket
from sessions_app.handoff import broadcasts, presence
from sessions_app.handoff.models import Handoff
from sessions_app.models import Conversation, TurnRecord
from sessions_app.orchestrator.turn import MAX_TEXT_LENGTH
from sessions_app.understanding.intents import Intent
from voiceshop.accounts import audit
from voiceshop.core.errors import Invalid, NotFound, Refused
from voiceshop.models import Customer, User

ABSENCE = timedelta(minutes=3)


def is_abandoned(handoff: Handoff) -> bool:
    """Whether the operator has closed the inbox and gone, which would leave the shopper talking to nobody."""
    quiet = not handoff.operator_active_at or handoff.operator_active_at < timezone.now() - ABSENCE
    return quiet and handoff.operator_id not in presence.online(handoff.merchant_id)


def _locked(handoff_id: int) -> Handoff:
    # The conversation first, as in a turn.
    held = Conversation.objects.select_for_update(of=["self"], no_key=True).filter(handoffs=handoff_id).first()
    handoff = Handoff.objects.select_related("merchant", "ticket").filter(pk=handoff_id, closed_at=None).first()
    if not held or not handoff:
        raise NotFound("no_handoff", _("This hand-off is closed."))
    handoff.conversation = held
    return handoff


def _set_mode(handoff: Handoff, mode: Conversation.Mode) -> None:
    # The assistant's open question lapses: a yes said to the operator must not answer it.
    state = {key: value for key, value in handoff.conversation.state.items() if key not in {"expect", "failures"}}
    Conversation.objects.filter(pk=handoff.conversation_id).update(mode=mode, state=state, version=F("version") + 1)
    broadcasts.tell_shopper(handoff.conversation_id, {"type": "mode", "mode": mode.value})
    broadcasts.nudge_inboxes(handoff.merchant_id)


def _take(handoff: Handoff, operator: User) -> None:
    if handoff.operator_id not in {None, operator.pk} and not is_abandoned(handoff):
        raise Refused("claimed", _("Another operator has this conversation."))
    if handoff.operator_id != operator.pk or handoff.conversation.mode != Conversation.Mode.STAFF:
        _set_mode(handoff, Conversation.Mode.STAFF)
        audit.record(handoff.merchant_id, operator, "handoff.claimed", str(handoff.conversation_id))
    handoff.operator, handoff.operator_active_at = operator, timezone.now()
    handoff.save()


@transaction.atomic
def claim(handoff_id: int, operator: User) -> None:
    _take(_locked(handoff_id), operator)


@transaction.atomic
def reply(handoff_id: int, operator: User, text: str) -> None:
    if not 0 < len(text.strip()) <= MAX_TEXT_LENGTH:
        raise Invalid("bad_text", _("A reply has 1 to %d characters.") % MAX_TEXT_LENGTH)
    handoff = _locked(handoff_id)
    screened = screen_for(handoff.merchant)(text.strip())
    if screened.blocked:
        raise Refused("blocked", _("The reply holds a blocked word: %s") % screened.text)
    record_hits(handoff.merchant, screened.matches, handoff.conversation_id)
    number = handoff.conversation.turn_count + 1
    handoff.unseen_from = handoff.unseen_from or number
    _take(handoff, operator)
    TurnRecord.objects.create(
        merchant=handoff.merchant,
        conversation=handoff.conversation,
        number=number,
        channel="staff",
        reply=screened.text,
        private=True,
        intent=Intent.HUMAN,
        result={"intent": Intent.HUMAN},
    )
    Conversation.objects.filter(pk=handoff.conversation_id).update(
        turn_count=number, version=F("version") + 1, active_at=timezone.now()
    )
    broadcasts.tell_shopper(handoff.conversation_id, {"type": "staff", "text": screened.text})
    broadcasts.nudge_inboxes(handoff.merchant_id)


@transaction.atomic
def hand_back(handoff_id: int, operator: User) -> None:
    handoff = _locked(handoff_id)
    if handoff.operator_id not in {None, operator.pk} and not is_abandoned(handoff):
        raise Refused("claimed", _("Another operator has this conversation."))
    handoff.closed_at = timezone.now()
    handoff.save()
    close_ticket(handoff.ticket, operator)
    _set_mode(handoff, Conversation.Mode.ASSISTANT)
    audit.record(handoff.merchant_id, operator, "handoff.closed", str(handoff.conversation_id))


def unseen_replies(customer: Customer) -> list[TurnRecord]:
    """What operators wrote to this customer since they last spoke."""
    waiting = Handoff.objects.filter(conversation__customer=customer, unseen_from__isnull=False).order_by("pk")
    return [
        record
        for conversation_id, first in waiting.values_list("conversation", "unseen_from")
        for record in TurnRecord.objects.filter(
            conversation=conversation_id, channel="staff", number__gte=first
        ).order_by("number")
    ]


def mark_seen(customer: Customer) -> None:
    Handoff.objects.filter(conversation__customer=customer, unseen_from__isnull=False).update(unseen_from=None)
