"""Tools that find, hold, book and change seats. The order tools look bookings up and cancel them."""

from datetime import date, time
from typing import Literal

from pydantic import Field

from orders import showing as orders_showing
from orders.flights import booking, changing, documents, limits, searching, showing
from orders.flights.network import Network, Place, network_of
from orders.quoting import Caller
from sessions_app.tools.registry import Arguments, Result, proposed, tool
from voiceshop.core.money import as_json


class Search(Arguments):
    origin: str = Field(description="A city, an airport or its IATA code")
    destination: str
    day: date = Field(alias="date", ge=date(2000, 1, 1), le=date(2200, 1, 1), description="At the origin")
    passengers: int = Field(1, ge=1, le=documents.MAX_PASSENGERS)
    cabin: Literal["economy", "premium", "business", "first"] | None = None
    airline: str = ""
    after: time | None = Field(None, description="The earliest local time of departure")
    before: time | None = None
    sort: searching.Sort = "earliest"
    limit: int = Field(10, ge=1, le=50)


class Seats(Arguments):
    sku: str = Field(description="From search_flights")
    passengers: int = Field(1, ge=1, le=documents.MAX_PASSENGERS)


class Passenger(Arguments):
    name: str
    document: str = Field(description="A Chinese identity card or passport number")


class Ticket(Arguments):
    hold_id: int = Field(ge=1, lt=2**63, description="From hold_seat")
    passengers: list[Passenger] = Field(min_length=1, max_length=documents.MAX_PASSENGERS)


class Rebooking(Arguments):
    number: str = Field(description="The booking's order number")
    sku: str = Field(description="The new flight, from search_flights")


def _place(network: Network, name: str) -> Place:
    if place := network.place(name):
        return place
    raise searching.no_airport(Place(name))


@tool()
def search_flights(caller: Caller, arguments: Search) -> Result:
    """Finds flights that have seats. With none, `nearby` has the cheapest flight of each day around that has one."""
    merchant = caller.customer.merchant
    network = network_of(merchant)
    query = searching.Query(
        _place(network, arguments.origin),
        _place(network, arguments.destination),
        arguments.day,
        arguments.passengers,
        arguments.cabin or "",
        network.airline(arguments.airline),
        after=arguments.after and arguments.after.replace(tzinfo=None),
        before=arguments.before and arguments.before.replace(tzinfo=None),
        sort=arguments.sort,
    )
    found = query.among(searching.of_the_day(merchant, query, caller.holder))[: arguments.limit]
    nearby = [] if found else searching.nearby(merchant, query, caller.holder)
    return {
        "flights": [showing.card(offer, merchant) for offer in found],
        "nearby": [showing.card(offer, merchant) for offer in nearby],
    }


@tool()
def query_price(caller: Caller, arguments: Seats) -> Result:
    """A flight's fare, taxes and rules as they are now, before any shop discount. It holds nothing."""
    offer, count = booking.bookable(caller, arguments.sku), arguments.passengers
    return {
        **showing.card(offer, caller.customer.merchant),
        "in_stock": offer.seats >= count,
        "subtotal": as_json(offer.price * count),
        "tax": as_json(offer.fare.tax * count),
        "total": as_json((offer.price + offer.fare.tax) * count),
        "needs_staff": offer.price > limits.current().fare_cap,
    }


@tool("propose")
def hold_seat(caller: Caller, arguments: Seats) -> Result:
    """Holds seats and their price for 30 minutes, in place of any earlier hold."""
    quote = booking.hold(caller, arguments.sku, arguments.passengers)
    return {"hold_id": quote.pk, "expires_at": quote.expires_at.isoformat(), "quote": orders_showing.totals(quote)}


@tool("propose")
def book_ticket(caller: Caller, arguments: Ticket) -> Result:
    """Names the passengers of held seats. Nothing is issued until confirm_action.

    Take document numbers from a form, never from a conversation with a model.
    """
    people = documents.travellers([(person.name, person.document) for person in arguments.passengers])
    shown = [{"name": person.name, "document": documents.masked(person.document)} for person in people]
    return proposed(caller, booking.proposal(caller, arguments.hold_id, people), passengers=shown)


@tool("propose")
def change_ticket(caller: Caller, arguments: Rebooking) -> Result:
    """Prices a move to another flight of the same route and holds its seats. Nothing changes until confirm_action."""
    proposal, cost = changing.proposal(caller, booking.find(caller.customer, arguments.number), arguments.sku)
    return proposed(caller, proposal, fee=as_json(cost.fee), difference=as_json(cost.difference))
