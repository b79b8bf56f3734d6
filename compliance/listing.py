"""Changes many words of a list at once."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from compliance.models import PlatformWord, ShopWord
from voiceshop.accounts.merchants import revise
from voiceshop.core import jobs
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import tidy
from voiceshop.models import Merchant

MAX_WORDS = 100_000
MAX_LENGTH = 100


def changed(merchant_id: int | None) -> None:
    """Tells every process, and has product copy screened again. None stands for the platform's list."""
    revise(merchant_id)
    jobs.enqueue("catalog.tasks.rescreen", merchant_id)


@transaction.atomic
def add_words(merchant: Merchant | None, lines: Iterable[str], action: str) -> int:
    """Words that are listed already keep their action. Returns how many are new."""
    words = set(filter(None, map(tidy, lines)))
    model: Any = ShopWord if merchant else PlatformWord
    known = set(model.objects.values_list("word", flat=True))
    if len(words | known) > MAX_WORDS or max(map(len, words), default=0) > MAX_LENGTH:
        message = _("A list holds up to %(count)d words of up to %(length)d characters, one to a line.")
        raise Invalid("too_many_words", message % {"count": MAX_WORDS, "length": MAX_LENGTH})
    owner = {"merchant": merchant} if merchant else {}
    rows = (model(word=word, action=action, **owner) for word in sorted(words - known))
    model.objects.bulk_create(rows, batch_size=5000, ignore_conflicts=True)
    changed(merchant.pk if merchant else None)
    return len(words - known)


@transaction.atomic
def remove_words(merchant_id: int | None, rows: QuerySet[Any]) -> int:
    count = rows.delete()[0]
    changed(merchant_id)
    return count
