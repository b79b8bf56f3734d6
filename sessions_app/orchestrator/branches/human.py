"""Calls a person on request, anger or repeated failure, and keeps quiet while one is answering."""

from dataclasses import replace

from orders.aftersales.tickets import add_note
from sessions_app.handoff import broadcasts, operating
from sessions_app.handoff.calling import BRANCH_NAME, OFFER, Called, call_person
from sessions_app.handoff.models import Handoff
from sessions_app.models import Conversation
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import consent
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic

FAILURES = 2  # after this many in a row a person is offered, and at the next one called
# While a message is being taken, these are still requests to the assistant.
NOT_A_MESSAGE = {
    *(Intent.RECOMMEND, Intent.COMPARE, Intent.PRODUCT_QUESTION, Intent.CHECKOUT, Intent.FLIGHT, Intent.MEMORY),
    *(Topic.ORDER_STATUS, Topic.ORDER_LIST, Topic.PARCEL_WHERE, Topic.REFUND_STATUS, Topic.PAYMENT_STATUS),
    *(Topic.SHIPPING_POLICY, Topic.RETURN_POLICY, Topic.OFFERS, Topic.THANKS, Topic.GOODBYE, Topic.REPEAT),
}


def stay_silent(turn: Turn) -> Outcome | None:
    if turn.conversation.mode != Conversation.Mode.STAFF:
        return None
    handoff = Handoff.objects.filter(conversation=turn.conversation, closed_at=None).first()
    if handoff and not operating.is_abandoned(handoff):
        return Reply([], Intent.HUMAN, extras={"mode": Conversation.Mode.STAFF.value}, private=True)

    def take_back() -> Reply:
        mode = Conversation.Mode.WAITING if handoff else Conversation.Mode.ASSISTANT
        Conversation.objects.filter(pk=turn.conversation.pk).update(mode=mode)
        return Reply([turn.say("human.operator_left")], Intent.HUMAN, extras={"mode": mode.value}, private=True)

    return Write(take_back, final=True)


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    said = consent.yes_or_no(turn.text, turn.language)
    if expect.what == OFFER.what and cues(turn.language, "purchases")["cancel_it"].search(turn.folded):
        return None
    if said is False or _wants_nobody(turn):
        return Reply([turn.say("human.declined")], Intent.HUMAN)
    if expect.what == OFFER.what:
        return call_person(turn, Handoff.Reason.REQUEST) if said else None
    if said:
        return Reply([turn.say("human.go_ahead")], Intent.HUMAN, expect=expect)
    if turn.guess.sure and {turn.guess.intent, turn.guess.topic} & NOT_A_MESSAGE:
        return None

    def take_message() -> Reply:
        with turn.tool("leave_message"):
            add_note(expect.data["ticket"], turn.request.text)
        done = call_person(turn, Handoff.Reason.REQUEST).run()
        return replace(done, sentences=[turn.say("human.message_taken")], expect=None, private=True, brief=None)

    return Write(take_message, final=True)


def _wants_nobody(turn: Turn) -> bool:
    return cues(turn.language, "buying")["no_person"].search(turn.folded) is not None


def handle(turn: Turn) -> Outcome | None:
    if turn.guess.topic == Topic.HUMAN and _wants_nobody(turn):
        return Reply([turn.say("human.declined")], Intent.HUMAN)
    if turn.guess.sure and turn.guess.topic == Topic.COMPLAINT:
        return call_person(turn, Handoff.Reason.ANGER, turn.say("human.sorry"))
    if turn.guess.sure and turn.guess.intent == Intent.HUMAN:
        return call_person(turn, Handoff.Reason.REQUEST)
    if turn.state.failures >= FAILURES and turn.conversation.mode == Conversation.Mode.ASSISTANT:
        return call_person(turn, Handoff.Reason.FAILURE, turn.say("human.stuck"))
    return None


def after(turn: Turn, reply: Reply) -> Reply:
    mode = turn.conversation.mode
    if mode != Conversation.Mode.ASSISTANT:
        broadcasts.nudge_inboxes(turn.merchant.pk)
    if (turn.number == 1 or turn.state.of(Called).ever) and (unseen := operating.unseen_replies(turn.customer)):
        operating.mark_seen(turn.customer)
        reply = replace(reply, extras={**reply.extras, "messages": [{"text": record.reply} for record in unseen]})
        # This conversation's own were sent to its page and socket as they were written.
        if missed := [record.reply for record in unseen if record.conversation_id != turn.conversation.pk]:
            told = (turn.say("human.left_for_you"), *missed, *reply.sentences)
            reply = replace(reply, sentences=told, private=True, brief=None)
    if turn.state.failures == FAILURES and not reply.expect and mode == Conversation.Mode.ASSISTANT:
        reply = replace(reply, sentences=(*reply.sentences, turn.say("human.offer")), expect=OFFER, brief=None)
    return reply


BRANCH = Branch(
    BRANCH_NAME,
    [Intent.HUMAN, Intent.UNCLEAR],
    priority=0,
    actions={"human": lambda turn: call_person(turn, Handoff.Reason.REQUEST)},
    intercept=stay_silent,
    answer=answer,
    handle=handle,
    after=after,
)
