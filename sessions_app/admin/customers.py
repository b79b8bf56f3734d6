"""One page for each customer: who they are, what they bought and said, and what is remembered."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from orders.models import Order
from sessions_app.memory.admin import MemoryInline, profile_rows
from sessions_app.models import Conversation
from voiceshop.accounts.admin import Menu, ReadOnly, ScopedAdmin, page
from voiceshop.accounts.admin.filters import ConditionFilter
from voiceshop.accounts.admin.shops import chosen_shop
from voiceshop.accounts.customers import external_key, revoke_tokens
from voiceshop.models import Customer, Merchant

LATEST = 10


class KindFilter(ConditionFilter):
    title = _("kind")
    parameter_name = "kind"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        return {"known": (_("Signed in"), ~Q(external_key="")), "guest": (_("Guest"), Q(external_key=""))}


def _count(model: type[Order] | type[Conversation]) -> Subquery:
    rows = model.objects.filter(customer=OuterRef("pk")).order_by().values("customer")
    return Subquery(rows.annotate(count=Count("pk")).values("count"))


@admin.register(Customer)
class CustomerAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("service", "person", 50)
    list_display = ["__str__", "known_as", "order_count", "conversation_count", "created_at"]
    list_display_links = ["__str__", "known_as"]
    list_filter = [KindFilter, "created_at"]
    search_fields = ["external_key"]
    search_help_text = _("The whole ID in your system, #number, or an order number")
    fields = readonly_fields = ["known_as", "saved_address", "memory_enabled", "created_at"]
    inlines = [MemoryInline]
    change_form_before_template = "admin/customer.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Customer]:
        customers: QuerySet[Customer] = super().get_queryset(request)
        return customers.annotate(bought=_count(Order), talked=_count(Conversation))

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        """IDs are encrypted, so only a whole one can be found."""
        if not (term := search_term.strip()):
            return queryset, False
        shop, number = chosen_shop(request), term.removeprefix("#")
        keys = [external_key(pk, term) for pk in ([shop.pk] if shop else Merchant.objects.values_list("pk", flat=True))]
        ids = list(Order.objects.filter(number=term).values_list("customer", flat=True))
        if number.isdecimal() and len(number) < 19:
            ids.append(int(number))
        return queryset.filter(Q(external_key__in=keys) | Q(pk__in=ids)), False

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        customer = context["original"]
        context["profile"] = profile_rows(customer)
        context["orders"] = customer.orders.order_by("-placed_at").prefetch_related("lines")[:LATEST]
        context["conversations"] = customer.conversations.order_by("-started_at").defer("state")[:LATEST]
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("ID in the merchant's system"))
    def known_as(self, customer: Customer) -> str:
        return customer.external_id or str(_("Guest"))

    @admin.display(description=_("saved address"))
    def saved_address(self, customer: Customer) -> str:
        return " · ".join(customer.address.values()) if customer.address else "-"

    @admin.display(description=_("orders"))
    def order_count(self, customer: Any) -> int:
        return customer.bought or 0

    @admin.display(description=_("conversations"))
    def conversation_count(self, customer: Any) -> int:
        return customer.talked or 0

    @page(_("Sign out everywhere"), "logout")
    def sign_out(self, request: HttpRequest, customer: Customer) -> HttpResponseBase:
        @transaction.atomic
        def revoke() -> None:
            revoke_tokens(customer)
            self.audit(request, customer, "signed_out")

        text = _("Their tokens and order links stop working. A guest cannot sign in again.")
        return self.ask(request, _("Sign out everywhere"), revoke, text=text)
