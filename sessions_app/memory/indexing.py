"""Makes the passages by which a memory is recalled: keyed hashes of its words at once, and vectors later."""

from collections.abc import Iterable
from functools import cache
from hashlib import blake2b

from catalog import sql
from catalog.language import lists
from catalog.language.terms import stem, tokens, unspaced
from sessions_app.memory import words
from sessions_app.memory.models import STORIES, Memory, Passage
from voiceshop.core import keys
from voiceshop.core.text import fold
from voiceshop.engines import embedding
from voiceshop.models import Merchant

TERM_BYTES = 4
MAX_TERMS = 250  # with these a row and its vector stay within a page, where a scan reads them quickly
BATCH = 128
# Rows that are being forgotten or rewritten are passed over, so that this can never deadlock with a turn.
_STORE = """UPDATE memory_passage p SET vector = new.vector::halfvec, embedded_by = %(model)s
    FROM unnest(%(ids)s::bigint[], %(vectors)s::text[]) AS new (id, vector)
    WHERE p.id = new.id
        AND p.id IN (SELECT id FROM memory_passage WHERE id = ANY(%(ids)s::bigint[]) FOR UPDATE SKIP LOCKED)
    RETURNING 1"""


@cache
def _secret() -> bytes:
    return keys.derive(keys.data_key(), "memory terms")


def units(text: str) -> list[str]:
    """Stems, and for Chinese characters and their pairs, without the words that every sentence has."""
    found: list[str] = []
    for token in tokens(fold(text)):
        if unspaced(token):
            grams = [*token, *map(str.__add__, token, token[1:])]
            found += [gram for gram in grams if gram not in lists.words("stop", "zh")]
        elif (word := token.partition("'")[0]) not in words.every("common_words"):
            found.append(stem(words.table("en", "base_forms").get(word, word)))
    return found


def hashed(found: Iterable[str]) -> bytes:
    """Keyed, because a memory's text is encrypted and its index must not give the words away."""
    return b"".join(blake2b(unit.encode(), digest_size=TERM_BYTES, key=_secret()).digest() for unit in found)


def lines_of(memory: Memory) -> dict[int, str]:
    """What recall reads, by position. Position 0 is the memory's own text."""
    told = memory.data["lines"] if memory.kind in STORIES else []
    return {0: memory.text, **{line["position"]: line["text"] for line in told}}


def index(memories: Iterable[Memory], merchant: Merchant) -> None:
    Passage.objects.bulk_create(
        (passage for memory in memories for passage in passages(memory, merchant)), batch_size=1000
    )


def passages(memory: Memory, merchant: Merchant) -> list[Passage]:
    day = memory.at.astimezone(merchant.zone).toordinal()
    days = {line["position"]: line["day"] for line in memory.data.get("lines", ())}
    return [
        Passage(
            merchant=merchant,
            customer_id=memory.customer_id,
            memory=memory,
            position=position,
            day=days.get(position, day),
            terms=hashed(units(text)[:MAX_TERMS]),
        )
        for position, text in lines_of(memory).items()
    ]


def embed_missing(limit: int | None = None) -> int:
    """Gives vectors to the passages in scope that lack one from the current model. It holds no lock meanwhile."""
    embedder, done = embedding.embedder(), 0
    waiting = Passage.objects.filter(embedded_by__lt=embedder.name) | Passage.objects.filter(
        embedded_by__gt=embedder.name
    )
    ids = list(waiting.order_by("-pk").values_list("pk", flat=True)[:limit])
    for start in range(0, len(ids), BATCH):
        batch = list(Passage.objects.filter(pk__in=ids[start : start + BATCH]).only("memory_id", "position"))
        lines = {memory.pk: lines_of(memory) for memory in Memory.objects.filter(pk__in={p.memory_id for p in batch})}
        batch = [passage for passage in batch if passage.position in lines.get(passage.memory_id, ())]
        vectors = embedder.documents([lines[passage.memory_id][passage.position] for passage in batch])
        values = {"ids": [each.pk for each in batch], "vectors": [*map(sql.vector, vectors)], "model": embedder.name}
        done += len(sql.rows(_STORE, values))
    return done
