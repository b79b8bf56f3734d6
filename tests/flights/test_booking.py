from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from threading import Barrier, BrokenBarrierError

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from catalog import holds, locks
from catalog.models import Item
from orders import actions, lifecycle, rules
from orders.aftersales.models import Refund
from orders.flights import booking, cancelling, changing
from orders.flights.models import Airport, BlockedRoute, Booking, Fare, FlightRules
from orders.flights.suppliers import Allotment
from orders.models import Order, Status
from tests.flights.conftest import ID_CARD
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import NotFound, Refused


def refusal(call, *arguments):
    with pytest.raises(Refused) as caught:
        call(*arguments)
    return caught.value.code


def propose_change(airline, caller, made, number):
    made = booking.find(caller.customer, made.order.number)
    return actions.propose(caller, changing.proposal(caller, made, airline.sku(number))[0])


def test_a_ticket_takes_its_seats_once_and_keeps_documents_encrypted(airline):
    ann = airline.caller()
    action = airline.propose(ann, numbers=(ID_CARD, "E12345678"))
    assert (action.total, airline.stock("CA1"), Order.objects.count()) == (1740, [3], 0)
    first, second = (actions.confirm(ann, action.pk).result for _ in range(2))
    assert first == second
    assert airline.stock("CA1") == [1]
    assert [person["document"] for person in first["order"]["booking"]["passengers"]] == [
        "*" * 14 + "4514",
        "*****5678",
    ]
    with connection.cursor() as cursor:
        for table in ("flights_passenger", "orders_pendingaction", "voiceshop_auditentry"):
            cursor.execute(f"SELECT string_agg(t::text, '') FROM {table} t")
            assert ID_CARD not in cursor.fetchone()[0]
    with pytest.raises(NotFound):
        booking.find(airline.caller("bob").customer, first["order"]["number"])
    assert refusal(airline.propose, ann) == "already_booked"


def test_a_hold_lasts_thirty_minutes(airline):
    ann, bob = airline.caller(), airline.caller("bob")
    action = airline.propose(ann, "HU3")
    with time_machine.travel(timezone.now() + timedelta(minutes=29)):
        assert refusal(airline.propose, bob, "HU3") == "no_seats"
    with time_machine.travel(timezone.now() + timedelta(minutes=31)):
        airline.book(bob, "HU3")
        assert refusal(actions.confirm, ann, action.pk) == "action_expired"


def test_limits_are_checked_at_the_hold_and_again_at_consent(airline, merchant):
    ann = airline.caller()
    FlightRules.objects.create(merchant=merchant, fare_cap=900)
    assert refusal(airline.propose, ann, "MU2") == "over_fare_cap"
    action = airline.propose(ann, "CZ4")
    BlockedRoute.objects.create(merchant=merchant, destination=Airport.objects.get(code="CAN"))
    assert refusal(actions.confirm, ann, action.pk) == "route_blocked"
    with time_machine.travel(Fare.objects.get(item__sku=airline.sku("CA1")).flight.departs - timedelta(minutes=44)):
        assert refusal(airline.propose, ann) == "flight_closed"
    assert not Order.objects.exists()


def test_a_change_swaps_the_seats_and_charges_fee_and_difference(airline):
    ann = airline.caller()
    made = airline.book(ann, numbers=(ID_CARD, "E12345678"))
    action = propose_change(airline, ann, made, "MU2")
    assert (action.total, airline.stock("CA1", "MU2")) == (600, [1, 3])
    order = actions.confirm(ann, action.pk).result["order"]
    assert (order["total"], airline.stock("CA1", "MU2")) == ("2340.00", [3, 1])
    assert propose_change(airline, ann, made, "CA1").total == 100
    assert refusal(propose_change, airline, ann, made, "CZ4") == "other_route"
    assert lifecycle.move(made.order, Status.CANCELLED, "staff").retained == 2 * 100 + 2 * 80
    assert airline.stock("CA1", "MU2") == [3, 3]


