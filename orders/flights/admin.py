"""The schedule, its limits and its bookings in the admin."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from orders import conditions
from orders.flights import booking, cancelling, documents, importing, schedule
from orders.flights.forms import FareForm, FlightForm, ImportForm
from orders.flights.models import Airline, Airport, BlockedRoute, Booking, Change, Fare, Flight, FlightRules, Passenger
from voiceshop.accounts.admin import Menu, ReadOnly, ScopedAdmin, ScopedInline, download, page, shop_of, staff_of
from voiceshop.core.errors import Invalid

PROBLEMS_SHOWN = 20


class Undeletable:
    """Orders refer to it: take it off sale instead."""

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class FareInline(Undeletable, ScopedInline):
    model = Fare
    form = FareForm
    fields = ["cabin", "price", "tax", "seats", "change_fee", "cancel_fee", "baggage", "active"]

    def get_fields(self, request: HttpRequest, obj: Model | None = None) -> Any:
        if self.has_change_permission(request, obj):
            return self.fields
        return ["cabin", "fare", "tax", "unsold", "change_fee", "cancel_fee", "baggage"]

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> Any:
        return ["fare", "unsold"]

    @admin.display(description=_("Fare"))
    def fare(self, fare: Fare) -> object:
        return fare.item.price if fare.pk else ""

    @admin.display(description=_("Unsold seats"))
    def unsold(self, fare: Fare) -> object:
        return fare.item.stock if fare.pk else ""


@admin.register(Flight)
class FlightAdmin(Undeletable, ScopedAdmin):
    menu = Menu("flights", "flight", 10)
    form = FlightForm
    fields = ["number", "airline", "origin", "destination", "departs", "arrives", "active"]
    inlines = [FareInline]
    list_display = ["number", "day", "airline", "origin", "destination", "times", "seats_left", "active"]
    list_select_related = ["airline", "origin", "destination"]
    list_filter = ["origin", "destination", "airline", "active"]
    search_fields = ["number"]
    date_hierarchy = "day"
    ordering = ["day", "departs", "pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Flight]:
        return super().get_queryset(request).prefetch_related("fares__item")

    @admin.display(description=_("Local times"))
    def times(self, flight: Flight) -> str:
        return f"{flight.leaves:%H:%M} – {flight.lands:%H:%M}"

    @admin.display(description=_("Fare × unsold seats"))
    def seats_left(self, flight: Flight) -> str:
        return ", ".join(
            f"{fare.get_cabin_display()} {fare.item.price} × {fare.item.stock}" for fare in flight.fares.all()
        )

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        schedule.relabel(list(Fare.objects.filter(flight=form.instance)), form.instance.merchant)

    @page(_("Import"), "upload", permission="add")
    def upload(self, request: HttpRequest) -> HttpResponseBase:
        def run(file: Any, days: int, dry_run: bool) -> str:
            outcome = importing.import_flights(shop_of(request), file, staff_of(request), dry_run=dry_run, days=days)
            for problem in outcome.problems[:PROBLEMS_SHOWN]:
                messages.warning(request, str(problem))
            if not outcome.fares:
                raise Invalid("no_flights", gettext("The file has no flight that can be imported."))
            counts = {"flights": outcome.flights, "fares": outcome.fares, "problems": len(outcome.problems)}
            said = gettext("Flights: %(flights)d. Fares: %(fares)d. Problems: %(problems)d.") % counts
            return gettext("Nothing was changed.") + f" {said}" if dry_run else said

        text = _(
            "One row for each cabin of a flight, with the columns: number, airline, origin, destination, date or "
            "weekdays, departs, arrives, cabin, price, tax, seats, change_fee, cancel_fee."
        )
        return self.ask(request, _("Import flights"), run, ImportForm, text=text)

    @page(_("Passenger list"), "download", permission="change")
    def manifest(self, request: HttpRequest, flight: Flight) -> HttpResponseBase:
        """The airline needs the whole numbers. This is the only place that gives them out, and it is audited."""

        def export() -> HttpResponseBase:
            live = booking.bookings().filter(fare__flight=flight).exclude(order__status__in=booking.ENDED)
            self.audit(request, flight, "passengers_exported")
            rows = [
                [person.name, person.document, person.ticket, row.fare.cabin, row.order.status]
                for row in live
                for person in row.passengers.all()
            ]
            return download(flight.number, [["name", "document", "ticket", "cabin", "status"], *rows], "xlsx")

        text = _("The file holds whole document numbers, and the download is recorded.")
        return self.ask(request, _("Passenger list"), export, text=text)


class PassengerInline(ReadOnly, ScopedInline):
    model = Passenger
    fields = readonly_fields = ["name", "masked", "ticket"]

    @admin.display(description=_("Document"))
    def masked(self, person: Passenger) -> str:
        return documents.masked(person.document)


class ChangeInline(ReadOnly, ScopedInline):
    model = Change
    fields = ["at", "was", "fee", "difference", "charged_to"]


@admin.register(Booking)
class BookingAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("flights", "airplane_ticket", 20)
    fields = readonly_fields = ["order", "status", "journey", "change_fee", "cancel_fee"]
    inlines = [PassengerInline, ChangeInline]
    list_display = ["__str__", "journey", "status"]
    list_select_related = ["order", "fare__item"]
    list_filter = ["order__status"]
    search_fields = ["order__number", "fare__flight__number"]
    ordering = ["-pk"]

    @admin.display(description=_("Flight"))
    def journey(self, row: Booking) -> str:
        link = reverse("admin:flights_flight_change", args=[row.fare.flight_id])
        return format_html('<a href="{}">{}</a>', link, row.fare.item.title)

    @admin.display(description=_("Status"))
    def status(self, row: Booking) -> str:
        return row.order.get_status_display()

    @page(_("Cancel"), "cancel", when=lambda row: row.order.status not in booking.ENDED)
    def cancel(self, request: HttpRequest, row: Booking) -> HttpResponseBase:
        text = gettext("The seats go back on sale, and the shop keeps a fee of %s.") % conditions.of(row.order).fee
        return self.ask(request, _("Cancel"), lambda: cancelling.cancel(row.order, staff_of(request)), text=text)


@admin.register(Airport)
class AirportAdmin(Undeletable, ScopedAdmin):
    menu = Menu("flights", "location_on", 30)
    fields = list_display = ["code", "city", "name", "other_names", "time_zone"]
    search_fields = ["code", "city", "name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> Any:
        return ["code", "time_zone"] if obj else []  # its flights' SKUs and dates rest on them


@admin.register(Airline)
class AirlineAdmin(Undeletable, ScopedAdmin):
    menu = Menu("flights", "airlines", 40)
    fields = list_display = ["name", "other_names"]


@admin.register(BlockedRoute)
class BlockedRouteAdmin(ScopedAdmin):
    menu = Menu("flights", "block", 50)
    fields = ["origin", "destination"]
    list_select_related = ["origin", "destination"]


@admin.register(FlightRules)
class FlightRulesAdmin(ScopedAdmin):
    menu = Menu("flights", "rule", 60)
    fields = ["fare_cap", "closes_minutes"]
    list_display = ["__str__", *fields]
