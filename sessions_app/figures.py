"""How the shops in scope have done, day by day, in the current time zone."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Aggregate, Count, F, FloatField, Max, Min, Q, QuerySet, Sum
from django.db.models.functions import Lower, TruncDate
from django.utils import timezone

from catalog.models import Article, Synonym
from catalog.models.words import listed
from orders.models import Order, Status
from sessions_app.handoff.models import Handoff
from sessions_app.models import Conversation, Gap, TurnRecord

TOP_GAPS = 8

Daily = Mapping[date, Mapping[str, Any]]


class Percentile(Aggregate):
    function = "percentile_cont"
    template = "%(function)s(%(share)s) WITHIN GROUP (ORDER BY %(expressions)s)"
    output_field = FloatField()


@dataclass(frozen=True)
class Period:
    days: int  # today is the last

    @property
    def dates(self) -> list[date]:
        return [timezone.localdate() - timedelta(days=back) for back in reversed(range(self.days))]

    @property
    def start(self) -> datetime:
        return datetime.combine(self.dates[0], time.min, timezone.get_current_timezone())

    def within(self, rows: QuerySet[Any], field: str) -> QuerySet[Any]:
        return rows.filter(**{f"{field}__gte": self.start}).order_by()

    def daily(self, rows: QuerySet[Any], field: str, **figures: Any) -> Daily:
        return {row["day"]: row for row in self.within(rows, field).values(day=TruncDate(field)).annotate(**figures)}


def conversations(period: Period) -> Daily:
    """Those in which something was said."""
    rows = Conversation.objects.filter(turn_count__gt=0)
    return period.daily(rows, "started_at", count=Count("*"), bought=Count("pk", filter=Q(converted=True)))


def handoffs(period: Period) -> Daily:
    return period.daily(Handoff.objects.all(), "opened_at", count=Count("*"))


def revenue(period: Period) -> Mapping[str, Daily]:
    """For each currency: orders placed with the assistant and not cancelled, less refunds."""
    rows = period.within(Order.objects.filter(quote__isnull=False).exclude(status=Status.CANCELLED), "placed_at")
    found: dict[str, dict[date, Any]] = {}
    for row in rows.values("currency", day=TruncDate("placed_at")).annotate(amount=Sum(F("total") - F("refunded"))):
        found.setdefault(row["currency"], {})[row["day"]] = row
    return found


def _latency() -> dict[str, Percentile]:
    return {
        "spoken": Percentile("latency_ms", share=0.5, filter=Q(channel="voice")),
        "spoken_p95": Percentile("latency_ms", share=0.95, filter=Q(channel="voice")),
        "typed": Percentile("latency_ms", share=0.5, filter=Q(channel="text")),
    }


def turns(period: Period) -> Daily:
    return period.daily(TurnRecord.objects.all(), "at", spent=Sum("cost"), **_latency())


def latency(period: Period) -> Mapping[str, float | None]:
    return period.within(TurnRecord.objects.all(), "at").aggregate(**_latency())


def gaps(period: Period, kind: Gap.Kind) -> list[Any]:
    """The most frequent first, without those that have been given their synonym or article."""
    rows = period.within(Gap.objects.filter(kind=kind), "at")
    grouped = rows.values("merchant", "merchant__slug", key=Lower("text"))
    ranked = grouped.annotate(count=Count("*"), wording=Min("text"), last=Max("at")).order_by("-count", "-last")
    if kind == Gap.Kind.PRODUCT:
        words = Synonym.objects.values_list("merchant", "said")
        met = {(shop, word.lower()) for shop, said in words for word in (said, *listed(said))}
    else:
        titles = Article.objects.filter(published=True).values_list("merchant", "title")
        met = {(shop, title.lower()) for shop, title in titles}
    return [row for row in ranked[: TOP_GAPS + len(met)] if (row["merchant"], row["key"]) not in met][:TOP_GAPS]
