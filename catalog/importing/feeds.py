"""Imports a merchant's feed address again and again, so that prices and stock follow their store."""

import io
import logging
from dataclasses import asdict
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet, Value
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.importing import mappings
from catalog.importing.formats import open_file, read_drafts
from catalog.importing.models import Feed
from catalog.importing.saving import save
from voiceshop.accounts.notifying import admin_link, in_language, notify_staff
from voiceshop.accounts.scope import every_merchant, merchant_scope
from voiceshop.core import jobs, outbound, tables
from voiceshop.core.errors import Invalid, ShopError

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 120
KEPT_PROBLEMS = 200
SMALL_FEED = 10  # with fewer variants than this, halving is no sign of a fault


def _due() -> QuerySet[Feed]:
    waited = Q(checked_at__lte=Value(timezone.now()) - F("every_minutes") * timedelta(minutes=1))
    return Feed.objects.filter(Q(checked_at=None) | waited, active=True, merchant__active=True)


def queue_due() -> None:
    with every_merchant():
        for pk in _due().values_list("pk", flat=True):
            jobs.enqueue("catalog.importing.tasks.refresh_feed", pk)


def request_refresh(feed: Feed, *, accept_smaller: bool = False) -> None:
    Feed.objects.filter(pk=feed.pk).update(checked_at=None, **({"variants": 0} if accept_smaller else {}))
    jobs.enqueue("catalog.importing.tasks.refresh_feed", feed.pk)


def refresh(feed_id: int) -> None:
    """Does nothing unless the feed is due, so that a task sent twice fetches once."""
    with every_merchant():
        with transaction.atomic():
            feed = _due().filter(pk=feed_id).select_for_update(of=["self"], skip_locked=True).first()
            if feed is None:
                return
            Feed.objects.filter(pk=feed_id).update(checked_at=timezone.now())
        with (
            merchant_scope(feed.merchant_id),
            in_language(feed.merchant),
        ):
            try:
                _import(feed)
            except ShopError as error:
                _fail(feed, error.message)
            except Exception:
                log.exception("A feed failed")
                _fail(feed, _("The import failed unexpectedly, and nothing was changed."))


def _import(feed: Feed) -> None:
    outbound.download(feed.url, body := io.BytesIO(), tables.MAX_FILE_BYTES, DOWNLOAD_SECONDS)
    drafts = read_drafts(feed.merchant, mappings.recall(open_file(body.getvalue())))
    body.close()
    found = sum(len(product.variants) for product in drafts.products.values())
    if feed.variants >= SMALL_FEED and found < feed.variants / 2:
        message = _("It has shrunk from %(before)d variants to %(now)d. If that is right, accept the smaller feed.")
        raise Invalid("feed_shrank", message % {"before": feed.variants, "now": found})
    # A list of prices or stock alone adds no products, so it takes none off sale either.
    owns = any("title" in product.fields for product in drafts.products.values())
    if owns:
        drafts.source, drafts.from_store = f"feed:{feed.pk}", True
        for product in drafts.products.values():
            for variant in product.variants:
                variant.fields.setdefault("active", True)  # it may have left the feed before
    with transaction.atomic():
        outcome = save(feed.merchant, drafts, "feed", retire_absent=owns)
        problems = [asdict(problem) for problem in sorted(outcome.problems, key=lambda problem: not problem.skipped)]
        Feed.objects.filter(pk=feed.pk).update(
            imported_at=timezone.now(), variants=found, error="", problems=problems[:KEPT_PROBLEMS]
        )


@transaction.atomic
def _fail(feed: Feed, reason: str) -> None:
    Feed.objects.filter(pk=feed.pk).update(error=reason)
    if not feed.error:  # once for each run of failures
        message = _("The product feed “%(name)s” was not imported, and your products are unchanged. %(reason)s")
        link = admin_link("index")
        notify_staff(feed.merchant, "feed", f"{message % {'name': feed.name, 'reason': reason}}\n{link}")
