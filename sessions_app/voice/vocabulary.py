"""Gives the engines a shop's words ahead of time: hints to recognise, and clauses and names to render."""

import asyncio
import logging
import time
from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count

from catalog.models import Product
from catalog.models.products import Curation, category_path
from sessions_app.orchestrator.branch import every_branch
from sessions_app.voice.wording_clauses import fixed_clauses
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.blocking import in_thread
from voiceshop.core.resources import read_yaml
from voiceshop.engines import tts
from voiceshop.models import Merchant

log = logging.getLogger(__name__)

MAX_HINTS = 300
MAX_NAMES = 500
MAX_SHOPS_AT_START = 8
FRESH_SECONDS = 600


@dataclass(frozen=True)
class Known:
    revision: UUID
    at: float
    hints: tuple[str, ...]


_known: dict[int, Known] = {}


def _shop_words(merchant: Merchant) -> tuple[tuple[str, ...], list[str]]:
    with merchant_scope(merchant):
        on_sale = Product.objects.filter(published=True).exclude(curation=Curation.HIDE)
        words: Counter[str] = Counter()
        for category, brand, count in on_sale.values_list("category", "brand").annotate(count=Count("*")):
            words.update(dict.fromkeys(filter(None, (*category_path(category), brand)), count))
        named = on_sale.order_by("-curation", "pk").only("title", "short_name", "brand", "category")[:MAX_NAMES]
        names = [product.spoken_name for product in named]
        more = [word for branch in every_branch() if branch.hints for word in branch.hints(merchant)][:MAX_HINTS]
    usual = read_yaml(__package__, f"words/{merchant.speaks}.yaml")["hints"].split("|")
    return (*usual, *more, *(word for word, _ in words.most_common(MAX_HINTS))), names


async def _prerender(merchant: Merchant, names: list[str]) -> None:
    common, others = await asyncio.to_thread(fixed_clauses, merchant.speaks)
    await tts.synthesizer(merchant.speaks, merchant.voice, 1.0).prerender([*common, *others, *names])


def hints(merchant: Merchant) -> tuple[str, ...]:
    """Never waits: a turn makes do with what is known."""
    return known.hints if (known := _known.get(merchant.pk)) else ()


async def prepare(merchant: Merchant) -> None:
    """Does nothing if the shop is unchanged and was prepared lately. A call goes on without it if it fails."""
    known = _known.get(merchant.pk)
    if known and known.revision == merchant.revision and time.monotonic() < known.at + FRESH_SECONDS:
        return
    _known[merchant.pk] = Known(merchant.revision, time.monotonic(), hints(merchant))
    done = False
    try:
        words, names = await in_thread(_shop_words, merchant)
        _known[merchant.pk] = Known(merchant.revision, time.monotonic(), words)
        await _prerender(merchant, names)
        done = True
    except Exception as error:
        log.warning("A shop's words were not prepared for speech: %r", error)
    finally:
        if not done:
            _known[merchant.pk] = Known(merchant.revision, -FRESH_SECONDS, hints(merchant))


async def prepare_shops() -> None:
    """The engine serves the newest request first, so Mandarin, which is slow to render live, is asked for last."""
    shops = await in_thread(lambda: list(Merchant.objects.filter(active=True).order_by("-pk")[:MAX_SHOPS_AT_START]))
    for merchant in sorted(shops, key=lambda shop: shop.speaks == "zh"):
        await prepare(merchant)
