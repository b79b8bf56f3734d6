"""Orders are read here, and moved on through their lifecycle; no field is edited."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _
from unfold.decorators import display

from orders import lifecycle, links, settling
from orders.admin.files import OrderFilesAdmin
from orders.aftersales import claims
from orders.aftersales.kinds import kind_of
from orders.importing import courier
from orders.models import Order, Status
from voiceshop.accounts.admin import Menu, PageForm, ReadOnly, page, staff_of
from voiceshop.accounts.admin.filters import ConditionFilter
from voiceshop.accounts.admin.forms import restyle
from voiceshop.accounts.admin.showing import colours
from voiceshop.core.money import CENT
from voiceshop.models.fields import MONEY

COLOURS = {Status.PLACED: "warning", Status.PAID: "info", Status.SHIPPED: "primary", Status.DELIVERED: "success"}
UNPAID = Q(paid_at=None) & ~Q(status__in=[Status.CANCELLED, Status.REFUNDED])
EVENTS = {
    **{status.value: status.label for status in Status},
    "tracking": _("Tracking"),
    "changed": _("Changed"),
    "refund": _("Refund"),
    "refund_requested": _("Refund requested"),
    "refund_rejected": _("Refund rejected"),
}


class ShipmentForm(PageForm):
    carrier = forms.CharField(label=_("Carrier"), max_length=60, required=False)
    tracking_number = forms.CharField(label=_("Tracking number"), max_length=100, required=False)


class TrackingForm(PageForm):
    detail = forms.CharField(label=_("Where the parcel is"), max_length=300)


class RefundForm(PageForm):
    refunded = forms.DecimalField(widget=forms.HiddenInput, **MONEY)

    def __init__(self, order: Order, *args: Any) -> None:
        super().__init__(*args, initial={"refunded": order.refunded})
        hint = _("Units to refund, of %(left)d. Paid after discounts for all %(quantity)d: %(paid)s.")
        for line, left in claims.units_left(order).items():
            self.fields[str(line.pk)] = forms.IntegerField(
                label=" ".join([line.title, *map(str, line.options.values())]),
                help_text=hint % {"left": left, "quantity": line.quantity, "paid": line.paid},
                min_value=0,
                max_value=left,
                required=False,
            )
        hint = _("Empty for what was paid for those units, with shipping if they are the last. At most %s.")
        most = claims.unclaimed(order, claims.standing(order))
        self.fields["amount"] = forms.DecimalField(
            label=_("Amount"), help_text=hint % most, min_value=CENT, required=False, **MONEY
        )
        restyle(self)


class TodoFilter(ConditionFilter):
    title = _("to do")
    parameter_name = "todo"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        return {
            "ship": (_("Ready to ship"), Q(pk__in=courier.to_ship(Order.objects.all()).values("pk"))),
            "pay": (_("Not paid"), UNPAID),
        }


class OriginFilter(ConditionFilter):
    title = _("where placed")
    parameter_name = "origin"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        return {"here": (_("With the assistant"), Q(quote__isnull=False)), "elsewhere": (_("Elsewhere"), Q(quote=None))}


def _can_become(status: Status) -> Callable[[Order], bool]:
    return lambda order: status in lifecycle.MOVES[order.status]


def _can_ship(order: Order) -> bool:
    return order.status in (Status.PLACED, Status.PAID, Status.SHIPPED) and not kind_of(order)


@admin.register(Order)
class OrderAdmin(ReadOnly, OrderFilesAdmin):
    menu = Menu("orders", "receipt_long", 10)
    list_display = ["number", "placed_at", "recipient", "goods", "amount", "shown_status", "is_paid"]
    list_filter = [TodoFilter, "status", "payment", OriginFilter, "placed_at"]
    search_fields = ["number__contains", "tracking_number__contains"]
    search_help_text = _("Order or tracking number")
    ordering = ["-placed_at"]
    actions = ["mark_paid", "mark_delivered", "selected_sheet"]
    fields = ["number"]
    change_form_template = "admin/order.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Order]:
        return super().get_queryset(request).prefetch_related("lines")

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        order = context["original"]
        context["events"] = [(event, EVENTS.get(event.type, event.type)) for event in order.events.all()]
        context["link"] = links.order_link(order) if self.may(request, "change") else ""  # it lets its holder act
        return super().render_change_form(request, context, *args, **kwargs)

    @display(description=_("recipient"))
    def recipient(self, order: Order) -> str | None:
        return order.address.get("name") if order.address else None

    @display(description=_("goods"))
    def goods(self, order: Order) -> str:
        text = "; ".join(f"{line.name or line.title} × {line.quantity}" for line in order.lines.all())
        return text if len(text) <= 50 else f"{text[:49]}…"

    @display(description=_("total"), ordering="total")
    def amount(self, order: Order) -> str:
        return f"{order.total}\N{NO-BREAK SPACE}{order.currency}"

    @display(description=_("status"), label=colours(COLOURS))
    def shown_status(self, order: Order) -> tuple[str, str]:
        return order.status, order.get_status_display()

    @display(description=_("paid"), boolean=True)
    def is_paid(self, order: Order) -> bool:
        return order.paid_at is not None

    def _move(self, request: HttpRequest, event: str, order: Order, **details: Any) -> None:
        lifecycle.move(order, event, staff_of(request), lifecycle.Details(**details))

    def _move_all(self, request: HttpRequest, queryset: QuerySet[Order], event: Status) -> HttpResponseBase:
        text = _("Orders to mark as “%(status)s”: %(count)d. This cannot be undone.")
        move = partial(self.each, request, queryset.iterator(500), partial(self._move, request, event))
        return self.ask(request, event.label, move, text=text % {"status": event.label, "count": queryset.count()})

    @admin.action(description=_("Mark as paid"))
    def mark_paid(self, request: HttpRequest, queryset: QuerySet[Order]) -> HttpResponseBase:
        return self._move_all(request, queryset, Status.PAID)

    @admin.action(description=_("Mark as delivered"))
    def mark_delivered(self, request: HttpRequest, queryset: QuerySet[Order]) -> HttpResponseBase:
        return self._move_all(request, queryset, Status.DELIVERED)

    @page(_("Mark as paid"), "payments", when=lambda order: not order.paid_at and order.status != Status.CANCELLED)
    def pay(self, request: HttpRequest, order: Order) -> HttpResponseBase:
        text = _("Have you received %(amount)s for order %(number)s?") % {"amount": self.amount(order), "number": order}
        return self.ask(request, _("Mark as paid"), partial(self._move, request, Status.PAID, order), text=text)

    @page(_("Ship"), "local_shipping", when=_can_ship)
    def ship(self, request: HttpRequest, order: Order) -> HttpResponseBase:
        form = partial(ShipmentForm, initial={"carrier": order.carrier, "tracking_number": order.tracking_number})
        return self.ask(request, _("Ship order %s") % order, partial(self._move, request, Status.SHIPPED, order), form)

    @page(_("Add tracking"), "route", when=_can_become(Status.DELIVERED))
    def track(self, request: HttpRequest, order: Order) -> HttpResponseBase:
        add = partial(self._move, request, lifecycle.TRACKING, order)
        return self.ask(request, _("Add tracking"), add, TrackingForm)

    @page(_("Mark as delivered"), "check_circle", when=_can_become(Status.DELIVERED))
    def deliver(self, request: HttpRequest, order: Order) -> HttpResponseBase:
        return self.ask(request, _("Mark as delivered"), partial(self._move, request, Status.DELIVERED, order))

    @page(_("Refund"), "currency_exchange", when=lambda order: order.refundable > 0)
    def refund(self, request: HttpRequest, order: Order) -> HttpResponseBase:
        def record(amount: Decimal | None, refunded: Decimal, **lines: int | None) -> str:
            units = {int(pk): count for pk, count in lines.items() if count}
            given = settling.give_back(order, amount, units, refunded, staff_of(request))
            return str(_("A refund of %s is recorded.")) % f"{given} {order.currency}"

        text = _("This only records the refund. Send the money yourself, the way the order was paid.")
        return self.ask(request, _("Refund order %s") % order, record, partial(RefundForm, order), text=text)

    @page(_("Cancel order"), "cancel", when=_can_become(Status.CANCELLED))
    def cancel(self, request: HttpRequest, order: Order) -> HttpResponseBase:
        text = _("Stock that the order took is put back. What was paid becomes a refund to approve.")
        cancel = partial(settling.cancel, order, staff_of(request))
        return self.ask(request, _("Cancel order %s") % order, cancel, text=text)
