import random
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from benchmarks.flights import DAYS, timetable
from catalog.models import Item
from orders.flights import demo, searching
from orders.flights.importing import import_flights
from orders.flights.models import Airport, Fare, Flight
from tests.flights.conftest import HEADER, TIMETABLE
from voiceshop.core.errors import Invalid

DATED = "flight,from,to,date,departs,arrives,fare,seats,change fee,refund fee\n"


@pytest.mark.parametrize(
    "data",
    [
        f"{DATED}CA1501,PEK,SHA,2031-06-20,23:30,01:40,1280,9,free,no".encode(),
        "夏季航班\r\n航班号;出发;到达;日期;起飞时间;到达时间;票价（元）;座位数;改签费;退票费\r\n\r\n"
        "ca 1501;北京首都;虹桥;2031年6月20日;2330;01:40+1;¥1,280.00;9;免费;不可退\r\n".encode("gb18030"),
        f"{DATED}CA1501,pek,sha,,6/20/2031 11:30 PM,2031-06-20T17:40Z,1280,9.0,0,".encode("utf-16"),
    ],
)
def test_files_as_people_save_them(merchant, data):
    assert not import_flights(merchant, data, "test").problems
    fare = Fare.objects.get()
    flight, departs = fare.flight, datetime(2031, 6, 20, 15, 30, tzinfo=UTC)
    assert (flight.departs, flight.arrives - departs, flight.airline.name) == (departs, timedelta(minutes=130), "国航")
    assert (fare.item.price, fare.item.stock, fare.change_fee, fare.cancel_fee) == (1280, 9, 0, None)


def test_times_are_local_to_each_airport(merchant):
    import_flights(merchant, f"{DATED}UA8,HND,HNL,2031-06-20,00:30,12:45,900,9,0,0".encode(), "test")
    flight = Flight.objects.get()
    assert (flight.day.day, flight.lands.day, flight.arrives - flight.departs) == (20, 19, timedelta(minutes=435))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("CA2,北京,SHA,2031-06-20,08:00,10:00,800,9,0,0", "PEK, PKX"),
        ("CA2,XXQ,SHA,2031-06-20,08:00,10:00,800,9,0,0", "not known"),
        ("CA2,PEK,SHA,01/02/2031,08:00,10:00,800,9,0,0", "swapped"),
        ("CA2,PEK,SHA,,08:00,10:00,800,9,0,0", "date"),
        ("CA2,PEK,SHA,2031-06-20,25:00,10:00,800,9,0,0", "not a time"),
        ("CA2,PEK,SHA,2031-06-20,08:00,10:00,$800,9,0,0", "CNY"),
        ("CA2,PEK,SHA,2031-06-20,08:00,10:00,800,-1,0,0", "seats"),
        ("CA1,PEK,SHA,2031-06-20,08:00,10:00,700,9,0,0", "Row 2"),
    ],
)
def test_a_bad_row_is_named_and_left_out(merchant, row, cause):
    outcome = import_flights(merchant, f"{DATED}CA1,PEK,SHA,2031-06-20,08:00,10:00,800,9,0,0\n{row}".encode(), "test")
    (problem,) = outcome.problems
    assert (problem.row, Fare.objects.count()) == (3, 1)
    assert cause in problem.message


def test_a_dry_run_or_a_missing_column_changes_nothing(merchant):
    assert import_flights(merchant, TIMETABLE.encode(), "test", dry_run=True, days=3).fares == 12
    with pytest.raises(Invalid, match="seats"):
        import_flights(merchant, TIMETABLE.replace("seats", "chairs").encode(), "test")
    assert not Airport.objects.exists()


def test_importing_again_never_sells_a_seat_twice(airline, merchant):
    airline.book(airline.caller())
    import_flights(merchant, TIMETABLE.replace("08:00", "08:30").encode(), "test", days=4)
    assert (airline.stock("CA1"), Flight.objects.count()) == ([2], 16)
    assert "08:30" in Item.objects.get(sku=airline.sku("CA1")).title
    fewer = f"{HEADER}CA1,国航,PEK,SHA,daily,08:00,10:10,economy,800,70,0,100,200"
    (problem,) = import_flights(merchant, fewer.encode(), "test", days=4).problems
    assert "already sold" in problem.message
    assert airline.stock("CA1") == [2]


def test_the_demo_rolls_on_and_keeps_what_was_booked(airline, merchant, monkeypatch):
    airline.book(airline.caller())
    merchant.slug, merchant.is_demo = "travel", True
    merchant.save()
    monkeypatch.setattr(demo, "DAYS", 2)
    with time_machine.travel(timezone.now() + timedelta(90)):
        demo.roll()
        today = searching.today(merchant)
    assert set(Flight.objects.values_list("day", flat=True)) == {airline.day, today, today + timedelta(1)}
    assert Item.objects.count() == Fare.objects.count()


def test_the_number_of_queries_does_not_grow_with_the_flights(merchant, django_assert_max_num_queries):
    with django_assert_max_num_queries(60):
        assert import_flights(merchant, timetable(500, random.Random(0)), "test", days=DAYS).flights == 500