def test_a_change_that_fails_leaves_both_flights_alone(airline, monkeypatch):
    ann = airline.caller()
    action = propose_change(airline, ann, airline.book(ann), "MU2")
    monkeypatch.setattr(Allotment, "exchange", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        actions.confirm(ann, action.pk)
    assert airline.stock("CA1", "MU2") == [2, 3]


def test_a_change_is_refused_once_the_booking_has_moved_on_elsewhere(airline):
    ann, elsewhere = airline.caller(), airline.caller(channel="other")
    made = airline.book(ann)
    first, second = (propose_change(airline, caller, made, "MU2") for caller in (ann, elsewhere))
    actions.confirm(ann, first.pk)
    assert refusal(actions.confirm, elsewhere, second.pk) == "action_expired"
    assert airline.stock("CA1", "MU2") == [3, 2]


def test_a_paid_booking_pays_for_a_change_apart_and_gets_back_all_but_the_fees(airline):
    ann = airline.caller()
    made = airline.book(ann)
    lifecycle.move(made.order, Status.PAID, "staff")
    result = actions.confirm(ann, propose_change(airline, ann, made, "MU2").pk).result
    assert (result["order"]["total"], result["charge"]["total"]) == ("870.00", "300.00")
    lifecycle.move(Order.objects.get(number=result["charge"]["number"]), Status.PAID, "staff")
    action = actions.propose(ann, cancelling.proposal(ann, Order.objects.get(pk=made.order_id)))
    assert (action.total, action.lines[0]["refund"]) == (180, "990.00")
    assert actions.confirm(ann, action.pk).result["returned"] == "990.00"
    assert sorted(Refund.objects.values_list("amount", flat=True)) == [200, 790]
    assert set(Order.objects.values_list("status", flat=True)) == {"cancelled"}


def test_the_merchants_api_applies_the_fee_too_and_a_strict_fare_returns_only_taxes(airline, merchant_api):
    ann = airline.caller()
    made = airline.book(ann, "HU3")
    assert refusal(propose_change, airline, ann, made, "CA1") == "no_changes"
    for event in ("paid", "cancelled"):
        order = merchant_api.post(f"/merchant/orders/{made.order.number}/events", {"type": event}).json()
    assert (order["retained"], airline.stock("HU3")) == ("500.00", [1])
    assert lifecycle.move(made.order, Status.REFUNDED, "staff").refunded == 70


def test_a_flown_ticket_cannot_be_cancelled_by_its_holder(airline):
    ann = airline.caller()
    made = airline.book(ann)
    with time_machine.travel(made.fare.flight.departs):
        assert refusal(cancelling.proposal, ann, made.order) == "flight_left"


def test_a_booking_that_is_never_paid_lapses_for_nothing(airline, merchant):
    rules.configure(merchant, payment="link", payment_link="https://pay.example/", pay_minutes=30 * 24 * 60)
    made = airline.book(airline.caller())
    with time_machine.travel(made.fare.flight.departs):
        assert lifecycle.lapse_unpaid() == 1
    assert (Order.objects.get().retained, airline.stock("CA1")) == (0, [3])


def race(airline, callers, attempt):
    start = Barrier(len(callers))

    def run(caller):
        with merchant_scope(airline.merchant), suppress(Refused):
            start.wait()
            try:
                attempt(caller)
            finally:
                connection.close()

    with ThreadPoolExecutor(len(callers)) as pool:
        list(pool.map(run, callers))


def test_bookings_and_changes_racing_for_three_seats_get_three(transactional_db, airline):
    callers = [airline.caller(f"c{n}") for n in range(7)]
    movers = {caller.channel: airline.book(caller, "MU2") for caller in callers[:2]}

    def attempt(caller):
        if made := movers.get(caller.channel):
            actions.confirm(caller, propose_change(airline, caller, made, "CA1").pk)
        else:
            airline.book(caller)

    race(airline, callers, attempt)
    aboard = [Booking.objects.filter(fare__flight__number=number).count() for number in ("CA1", "MU2")]
    assert aboard[0] == 3
    assert airline.stock("CA1", "MU2") == [0, 3 - aboard[1]]


@pytest.mark.parametrize(("locked", "held"), [(True, 1), (False, 2)])
def test_it_is_the_lock_that_keeps_the_last_seat_from_being_held_twice(
    transactional_db, airline, monkeypatch, locked, held
):
    both_have_read, read, won = Barrier(2), holds.available, []

    def slow(items, **options):
        left = read(items, **options)
        if connection.in_atomic_block and isinstance(items, type({}.values())):
            with suppress(BrokenBarrierError):
                both_have_read.wait(0.5 if locked else 30)
        return left

    monkeypatch.setattr(holds, "available", slow)
    if not locked:
        monkeypatch.setattr(locks, "lock_items", lambda ids: Item.objects.in_bulk(list(ids)))
    sku = airline.sku("HU3")
    race(airline, [airline.caller("ann"), airline.caller("bob")], lambda c: won.append(booking.hold(c, sku, 1)))
    assert len(won) == held
