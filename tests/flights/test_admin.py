import io

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.models import Item
from orders import lifecycle
from orders.aftersales.models import Refund
from orders.flights.models import Airport, Flight
from orders.models import Order
from tests.admin.staff import form_of, signed_in, submit
from tests.flights.conftest import ID_CARD, TIMETABLE
from voiceshop.models import AuditEntry


def test_an_upload_imports_and_names_bad_rows(merchant):
    file = SimpleUploadedFile("flights.csv", TIMETABLE.replace("PKX", "XXQ").encode())
    page = signed_in(merchant).post(
        "/admin/flights/flight/upload/", {"confirmed": 1, "days": 2, "file": file}, follow=True
    )
    assert Flight.objects.count() == 6
    assert "Row 3" in page.text


def test_editing_a_flight_keeps_a_sale_made_meanwhile(airline, merchant):
    staff, flight = signed_in(merchant), Flight.objects.get(number="CA1", day=airline.day)
    url = f"/admin/flights/flight/{flight.pk}/change/"
    opened = form_of(staff.get(url))
    assert opened["departs_1"].startswith("08:00")
    airline.book(airline.caller())
    assert "already sold" in staff.post(url, opened | {"fares-0-seats": 0}).text
    assert staff.post(url, opened | {"fares-0-price": 850, "departs_1": "08:20"}).status_code == 302
    item = Item.objects.get(sku=airline.sku("CA1"))
    assert (item.price, item.stock) == (850, 2)
    assert "08:20" in item.title


def test_a_new_flight_takes_local_times_and_goes_on_sale(airline, merchant):
    tokyo = Airport.objects.create(merchant=merchant, code="HND", city="东京", time_zone="Asia/Tokyo")
    like = Flight.objects.first()
    fields = {"number": "CA9", "airline": like.airline_id, "origin": tokyo.pk, "destination": like.origin_id}
    times = {"departs_0": airline.day, "departs_1": "00:30", "arrives_0": airline.day, "arrives_1": "03:00"}
    fare = {
        f"fares-0-{name}": value
        for name, value in {"cabin": "first", "price": 900, "tax": 0, "seats": 2, "active": "on"}.items()
    }
    sent = submit(
        signed_in(merchant), "/admin/flights/flight/add/", **fields, **times, **fare, **{"fares-TOTAL_FORMS": 1}
    )
    assert sent.status_code == 302
    flight = Flight.objects.get(number="CA9")
    assert (flight.day, (flight.arrives - flight.departs).seconds) == (airline.day, 210 * 60)
    assert airline.book(airline.caller(), "CA9").order.total == 900


def test_documents_are_masked_but_in_the_audited_passenger_list(airline, merchant):
    made, staff = airline.book(airline.caller()), signed_in(merchant)
    page = staff.get(f"/admin/flights/booking/{made.pk}/change/").text
    assert "**4514" in page
    assert ID_CARD not in page
    url = f"/admin/flights/flight/{made.fare.flight_id}/manifest/"
    assert signed_in(merchant, "viewer").post(url, {"confirmed": 1}).status_code == 403
    sheet = openpyxl.load_workbook(io.BytesIO(staff.post(url, {"confirmed": 1}).content)).active
    assert sheet["B2"].value == ID_CARD
    assert AuditEntry.objects.filter(action="flight.passengers_exported").count() == 1


def test_staff_cancel_with_the_fee_from_the_booking_or_the_order(airline, merchant):
    staff = signed_in(merchant)
    first, second = (airline.book(airline.caller(name)) for name in ("ann", "bob"))
    for made in (first, second):
        lifecycle.move(made.order, "paid", "test")
    staff.post(f"/admin/flights/booking/{first.pk}/cancel/", {"confirmed": 1})
    staff.post(f"/admin/orders/order/{second.order_id}/cancel/", {"confirmed": 1})
    assert set(Order.objects.values_list("status", "retained")) == {("cancelled", 200)}
    assert (Refund.objects.get(order=first.order).amount, airline.stock("CA1")) == (670, [3])
