"""Where staff approve refunds and work through tickets."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from unfold.decorators import display

from orders.aftersales import refunds, tickets
from orders.aftersales.models import Refund, Ticket
from voiceshop.accounts.admin import Menu, PageForm, ReadOnly, ScopedAdmin, page, staff_of
from voiceshop.accounts.admin.showing import colours, link

SEND_IT_YOURSELF = _("Approving records the money as given back. Send it yourself, the way the order was paid.")


class AnswerForm(PageForm):
    answer = forms.CharField(label=_("Answer to the shopper"), max_length=200, required=False)


class RejectionForm(PageForm):
    answer = forms.CharField(label=_("Reason, which the shopper is told"), max_length=200)


class NoteForm(PageForm):
    text = forms.CharField(label=_("Note"), max_length=2000, widget=forms.Textarea)


def _is_waiting(refund: Refund) -> bool:
    return refund.status == Refund.Status.REQUESTED


@admin.register(Refund)
class RefundAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("service", "currency_exchange", 20)
    list_display = ["number", "money", "state", "goods", "created_at"]
    list_filter = ["status"]
    list_select_related = ["order"]
    search_fields = ["order__number"]
    ordering = ["-pk"]
    fields = ["order", "order_status", "money", "status", "goods", "reason", "ticket", "created_at"]
    fields += ["decided_at", "decided_by", "answer"]
    readonly_fields = fields
    actions = ["approve_all"]

    @display(description=_("order"), ordering="order__number")
    def number(self, refund: Refund) -> str:
        return refund.order.number

    @display(description=_("order's status"))
    def order_status(self, refund: Refund) -> str:
        return refund.order.get_status_display()

    @display(description=_("amount"), ordering="amount")
    def money(self, refund: Refund) -> str:
        return f"{refund.amount} {refund.order.currency}"

    @display(description=_("status"), ordering="status", label=colours({"requested": "warning", "approved": "success"}))
    def state(self, refund: Refund) -> tuple[str, str]:
        return refund.status, refund.get_status_display()

    @display(description=_("goods"))
    def goods(self, refund: Refund) -> str:
        parts = ((part["title"], part["quantity"]) for part in refund.lines)
        return format_html_join("", "<div>{} × {}</div>", parts) or str(_("Money only"))

    @page(_("Approve"), "check", when=_is_waiting)
    def approve(self, request: HttpRequest, refund: Refund) -> HttpResponseBase:
        title = _("Approve %(money)s for order %(number)s") % {"money": self.money(refund), "number": refund.order}
        staff = staff_of(request)
        return self.ask(
            request, title, lambda answer: refunds.approve(refund, staff, answer), AnswerForm, text=SEND_IT_YOURSELF
        )

    @page(_("Reject"), "close", when=_is_waiting)
    def reject(self, request: HttpRequest, refund: Refund) -> HttpResponseBase:
        staff = staff_of(request)
        return self.ask(
            request, _("Reject the refund"), lambda answer: refunds.reject(refund, staff, answer), RejectionForm
        )

    @admin.action(description=_("Approve the selected refunds"))
    def approve_all(self, request: HttpRequest, queryset: QuerySet[Refund]) -> HttpResponseBase:
        def approve() -> bool:
            return self.each(request, queryset, lambda refund: refunds.approve(refund, staff_of(request)))

        return self.ask(request, _("Approve the selected refunds"), approve, text=SEND_IT_YOURSELF)


def _is_open(ticket: Ticket) -> bool:
    return ticket.status == Ticket.Status.OPEN


@admin.register(Ticket)
class TicketAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("service", "confirmation_number", 30)
    list_display = ["ticket", "kind", "state", "urgent", "order", "customer", "created_at"]
    list_filter = ["status", "kind", "urgent"]
    list_select_related = ["order", "customer"]
    search_fields = ["order__number"]
    search_help_text = _("A ticket's or an order's number")
    ordering = ["-status", "-urgent", "-pk"]
    fields = ["kind", "status", "urgent", "order", "customer", "replay", "created_at", "note"]
    readonly_fields = [*fields, "failure"]
    actions = ["close_all"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [*self.fields, *(["failure"] if obj and obj.trace else [])]

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Ticket], term: str) -> tuple[Any, bool]:
        term = term.strip()
        if not term or not term.isprintable():
            return queryset.none() if term else queryset, False
        own = Q(pk=int(term) - Ticket.FIRST_NUMBER) if term.isdecimal() and len(term) < 16 else Q()
        return queryset.filter(own | Q(order__number__in=[term, f"#{term}"])), False

    @display(description=_("number"), ordering="pk")
    def ticket(self, ticket: Ticket) -> str:
        return ticket.number

    @display(description=_("status"), ordering="status", label=colours({"open": "warning"}))
    def state(self, ticket: Ticket) -> tuple[str, str]:
        return ticket.status, ticket.get_status_display()

    @display(description=_("conversation"))
    def replay(self, ticket: Ticket) -> str:
        talk = ticket.conversation_id
        return link(_("Replay"), "sessions_app_conversation_replay", talk) if talk else "-"

    @display(description=_("trace of the failure"))
    def failure(self, ticket: Ticket) -> str:
        return format_html('<pre class="whitespace-pre-wrap text-xs">{}</pre>', ticket.trace)

    @page(_("Add a note"), "edit_note")
    def annotate(self, request: HttpRequest, ticket: Ticket) -> HttpResponseBase:
        def add(text: str) -> None:
            tickets.add_note(ticket.pk, f"{staff_of(request).username}: {text}")
            self.audit(request, ticket, "noted")

        return self.ask(request, _("Add a note"), add, NoteForm)

    @page(_("Close the ticket"), "check", when=_is_open)
    def close(self, request: HttpRequest, ticket: Ticket) -> HttpResponseBase:
        return self.ask(request, _("Close the ticket"), lambda: tickets.resolve(ticket, staff_of(request)))

    @admin.action(description=_("Close the selected tickets"))
    def close_all(self, request: HttpRequest, queryset: QuerySet[Ticket]) -> None:
        self.each(request, queryset, lambda ticket: tickets.resolve(ticket, staff_of(request)))
