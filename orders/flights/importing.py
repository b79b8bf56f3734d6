"""Imports a merchant's schedule, fares and seats from a table. Importing again updates them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache

from django.db import transaction
from django.utils.translation import gettext as _

from orders.flights import names, network, schedule, searching, timetable
from orders.flights.models import Airline, Airport, Cabin, Fare, Flight
from orders.flights.schedule import Entry
from voiceshop.accounts import audit
from voiceshop.accounts.audit import Actor
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.core.money import ZERO
from voiceshop.core.tables import CellError, Problem, Row, Table
from voiceshop.core.tables.cells import quoted
from voiceshop.models import Merchant

REQUIRED = ("number", "origin", "destination", "departs", "arrives", "price", "seats")
DAYS_AHEAD = 30  # for a repeating row with no last date
MAX_DAYS = 366
MAX_FARES = 300_000


@dataclass
class Outcome:
    flights: int = 0
    fares: int = 0
    problems: list[Problem] = field(default_factory=list)


@cache
def _aliases() -> dict[str, list[str]]:
    headers = [names.words(language)["headers"] for language in names.LANGUAGES]
    return {name: [alias for each in headers for alias in each[name]] for name in headers[0]}


class _Reader:
    """Airports and airlines that the merchant lacks are made unsaved, so that reading changes nothing."""

    def __init__(self, merchant: Merchant, table: Table, span: tuple[date, date]) -> None:
        self.merchant, self.span = merchant, span
        self.airports = {row.code: row for row in Airport.objects.all()}
        self.airlines = {row.name: row for row in Airline.objects.all()}
        self.network = network.build(list(self.airports.values()), list(self.airlines.values()), merchant.speaks)
        for known in names.known_airports(merchant.speaks):
            copy = Airport(merchant=merchant, code=known.code, city=known.city, name=known.name)
            copy.time_zone = known.time_zone
            self.airports.setdefault(known.code, copy)
        self.money = tables.decimal_mark(table.values("price", "tax", "change_fee", "cancel_fee")), merchant.currency
        self.day_first = tables.day_first(table.values("date", "until", "departs", "arrives"))
        self.airport, self.airline = cache(self._airport), cache(self._airline)

    def _airport(self, text: str) -> Airport:
        place = self.network.place(text)
        if place is None:
            raise CellError(_("The airport %s is not known. Add it under Airports in the admin.") % quoted(text))
        found = [row for row in self.airports.values() if row.city == place.city and place.code in ("", row.code)]
        if len(found) > 1:
            codes = {"city": place.city, "codes": ", ".join(row.code for row in found)}
            raise CellError(_("%(city)s has several airports. Write one of: %(codes)s.") % codes)
        return found[0]

    def _airline(self, text: str) -> Airline:
        name = self.network.airline(names.airline_names(text, self.merchant.speaks)[0])[:40]
        return self.airlines.setdefault(name, Airline(merchant=self.merchant, name=name))

    def _days(self, row: Row, departs: timetable.When) -> list[date]:
        first = departs.day or row.read("date", timetable.day, self.day_first)
        weekdays, last = row.read("weekdays", timetable.weekdays), row.read("until", timetable.day, self.day_first)
        if not (weekdays or last):
            if first is None:
                raise row.error("date", _("Give the flight's date, or the weekdays on which it flies."))
            return [first]
        first = max(first or self.span[0], self.span[0])
        count = ((last or first + (self.span[1] - self.span[0])) - first).days + 1
        if not 0 < count <= MAX_DAYS:
            raise row.error("until", _("The last date must lie within a year from the first, and not in the past."))
        days = (first + timedelta(step) for step in range(count))
        return [day for day in days if not weekdays or day.isoweekday() in weekdays]

    def entries(self, row: Row) -> Iterator[Entry]:
        if empty := next((name for name in REQUIRED if not row[name]), None):
            raise row.error(empty, _("This cell must be filled."))
        number = row.read("number", timetable.flight_number)
        origin, destination = row.read("origin", self.airport), row.read("destination", self.airport)
        price, seats = (
            row.read("price", timetable.money, *self.money),
            row.read("seats", timetable.seats, self.money[0]),
        )
        assert number and origin and destination and price is not None and seats is not None
        if origin is destination:
            raise row.error("destination", _("A flight cannot end where it starts."))
        departs = row.read("departs", timetable.when, origin.zone, self.day_first)
        arrives = row.read("arrives", timetable.when, destination.zone, self.day_first)
        assert departs and arrives
        route = {"airline": self.airline(row["airline"] or number[:2]), "origin": origin, "destination": destination}
        terms = {
            "cabin": row.read("cabin", timetable.cabin) or Cabin.ECONOMY,
            "tax": row.read("tax", timetable.money, *self.money) or ZERO,
            "baggage": row["baggage"][:40],
            **{name: row.read(name, timetable.fee, *self.money) for name in ("change_fee", "cancel_fee")},
        }
        active = row.read("active", tables.parse_flag) is not False
        for day in self._days(row, departs):
            flight = Flight(merchant_id=self.merchant.pk, number=number, day=day, **route)
            flight.departs = departs.on(day, origin.zone)
            try:
                flight.arrives = timetable.arrival(arrives, flight.departs, day, destination.zone)
            except CellError as error:
                raise row.error("arrives", error.problem.message) from None
            yield Entry(Fare(merchant_id=self.merchant.pk, flight=flight, **terms), price, seats, active, row.number)


def _clash(entry: Entry, fares: dict[str, Entry], flights: dict[str, Entry]) -> str:
    flight = entry.fare.flight
    if twin := fares.get(schedule.sku(flight, entry.fare.cabin)):
        return _("Row %d already gives this flight, date and cabin.") % twin.row
    first = flights.get(schedule.sku(flight, ""), entry)
    other = first.fare.flight
    if (other.departs, other.arrives, other.destination.code) != (
        flight.departs,
        flight.arrives,
        flight.destination.code,
    ):
        return _("Row %d gives this flight other times or another destination.") % first.row
    return ""


def _read(table: Table, reader: _Reader, problems: list[Problem]) -> list[Entry]:
    fares: dict[str, Entry] = {}
    flights: dict[str, Entry] = {}
    for row in table:
        try:
            entries = list(reader.entries(row))
            if clash := next(filter(None, (_clash(entry, fares, flights) for entry in entries)), ""):
                raise row.error("number", clash)
        except CellError as error:
            problems.append(error.problem)
            continue
        for entry in entries:
            fares[schedule.sku(entry.fare.flight, entry.fare.cabin)] = entry
            flights.setdefault(schedule.sku(entry.fare.flight, ""), entry)
        if len(fares) > MAX_FARES:
            raise Invalid("too_many_fares", _("The file makes more than %d fares. Split it.") % MAX_FARES)
    return list(fares.values())


@transaction.atomic
def _save_names(entries: list[Entry]) -> None:
    flights = [entry.fare.flight for entry in entries]
    for row in {id(row): row for f in flights for row in (f.origin, f.destination, f.airline) if not row.pk}.values():
        row.save()
    for flight in flights:
        # Takes their new ids. Setting those instead would drop the rows, to be read again for every fare.
        flight.airline, flight.origin, flight.destination = flight.airline, flight.origin, flight.destination


def import_flights(
    merchant: Merchant,
    source: tables.Source,
    actor: Actor,
    *,
    dry_run: bool = False,
    days: int = DAYS_AHEAD,
    start: date | None = None,
) -> Outcome:
    """Rows with a problem are left out. Repeating rows run for `days` from `start`, which is today if not given."""
    if not 0 < days <= MAX_DAYS:
        raise Invalid("bad_days", f"Repeating flights are made for 1 to {MAX_DAYS} days.")
    table, outcome = tables.read_table(source, _aliases(), REQUIRED), Outcome()
    start = start or searching.today(merchant)
    for name in ("change_fee", "cancel_fee"):
        if name not in table.columns:
            warning = _("The file has no such column, so its fares will not allow this.")
            outcome.problems.append(Problem(0, name, warning, skipped=False))
    entries = _read(table, _Reader(merchant, table, (start, start + timedelta(days - 1))), outcome.problems)
    if entries and not dry_run:
        _save_names(entries)
        refused = schedule.save(merchant, entries)
        outcome.problems += [Problem(entry.row, table.header("seats"), reason) for entry, reason in refused]
        entries = [entry for entry in entries if entry.fare.pk]
        audit.record(merchant, actor, "flights.imported", fares=len(entries), problems=len(outcome.problems))
    outcome.fares = len(entries)
    outcome.flights = len({schedule.sku(entry.fare.flight, "") for entry in entries})
    return outcome
