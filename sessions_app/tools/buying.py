"""Tools that quote an order, and the second step of every write."""

from collections import Counter

from pydantic import Field

from catalog.models import Item
from orders import actions, addresses, payments, placing, quoting, rules, showing
from orders.aftersales.models import Ticket
from orders.aftersales.tickets import add_note, open_ticket, ticket_json
from orders.quoting import Caller
from sessions_app.tools.registry import Arguments, Result, proposed, tool
from voiceshop.core.errors import Invalid, NotFound, Refused


class Line(Arguments):
    sku: str
    quantity: int = Field(1, ge=1, le=quoting.MAX_QUANTITY)


class Address(Arguments):
    name: str
    phone: str
    address: str


class Purchase(Arguments):
    lines: list[Line] = Field(min_length=1, max_length=quoting.MAX_LINES)
    address: Address | None = Field(None, description="Leave it out to use the customer's saved address")
    coupon: str = ""
    note: str = ""


class Action(Arguments):
    action_id: str


@tool("propose")
def quote_order(caller: Caller, arguments: Purchase) -> Result:
    """Prices an order and holds its stock. Nothing is ordered until confirm_action.

    A shop that checks out in its own store gives a checkout_url instead. An order above the shop's limit gives a
    ticket, which the shop's staff will answer.
    """
    wanted = Item.objects.filter(sku__in=[line.sku for line in arguments.lines], product__isnull=False)
    items = {item.sku: item for item in wanted.select_related("product") if item.on_sale}
    quantities: Counter[Item] = Counter()
    for line in arguments.lines:
        if line.sku not in items:
            raise NotFound("no_product", f"There is no product with the SKU {line.sku!r}.")
        quantities[items[line.sku]] += line.quantity
    shop, address = rules.rules_of(caller.customer.merchant), caller.customer.address
    if shop.own_store:
        return {"checkout_url": payments.store_link(shop, list(quantities.items()), arguments.coupon, arguments.note)}
    if given := arguments.address:
        address = addresses.checked(given.name, given.phone, given.address, caller.customer.merchant.speaks)
    if not address:
        raise Invalid("no_address", "The customer has no saved address; give one.")
    counts = {item.pk: count for item, count in quantities.items()}
    try:
        quote, lines = quoting.make_quote(
            caller, quoting.Basket(counts, address, arguments.coupon, arguments.note), shop=shop
        )
    except Refused as refusal:
        if refusal.code != "over_limit":
            raise
        ticket, new = open_ticket(caller.customer, Ticket.Kind.HUMAN, f"large-order:{caller.customer.pk}")
        if new:
            add_note(ticket.pk, ", ".join(f"{item.sku} × {count}" for item, count in quantities.items()))
        return {"ticket": ticket_json(ticket), "message": refusal.message}
    return proposed(caller, placing.proposal(quote, lines), quote=showing.totals(quote))


@tool("confirm")
def confirm_action(caller: Caller, arguments: Action) -> Result:
    """Carries out a pending action. Call it only after the customer has seen its total and clearly agreed.

    Repeating the call changes nothing.
    """
    return dict(actions.confirm(caller, arguments.action_id).result)


@tool("propose")
def decline_action(caller: Caller, arguments: Action) -> Result:
    """Drops a pending action and frees the stock that it held."""
    return {"status": actions.decline(caller, arguments.action_id).status}
