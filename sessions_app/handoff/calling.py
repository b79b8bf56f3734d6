"""How a branch calls a person, or offers one."""

from django.utils.translation import gettext as _

from orders.aftersales.models import Ticket
from orders.aftersales.tickets import open_ticket, ticket_json
from sessions_app.handoff import broadcasts, presence
from sessions_app.handoff.models import Handoff
from sessions_app.models import Conversation
from sessions_app.orchestrator.reply import Brief, Reply, Write
from sessions_app.orchestrator.state import Expect, Section
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent
from voiceshop.accounts.notifying import admin_link, in_language, notify_staff

BRANCH_NAME = "human"
OFFER = Expect(branch=BRANCH_NAME, what="offer", shape="short")  # after `human.offer`: a yes calls a person


class Called(Section):
    key = "handoff"
    ever: bool = False


def _open(turn: Turn, reason: str) -> Ticket:
    conversation = turn.conversation
    ticket, new = open_ticket(
        turn.customer,
        Ticket.Kind.HUMAN,
        f"human:{conversation.pk}",
        conversation_id=conversation.pk,
        urgent=reason == Handoff.Reason.ANGER,
    )
    Handoff.objects.update_or_create(
        merchant=turn.merchant,
        conversation=conversation,
        closed_at=None,
        defaults={"ticket": ticket},
        create_defaults={"ticket": ticket, "reason": reason},
    )
    Conversation.objects.filter(pk=conversation.pk, mode=Conversation.Mode.ASSISTANT).update(
        mode=Conversation.Mode.WAITING
    )
    broadcasts.nudge_inboxes(turn.merchant.pk)
    if new:
        with in_language(turn.merchant):
            news = _("A shopper is waiting for a person, ticket %s.") % ticket.number
            notify_staff(turn.merchant, "handoff", f"{news}\n{admin_link('handoff_handoff_changelist')}")
    return ticket


def call_person(turn: Turn, reason: str, *preface: str, intent: Intent = Intent.HUMAN) -> Write:
    """`reason` is a `Handoff.Reason`; `preface` is said first."""

    def call() -> Reply:
        with turn.tool("call_person"):
            ticket = _open(turn, reason)
        turn.state.of(Called).ever = True
        staffed = bool(presence.online(turn.merchant.pk))
        said = turn.say("human.calling" if staffed else "human.nobody", number=ticket.number)
        message = Expect(branch=BRANCH_NAME, what="message", data={"ticket": ticket.pk})
        return Reply(
            [*preface, said, *([] if staffed else [turn.say("human.leave_message")])],
            intent,
            expect=None if staffed else message,
            ticket=ticket_json(ticket),
            extras={"mode": Conversation.Mode.WAITING.value},
            brief=Brief("handoff", {"ticket": ticket.number, "a_person_is_online": True}) if staffed else None,
        )

    return Write(call, final=True)
