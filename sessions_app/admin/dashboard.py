"""The admin's first page."""

import json
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from catalog.models import Product
from orders.aftersales.models import Refund
from orders.importing.courier import to_ship
from orders.models import Order
from sessions_app import figures
from sessions_app.admin.gaps import REMEDIES, remedy_url
from sessions_app.figures import Daily, Period
from sessions_app.handoff.models import Handoff
from sessions_app.models import Gap
from voiceshop.accounts.admin import staff_of
from voiceshop.accounts.admin.shops import chosen_shop

PERIODS = ("7", "30", "90")
LABELS = "#848c99"  # legible on light and dark
UNKNOWN = ("–", "")
COLOURS = ("var(--color-primary-500)", "#14b8a6", "#f59e0b", "#64748b")


def _total(daily: Daily, name: str) -> Any:
    return sum(row[name] or 0 for row in daily.values())


def _chart(period: Period, title: str, kind: str, series: dict[str, tuple[Daily, str]]) -> dict[str, str]:
    def value(daily: Daily, day: Any, name: str) -> float | None:
        found = daily.get(day, {}).get(name)
        return None if found is None else round(float(found), 4)

    datasets = [
        {
            "label": label,
            "data": [value(daily, day, name) for day in period.dates],
            **dict.fromkeys(("backgroundColor", "borderColor"), COLOURS[i % len(COLOURS)]),
        }
        for i, (label, (daily, name)) in enumerate(series.items())
    ]
    options = {
        "maintainAspectRatio": False,
        "animation": False,
        "color": LABELS,
        "spanGaps": True,
        "interaction": {"mode": "index", "intersect": False},
        "plugins": {"legend": {"align": "end", "labels": {"boxWidth": 8, "boxHeight": 8}}},
        "scales": {
            "x": {"grid": {"display": False}, "ticks": {"maxTicksLimit": 7, "maxRotation": 0, "color": LABELS}},
            "y": {"beginAtZero": True, "grid": {}, "ticks": {"maxTicksLimit": 5, "color": LABELS}},
        },
    }
    data = {"labels": [f"{day:%m-%d}" for day in period.dates], "datasets": datasets}
    return {"title": title, "kind": kind, "data": json.dumps(data), "options": json.dumps(options)}


def _waiting() -> list[tuple[str, int, str]]:
    queues = [
        (_("Shoppers waiting"), Handoff.objects.filter(closed_at=None, operator=None), "handoff_handoff", ""),
        (_("Ready to ship"), to_ship(Order.objects.all()), "orders_order", "?todo=ship"),
        (
            _("Refunds to decide"),
            Refund.objects.filter(status=Refund.Status.REQUESTED),
            "aftersales_refund",
            "?status__exact=requested",
        ),
        (_("Products to reword"), Product.objects.exclude(flags=[]), "catalog_product", "?needs=rewording"),
    ]
    counted = ((label, rows.count(), name, query) for label, rows, name, query in queues)
    return [
        (label, count, reverse(f"admin:{name}_changelist") + query) for label, count, name, query in counted if count
    ]


def _gap_list(period: Period, kind: Gap.Kind, title: str) -> dict[str, Any]:
    rows = [
        row | {"url": remedy_url(kind, row["wording"], row["merchant__slug"])} for row in figures.gaps(period, kind)
    ]
    return {"title": title, "kind": kind.value, "remedy": REMEDIES[kind], "rows": rows}


def dashboard(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    context["title"] = _("Dashboard")
    if not chosen_shop(request) and not staff_of(request).is_superuser:
        return context
    asked = request.GET.get("days", "")
    period = Period(int(asked) if asked in PERIODS else 30)
    talks, handoffs, turns = figures.conversations(period), figures.handoffs(period), figures.turns(period)
    revenue, latency, count = figures.revenue(period), figures.latency(period), _total(talks, "count")
    amounts = [(number_format(_total(d, "amount"), 2, force_grouping=True), code) for code, d in revenue.items()]
    spoken = latency["spoken"]
    return context | {
        "periods": PERIODS,
        "days": str(period.days),
        "is_empty": not Product.objects.exists(),
        "waiting": _waiting(),
        "figures": [
            (_("Conversations"), [(count, "")]),
            (_("Conversion"), [(f"{100 * _total(talks, 'bought') / count:.1f}", "%") if count else UNKNOWN]),
            (_("Revenue"), amounts or [("0", "")]),
            (_("Hand-offs"), [(_total(handoffs, "count"), "")]),
            (_("First audio"), [UNKNOWN if spoken is None else (f"{spoken:.0f}", "ms")]),
            (_("Model cost"), [(f"{_total(turns, 'spent'):.2f}", "")]),
        ],
        "charts": [
            _chart(
                period,
                _("Conversations"),
                "bar",
                {
                    _("All"): (talks, "count"),
                    _("With an order"): (talks, "bought"),
                    _("Hand-offs"): (handoffs, "count"),
                },
            ),
            _chart(period, _("Revenue"), "bar", {code: (daily, "amount") for code, daily in revenue.items()}),
            _chart(
                period,
                _("Latency in ms"),
                "line",
                {
                    _("Spoken, median"): (turns, "spoken"),
                    _("Spoken, p95"): (turns, "spoken_p95"),
                    _("Typed, median"): (turns, "typed"),
                },
            ),
            _chart(period, _("Model cost"), "bar", {_("Model cost"): (turns, "spent")}),
        ],
        "gap_lists": [
            _gap_list(period, Gap.Kind.PRODUCT, _("Asked for, but not sold")),
            _gap_list(period, Gap.Kind.QUESTION, _("Questions with no answer")),
        ],
    }
