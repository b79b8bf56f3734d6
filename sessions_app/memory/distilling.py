"""Reads a finished conversation once: its facts, and an episode to recall it by."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from sessions_app.memory import keeping, proposals, purchases, statements, stories
from sessions_app.memory.facts import Fact
from sessions_app.memory.keeping import Origin
from sessions_app.memory.models import Distilled, Kind, Memory, Source
from sessions_app.models import Conversation, TurnRecord
from voiceshop.models.fields import fingerprint

IMPORTED = "import"


def _origin(record: TurnRecord, source: Source) -> Origin:
    return Origin(source, record.at, record.conversation_id, record.number)


def _learn_said(conversation: Conversation, records: Sequence[TurnRecord]) -> None:
    """For imported turns; live ones were read as they were said. One that tells a forgotten fact becomes private."""
    marks = keeping.forgotten_at(conversation.customer) if records else {}
    customer, for_other, found = conversation.customer, False, list[tuple[Fact, Origin]]()
    for record in records:
        heard = statements.read(record.text, conversation.merchant, for_other=for_other)
        for_other = for_other if heard.for_other is None else heard.for_other
        if any(keeping.is_forgotten(fact, record.at, marks) for fact in heard.facts):
            record.private = True
            record.save(update_fields=["private"])
        if heard.denied:
            keeping.keep(customer, found)
            keeping.retire(customer, heard.denied, record.at)
        found += [(fact, _origin(record, Source.SAID)) for fact in heard.facts]
    if found:
        keeping.keep(customer, found)


def _tell(conversation: Conversation, records: Sequence[TurnRecord]) -> None:
    merchant, key = conversation.merchant, fingerprint(f"episode:{conversation.pk}")
    story = Memory.objects.filter(customer=conversation.customer, kind=Kind.EPISODE, key=key).first() or Memory(
        merchant=merchant, customer=conversation.customer, kind=Kind.EPISODE, key=key, conversation=conversation
    )
    story.at, story.turn = records[-1].at, records[-1].number
    points = stories.merged(story.data.get("points", {}), *map(stories.points_of, records))
    stories.write(story, points, [*story.data.get("lines", ()), *stories.lines_of(records, merchant)], merchant)


def _unread(conversation: Conversation) -> list[TurnRecord]:
    read = Distilled.objects.filter(conversation=conversation).values_list("turns", flat=True).first() or 0
    turns = TurnRecord.objects.filter(conversation=conversation, number__gt=read, number__lte=conversation.turn_count)
    since = keeping.forgotten_at(conversation.customer).get(keeping.EVERYTHING)
    return list((turns.filter(at__gt=since) if since else turns).filter(private=False).order_by("number"))


def distil(conversation_id: UUID | str, *, with_agent: bool = True) -> None:
    """All of it is kept or none, and a second run finds nothing to read. Call it inside the merchant's scope."""
    conversation = Conversation.objects.select_related("merchant", "customer").filter(pk=conversation_id).first()
    if conversation is None:
        return
    customer = conversation.customer
    customer.merchant = conversation.merchant
    proposed = proposals.judged(customer, _unread(conversation)) if with_agent and customer.memory_enabled else []
    with transaction.atomic():
        keeping.lock(customer)
        # Read again under the lock: the shopper may have had something forgotten while the agent was thinking.
        records = _unread(conversation) if keeping.is_on(customer) else []
        if records:
            _learn_said(conversation, [record for record in records if record.channel == IMPORTED])
            if found := [(fact, _origin(record, Source.AGENT)) for fact, record in proposed if record in records]:
                keeping.keep(customer, found)
            if fit := [record for record in records if stories.is_fit(record)]:
                _tell(conversation, fit)
            if records[-1].channel != IMPORTED:
                purchases.learn(customer)
        mark, _ = Distilled.objects.get_or_create(merchant=conversation.merchant, conversation=conversation)
        Distilled.objects.filter(pk=mark.pk, turns__lt=conversation.turn_count).update(turns=conversation.turn_count)
