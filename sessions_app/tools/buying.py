"""Tools that quote an order, and the second step of every write."""

from collections import Counter

from pydantic import Field

from catalog.models import Item
from orders import actions, addresses, placing, quoting, showing
from orders.quoting import Caller
from sessions_app.tools.registry import Arguments, Result, proposed, tool
from voiceshop.core.errors import Invalid, NotFound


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
    """Prices an order and holds its stock. Nothing is ordered until confirm_action."""
    wanted = Item.objects.filter(sku__in=[line.sku for line in arguments.lines], product__isnull=False)
    ids = dict(wanted.values_list("sku", "pk"))
    quantities: Counter[int] = Counter()
    for line in arguments.lines:
        if line.sku not in ids:
            raise NotFound("no_product", f"There is no product with the SKU {line.sku!r}.")
        quantities[ids[line.sku]] += line.quantity
    address = caller.customer.address
    if given := arguments.address:
        address = addresses.checked(given.name, given.phone, given.address, caller.customer.merchant.speaks)
    if not address:
        raise Invalid("no_address", "The customer has no saved address; give one.")
    quote, lines = quoting.make_quote(caller, quoting.Basket(quantities, address, arguments.coupon, arguments.note))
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
