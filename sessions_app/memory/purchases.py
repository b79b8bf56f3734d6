"""Learns from real orders and tickets: what is owned, the sizes that were kept, flights and open problems."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from orders.aftersales.models import Ticket
from orders.flights import names
from orders.flights.models import Booking
from orders.models import Order, OrderLine
from orders.models.orders import Status
from sessions_app import wording
from sessions_app.memory import keeping, words
from sessions_app.memory.facts import Fact
from sessions_app.memory.hearing import Errand
from sessions_app.memory.keeping import Origin
from sessions_app.memory.models import Kind, Memory, Source
from sessions_app.models import Conversation
from sessions_app.orchestrator.state import State
from sessions_app.understanding.options import keys_of, kind_of
from voiceshop.models import Customer

LATEST_LINES = 60
LOYAL_FROM = 2  # orders of one brand


def _gifts(state: dict[str, Any]) -> list[str]:
    return State.model_validate(state).of(Errand).gifts


def _kept_orders(customer: Customer) -> QuerySet[Order]:
    since = timezone.now() - timedelta(days=customer.merchant.retention_days)
    placed = Order.objects.filter(customer=customer, placed_at__gt=since)
    return placed.exclude(status__in=[Status.CANCELLED, Status.REFUNDED])


def _own_lines(customer: Customer) -> list[OrderLine]:
    """Newest first, without gifts and what went back."""
    kept = OrderLine.objects.filter(order__in=_kept_orders(customer))
    lines = list(kept.select_related("order", "item__product").order_by("-order__placed_at", "pk")[:LATEST_LINES])
    states = Conversation.objects.filter(pk__in={line.order.conversation_id for line in lines} - {None})
    gifts = {number for state in states.values_list("state", flat=True) for number in _gifts(state)}
    return [line for line in lines if line.order.number not in gifts and (not line.item or line.item.product)]


def _size(line: OrderLine) -> Fact | None:
    family = words.family_of(line.category) or words.family_of(line.title)
    sizes = [keys_of(value, "size") for name, value in line.options.items() if kind_of(name) == "size"]
    if not family or len(sizes) != 1 or len(sizes[0]) != 1 or "one" in sizes[0] or line.order.refunded:
        return None
    (size,) = sizes[0]
    return Fact(Kind.SIZE, size, family, label=size.upper())


def _bought(customer: Customer) -> Iterator[tuple[Fact, Origin]]:
    lines = _own_lines(customer)
    brands = {line.pk: line.item.product.brand for line in lines if line.item and line.item.product}
    orders = Counter(brand for brand, _ in {(brands.get(line.pk), line.order_id) for line in lines})
    sizes = {(line.order_id, size) for line in lines if (size := _size(line))}
    sizes_in_order = Counter((order, size.subject) for order, size in sizes)
    for line in lines:
        origin = Origin(Source.ORDER, line.order.placed_at)
        yield Fact(Kind.OWNED, line.sku, label=line.name or line.title), origin
        if (size := _size(line)) and sizes_in_order[line.order_id, size.subject] == 1:
            yield size, origin
        if (brand := brands.get(line.pk)) and orders[brand] >= LOYAL_FROM:
            yield Fact(Kind.BRAND, brand), origin


def _flown(customer: Customer) -> Iterator[tuple[Fact, Origin]]:
    """The latest booking's airline and cabin."""
    kept = Booking.objects.filter(order__in=_kept_orders(customer)).order_by("-order__placed_at")
    if booking := kept.select_related("order", "fare__flight__airline").first():
        origin, cabin = Origin(Source.ORDER, booking.order.placed_at), booking.fare.cabin
        yield Fact(Kind.AIRLINE, booking.fare.flight.airline.name), origin
        yield Fact(Kind.CABIN, cabin, label=names.cabin(cabin, customer.merchant.speaks)), origin


def _problems(customer: Customer) -> Iterator[tuple[Fact, Origin]]:
    for ticket in Ticket.objects.filter(customer=customer, status=Ticket.Status.OPEN):
        about = wording.say(customer.merchant.speaks, f"memory.problem.{ticket.kind}")
        yield Fact(Kind.PROBLEM, ticket.number, about), Origin(Source.ORDER, ticket.created_at)


@transaction.atomic
def learn(customer: Customer) -> None:
    """Brings these facts in line with the orders and tickets."""
    keeping.lock(customer)
    found = [*_bought(customer), *_flown(customer), *_problems(customer)]
    standing = {(fact.key, origin.at) for fact, origin in found}
    held = [memory for memory in keeping.facts_of(customer) if memory.source == Source.ORDER]
    if stale := [memory.pk for memory in held if (memory.key, memory.at) not in standing]:
        Memory.objects.filter(pk__in=stale).delete()
    if found:
        keeping.keep(customer, found)
