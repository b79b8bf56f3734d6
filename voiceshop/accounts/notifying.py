"""Tells a merchant's staff what needs them, by email or a chat bot."""

from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from voiceshop.accounts.notice_targets import check_address
from voiceshop.accounts.scope import every_merchant, merchant_scope
from voiceshop.core import jobs
from voiceshop.core.errors import ShopError, Unavailable
from voiceshop.core.tables import tidy
from voiceshop.models import Merchant, StaffChannel, StaffNotice

Event = Literal["order", "refund", "handoff", "feed"]

MAX_CHARACTERS = 600  # WeCom takes 2,048 bytes
MAX_WAITING = 500  # for each channel
RETRY_MINUTES = (1, 5, 30, 120)
# A shopper's words must not become a mention or a disguised link.
_DEFUSED = str.maketrans("<>@[]", "＜＞＠［］")


def notify_staff(merchant: Merchant, event: Event, text: str) -> None:
    """Call it in the transaction that the news belongs to. Keep phones and addresses out of `text`."""
    with merchant_scope(merchant):
        for channel in StaffChannel.objects.filter(active=True, **{f"on_{event}": True}).only("pk"):
            if channel.notices.count() < MAX_WAITING:
                notice = channel.notices.create(merchant=merchant, text=tidy(text)[:MAX_CHARACTERS])
                jobs.enqueue("voiceshop.tasks.send_notice", notice.pk)


def in_language(merchant: Merchant) -> translation.override:
    """Word a notice inside this: it is made in a shopper's turn or a job, where no staff member's language is set."""
    return translation.override({"zh": "zh-hans"}.get(merchant.language, merchant.language))


def admin_link(page: str, *arguments: object) -> str:
    return settings.PUBLIC_URL + reverse(f"admin:{page}", args=arguments)


def send(channel: StaffChannel, text: str) -> None:
    """Sends at once, and keeps the result on the channel. Raises `ShopError` when it fails."""
    error = ""
    try:
        title, body = (part.translate(_DEFUSED) for part in (" ".join(channel.merchant.name.split()), text))
        # The name stands in the body too: some bots drop titles, and let through only messages with a keyword.
        if not check_address(channel.address).notify(body=f"{body}\n— {title} · Voiceshop", title=title):
            raise Unavailable("not_sent", _("The message was not accepted. Check the address and its password or key."))
    except ShopError as failure:
        error = failure.message
        raise
    finally:
        StaffChannel.objects.filter(pk=channel.pk).exclude(error=error).update(error=error)


def deliver(notice_id: int) -> None:
    """The next try is booked first, so that a worker that dies loses nothing and two workers never both send."""
    with every_merchant():
        with transaction.atomic():
            due = StaffNotice.objects.filter(pk=notice_id, due_at__lte=timezone.now())
            notice = due.select_for_update(skip_locked=True).first()
            if notice is None:
                return
            is_last = notice.attempts >= len(RETRY_MINUTES)
            wait = timedelta(minutes=RETRY_MINUTES[-1 if is_last else notice.attempts])
            due.update(attempts=notice.attempts + 1, due_at=timezone.now() + wait)
        try:
            if notice.channel.active:
                with in_language(notice.channel.merchant):
                    send(notice.channel, notice.text)
        except ShopError:
            if not is_last:
                return
        notice.delete()


def queue_due() -> None:
    with every_merchant():
        due = StaffNotice.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
        for pk in due.values_list("pk", flat=True)[:500]:
            jobs.enqueue("voiceshop.tasks.send_notice", pk)
