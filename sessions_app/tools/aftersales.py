"""Tools for policies and for orders that have been placed. Each write is only proposed here."""

from collections import Counter
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field

from catalog.articles import find_answers
from orders import addresses, payments, rules, showing
from orders.aftersales import changes, claims, problems, refunds
from orders.aftersales.kinds import kind_of
from orders.aftersales.models import Ticket
from orders.aftersales.owning import orders_of, own_order
from orders.aftersales.tickets import ticket_json
from orders.models import Order, ShopRules, Status
from orders.quoting import MAX_LINES, Caller
from sessions_app.tools.buying import Address, Line
from sessions_app.tools.registry import Arguments, Result, proposed, tool
from voiceshop.core.errors import NotFound
from voiceshop.core.money import MAX_AMOUNT, as_json

MAX_LISTED = 50


class Question(Arguments):
    question: str = Field(min_length=1)


class Listing(Arguments):
    limit: int = Field(10, ge=1, le=MAX_LISTED)
    offset: int = Field(0, ge=0, le=100_000)


class OrderListing(Listing):
    status: Status | None = None


class Numbered(Arguments):
    number: str = Field(description="The order's number")


class NewAddress(Numbered):
    address: Address


class Return(Numbered):
    lines: list[Line] = Field([], max_length=MAX_LINES, description="Leave it out for the whole order")
    amount: Decimal | None = Field(None, gt=0, le=MAX_AMOUNT, description="To ask for less, and keep the goods")
    reason: str = ""


class Problem(Numbered):
    kind: Literal["lost", "stalled", "damaged", "wrong_delivery"]
    description: str = ""


def _shown(order: Order, shop: ShopRules | None = None) -> dict[str, Any]:
    kind = kind_of(order)
    return {**showing.order(order, shop), **(kind.shown(order) if kind else {})}


@tool()
def search_policies(caller: Caller, arguments: Question) -> Result:
    """Finds what the shop's policies and FAQ say. With no answers the shop has said nothing, so do not guess."""
    shop = rules.rules_of(caller.customer.merchant)
    answers = find_answers(shop.merchant, arguments.question)
    terms = {"refund_days": shop.refund_days, "refund_excluded": shop.refund_excluded.splitlines()}
    return {"answers": [{**answer.citation, "passage": answer.passage} for answer in answers], "rules": terms}


@tool()
def list_orders(caller: Caller, arguments: OrderListing) -> Result:
    """Lists the customer's orders and bookings, newest first."""
    orders, shop = orders_of(caller.customer), rules.rules_of(caller.customer.merchant)
    orders = orders.filter(status=arguments.status) if arguments.status else orders
    page = orders.select_related("merchant", "customer").prefetch_related("lines")[
        arguments.offset : arguments.offset + arguments.limit
    ]
    return {"orders": [_shown(order, shop) for order in page]}


@tool()
def query_order_by_id(caller: Caller, arguments: Numbered) -> Result:
    """Reads one of the customer's orders or bookings, with its status, carrier and history."""
    order = own_order(caller.customer, arguments.number)
    events = [{"type": event.type, "at": event.at.isoformat()} for event in order.events.all()]
    return {"order": _shown(order), "events": events}


@tool()
def payment_status(caller: Caller, arguments: Numbered) -> Result:
    """Tells whether an order is paid, how to pay it if it is not, and how much has been given back."""
    order = own_order(caller.customer, arguments.number)
    amounts = {"total": as_json(order.total), "refunded": as_json(order.refunded), "currency": order.currency}
    return {**payments.how_to_pay(order), **amounts}


@tool()
def refund_status(caller: Caller, arguments: Numbered) -> Result:
    """Lists an order's refund requests, and what the shop has decided."""
    order = own_order(caller.customer, arguments.number)
    return {"refunded": as_json(order.refunded), "refunds": [*map(refunds.shown, order.refunds.order_by("pk"))]}


@tool()
def list_tickets(caller: Caller, arguments: Listing) -> Result:
    """Lists the customer's tickets, newest first."""
    tickets = Ticket.objects.filter(customer=caller.customer).select_related("order").order_by("-pk")
    return {
        "tickets": [
            {**ticket_json(ticket), "status": ticket.status, "order": ticket.order.number if ticket.order else None}
            for ticket in tickets[arguments.offset : arguments.offset + arguments.limit]
        ]
    }


@tool("propose")
def cancel_order(caller: Caller, arguments: Numbered) -> Result:
    """Proposes to cancel an unshipped order or a booking. Nothing changes until confirm_action."""
    order = own_order(caller.customer, arguments.number)
    return proposed(caller, changes.cancellation(caller, order), order=_shown(order))


@tool("propose")
def change_address(caller: Caller, arguments: NewAddress) -> Result:
    """Proposes a new address for an unshipped order. Nothing changes until confirm_action."""
    order, given = own_order(caller.customer, arguments.number), arguments.address
    address = addresses.checked(given.name, given.phone, given.address, order.merchant.speaks)
    return proposed(caller, changes.address_change(caller, order, address))


@tool("propose")
def request_refund(caller: Caller, arguments: Return) -> Result:
    """Works out a refund by the shop's rules. After confirm_action it is requested, and staff approve it."""
    order = own_order(caller.customer, arguments.number)
    lines = {line.sku: line.pk for line in order.lines.all()}
    units: Counter[int] = Counter()
    for line in arguments.lines:
        if line.sku not in lines:
            raise NotFound("no_line", f"The order has no line with the SKU {line.sku!r}.")
        units[lines[line.sku]] += line.quantity
    claim = claims.claim(order, rules.rules_of(order.merchant), units, arguments.amount)
    left_out = [line.sku for line in claim.left_out]
    return proposed(caller, refunds.proposal(order, claim, arguments.reason), capped=claim.capped, left_out=left_out)


@tool("propose")
def open_ticket(caller: Caller, arguments: Problem) -> Result:
    """Proposes a ticket for a shipped order. After confirm_action it is opened, or the open one is added to."""
    order = own_order(caller.customer, arguments.number)
    return proposed(caller, problems.proposal(order, arguments.kind, arguments.description))
