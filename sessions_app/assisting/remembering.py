"""Has the memory agent propose facts, and keeps those that the shopper's words bear out."""

from collections.abc import Sequence
from dataclasses import dataclass

from sessions_app.assisting import spending
from sessions_app.assisting.redacting import HIDDEN, MAX_TEXT
from voiceshop.core import metrics
from voiceshop.core.errors import Unavailable
from voiceshop.core.privacy import without_contacts
from voiceshop.core.text import fold
from voiceshop.engines import llm
from voiceshop.engines.llm import loop
from voiceshop.engines.usage import Usage
from voiceshop.models import Merchant

MAX_TEXTS = 40


@dataclass(frozen=True)
class Proposal:
    kind: str
    key: str
    value: str
    quote: str


def propose_memories(merchant: Merchant, texts: Sequence[str]) -> list[Proposal]:
    """Blocks. Empty with no model, past the spending cap, and after any failure."""
    usage = Usage()
    if not (texts and llm.is_set() and spending.charge(merchant, usage)):
        return []
    from sessions_app.agents.memory import facts_in

    said = [text[:MAX_TEXT] for text in map(without_contacts, texts[-MAX_TEXTS:]) if HIDDEN not in text]
    try:
        facts = loop.submit(facts_in(said, usage)).result() if said else []
    except Unavailable:
        metrics.FALLBACKS.labels("memory_agent").inc()
        return []
    finally:
        spending.charge(merchant, usage)
    return [
        Proposal(fact.kind, fact.key, fact.value, fact.quote)
        for fact in facts
        if fold(fact.value) in fold(fact.quote) and any(fold(fact.quote) in fold(text) for text in said)
    ]
