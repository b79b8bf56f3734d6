"""The admin's forms for a flight, whose times are local to its airports, and for a fare with its item."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from catalog.locks import lock_items
from orders.flights import importing, schedule, timetable
from orders.flights.models import Fare, Flight
from voiceshop.accounts.admin import ScopedForm, UploadForm
from voiceshop.models.fields import MONEY


class FlightForm(ScopedForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            local = {"departs": self.instance.leaves, "arrives": self.instance.lands}
            self.initial.update({name: moment.replace(tzinfo=None) for name, moment in local.items()})
        for name in self.fields.keys() & {"departs", "arrives"}:
            self.fields[name].help_text = _("Local time at that airport.")

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        if data["origin"] == data["destination"]:
            raise forms.ValidationError(_("A flight cannot end where it starts."))
        for name, airport in (("departs", data["origin"]), ("arrives", data["destination"])):
            data[name] = data[name].replace(tzinfo=airport.zone)
        self.instance.day = data["departs"].date()
        twins = Flight.objects.filter(number=data["number"], day=self.instance.day, origin=data["origin"])
        if twins.exclude(pk=self.instance.pk or 0).exists():
            raise forms.ValidationError(_("That flight already leaves this airport on this date."))
        return data


class FareForm(ScopedForm):
    """Seats are given as the whole allotment, so that a sale made while the page was open is not undone."""

    price = forms.DecimalField(label=_("Fare"), min_value=0, **MONEY)
    seats = forms.IntegerField(label=_("Seats, with those sold"), min_value=0, max_value=timetable.MAX_SEATS)
    active = forms.BooleanField(label=_("For sale"), required=False, initial=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            item = self.instance.item
            self.initial.update({"price": item.price, "seats": (item.stock or 0) + self._sold(), "active": item.active})
            self.fields["cabin"].disabled = True

    def _sold(self) -> int:
        return sum(schedule.sold([self.instance.item_id]).values()) if self.instance.pk else 0

    def clean_seats(self) -> int:
        """The admin validates and saves in one transaction, so the lock lasts until the seats are written."""
        lock_items([self.instance.item_id] if self.instance.pk else [])
        seats: int = self.cleaned_data["seats"]
        if seats < (sold := self._sold()):
            raise forms.ValidationError(schedule.too_few(sold))
        return seats

    def save(self, commit: bool = True) -> Fare:
        fare: Fare = self.instance
        item, data = fare.item if fare.pk else schedule.item_for(fare, fare.merchant), self.cleaned_data
        item.price, item.stock, item.active = data["price"], data["seats"] - self._sold(), data["active"]
        item.save()
        fare.item = item
        fare.save()
        return fare


class ImportForm(UploadForm):
    days = forms.IntegerField(
        label=_("Days ahead for rows that repeat weekly"),
        initial=importing.DAYS_AHEAD,
        min_value=1,
        max_value=importing.MAX_DAYS,
    )
    dry_run = forms.BooleanField(label=_("Only check the file"), required=False)
