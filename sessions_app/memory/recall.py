"""Finds a customer's memories by words, meaning and date. The search is exact, and reads only that customer's rows."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from django.utils import timezone
from numpy.typing import NDArray

from catalog import sql
from catalog.meaning import meaning_of
from sessions_app.memory import indexing, periods
from sessions_app.memory.clauses import language_of
from sessions_app.memory.models import Memory
from voiceshop.core.text import fold
from voiceshop.models import Customer

Scores = NDArray[np.float64]

MAX_QUERY_TERMS = 64
K1, B = 1.2, 0.6  # BM25
WHOLE, PASSAGE, MEANING, DATED = 1.0, 0.6, 1.5, 0.6  # what each kind of evidence adds to a memory's score
NEIGHBOUR = 0.5  # an answer often leaves out the words of the question before it
TOLD_WITHIN = 7  # days; people tell of things after they happen
CLOSE_MEANING = 0.5

_ROW = np.dtype([("memory", ">i8"), ("position", ">i4"), ("day", ">i4"), ("bytes", ">i4"), ("similarity", ">f8")])
# Two values come back however many rows there are: making Python objects of each would take most of the time.
_SCAN = """SELECT string_agg(int8send(memory_id) || int4send(position) || int4send(day) || int4send(length(terms))
        || float8send(CASE WHEN embedded_by = %(model)s THEN -(vector <#> %(vector)s::halfvec) ELSE 0 END), ''),
    string_agg(terms, '')
    FROM memory_passage WHERE customer_id = %(customer)s AND merchant_id + 0 = %(merchant)s"""


@dataclass(frozen=True)
class Hit:
    memory: Memory
    line: str  # the passage that fits best
    score: float
    relevant: bool  # it shares a word or a date with the question, or is close in meaning


def _bm25(counts: Scores, lengths: NDArray[np.int64], rarity: Scores) -> Scores:
    """`counts` has a row for each document and a column for each term. The best document gets 1."""
    damping = K1 * (1 - B + B * lengths / max(lengths.mean(), 1))
    scores: Scores = (counts / (counts + damping[:, None])) @ rarity
    return scores / max(scores.max(), 1e-9)


def _rarity(counts: Scores) -> Scores:
    holders = (counts > 0).sum(axis=0)
    return np.asarray(np.log(1 + (len(counts) - holders + 0.5) / (holders + 0.5)))


def _counts(terms: bytes, lengths: NDArray[np.int64], query: str) -> Scores:
    wanted = np.unique(np.frombuffer(indexing.hashed(indexing.units(query)[:MAX_QUERY_TERMS]), np.uint32))
    held, counts = np.frombuffer(terms, np.uint32), np.zeros((len(lengths), len(wanted)))
    ends = np.cumsum(lengths)
    for column, term in enumerate(wanted):
        counts[:, column] = np.bincount(np.searchsorted(ends, np.flatnonzero(held == term), "right"), None, len(ends))
    return counts


def _dated(days: NDArray[np.int32], period: tuple[date, date] | None) -> Scores:
    if not period:
        return np.zeros(len(days))
    first, last = (day.toordinal() for day in period)
    return np.where(days < first, 0.0, np.where(days <= last, 1.0, 0.7 * (days <= last + TOLD_WITHIN)))


def recall(customer: Customer, query: str, limit: int = 10) -> list[Hit]:
    """The best memories first. Call it inside the merchant's scope."""
    if not customer.memory_enabled:
        return []
    merchant, meaning = customer.merchant, meaning_of(query)
    values: dict[str, object] = {"customer": customer.pk, "merchant": merchant.pk, "model": None, "vector": None}
    values |= {"model": meaning.model, "vector": sql.vector(meaning.vector)} if meaning else {}
    ((packed, terms),) = sql.rows(_SCAN, values)
    if not packed:
        return []
    rows = np.frombuffer(packed, _ROW)
    lengths = rows["bytes"].astype(np.int64) // indexing.TERM_BYTES
    order = np.argsort(rows["memory"] << 24 | rows["position"], kind="stable")
    counts, rows, lengths = _counts(terms, lengths, query)[order], rows[order], lengths[order]
    follows = np.diff(rows["memory"]) == 0
    starts = np.flatnonzero(np.append(True, ~follows))

    whole = np.add.reduceat(counts, starts)
    by_whole = _bm25(whole, np.add.reduceat(lengths, starts), _rarity(whole))
    near = counts.copy()
    near[1:] += NEIGHBOUR * counts[:-1] * follows[:, None]
    near[:-1] += NEIGHBOUR * counts[1:] * follows[:, None]
    by_passage = PASSAGE * _bm25(near, lengths, _rarity(counts)) + MEANING * rows["similarity"]
    today = timezone.localdate(timezone=merchant.zone)
    dated = _dated(rows["day"], periods.period(fold(query), language_of(query, merchant.speaks), today))
    scores = WHOLE * by_whole + np.maximum.reduceat(by_passage + DATED * dated, starts)
    relevant = (by_whole > 0) | np.logical_or.reduceat((rows["similarity"] > CLOSE_MEANING) | (dated == 1), starts)

    best = np.argsort(-scores - rows["day"][starts] * 1e-9)[:limit]
    ends = np.append(starts[1:], len(rows))
    memories = Memory.objects.filter(customer=customer).in_bulk(rows["memory"][starts[best]].tolist())
    hits = []
    for at in best:
        row = rows[starts[at] + by_passage[starts[at] : ends[at]].argmax()]
        if memory := memories.get(int(row["memory"])):  # it may have been forgotten since the scan
            line = indexing.lines_of(memory).get(int(row["position"]), str(memory))
            hits.append(Hit(memory, line, float(scores[at]), bool(relevant[at])))
    return hits
