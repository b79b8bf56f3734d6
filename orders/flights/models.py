"""A merchant's schedule and fares, its limits on selling them, and the bookings made."""

from datetime import datetime
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from catalog.models import Item
from orders.models import Order
from orders.models.rules import AMOUNT
from voiceshop.core.money import ZERO
from voiceshop.models import MerchantOwned
from voiceshop.models.fields import MONEY, EncryptedText
from voiceshop.models.merchant import validate_time_zone

SEAT = "seat"  # the kind of a fare's item
FLIGHT_NUMBER = r"[A-Z0-9]{2}[A-Z]?[0-9]{1,4}[A-Z]?"


class Cabin(models.TextChoices):
    ECONOMY = "economy", _("Economy")
    PREMIUM = "premium", _("Premium economy")
    BUSINESS = "business", _("Business")
    FIRST = "first", _("First")


class Named(MerchantOwned):
    """Something that shoppers name. Every process keeps these, so a change gives the merchant a new revision."""

    other_names = models.CharField(_("other names"), max_length=200, blank=True, help_text=_("Separated by commas."))

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        self.merchant.save(update_fields=["revision"])

    @property
    def aliases(self) -> list[str]:
        return [name.strip() for name in self.other_names.replace("，", ",").split(",") if name.strip()]


class Airport(Named):
    code = models.CharField(_("code"), max_length=3, validators=[RegexValidator(r"^[A-Z]{3}\Z")])
    city = models.CharField(_("city"), max_length=40)
    name = models.CharField(_("name"), max_length=40, blank=True, help_text=_("Without the city, such as Heathrow."))
    time_zone = models.CharField(_("time zone"), max_length=64, validators=[validate_time_zone])

    class Meta:
        verbose_name = _("airport")
        verbose_name_plural = _("airports")
        ordering = ["code"]
        constraints = [models.UniqueConstraint(fields=["merchant", "code"], name="one_airport_per_code")]

    def __str__(self) -> str:
        return f"{self.city} {self.code}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Airline(Named):
    name = models.CharField(_("name"), max_length=40)

    class Meta:
        verbose_name = _("airline")
        verbose_name_plural = _("airlines")
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["merchant", "name"], name="one_airline_per_name")]

    def __str__(self) -> str:
        return self.name


class Flight(MerchantOwned):
    number = models.CharField(_("flight number"), max_length=8, validators=[RegexValidator(rf"^{FLIGHT_NUMBER}\Z")])
    airline = models.ForeignKey(Airline, models.RESTRICT, related_name="+", verbose_name=_("airline"))
    origin = models.ForeignKey(Airport, models.RESTRICT, related_name="+", verbose_name=_("from"), db_index=False)
    destination = models.ForeignKey(Airport, models.RESTRICT, related_name="+", verbose_name=_("to"))
    departs = models.DateTimeField(_("departs"))
    arrives = models.DateTimeField(_("arrives"))
    day = models.DateField(_("date"), editable=False)  # at the origin
    active = models.BooleanField(_("for sale"), default=True)

    class Meta:
        verbose_name = _("flight")
        verbose_name_plural = _("flights")
        constraints = [
            models.UniqueConstraint(fields=["merchant", "day", "number", "origin"], name="one_flight_per_day"),
            models.CheckConstraint(
                condition=models.Q(arrives__gt=models.F("departs")),
                name="arrives_after_departing",
                violation_error_message=_("A flight must arrive after it departs."),
            ),
        ]
        indexes = [models.Index(fields=["origin", "destination", "day"])]

    def __str__(self) -> str:
        return f"{self.number} {self.day}"

    @property
    def leaves(self) -> datetime:
        return self.departs.astimezone(self.origin.zone)

    @property
    def lands(self) -> datetime:
        return self.arrives.astimezone(self.destination.zone)


class FareRules(MerchantOwned):
    """Fees are for each passenger."""

    change_fee = models.DecimalField(
        _("change fee"), **AMOUNT, null=True, blank=True, help_text=_("Empty if it cannot be changed.")
    )
    cancel_fee = models.DecimalField(
        _("cancellation fee"), **AMOUNT, null=True, blank=True, help_text=_("Empty if only the taxes are returned.")
    )

    class Meta:
        abstract = True


class Fare(FareRules):
    """One cabin of one flight. Its price and unsold seats are its item's, so quotes and holds treat it as any other."""

    item = models.OneToOneField(Item, models.CASCADE, related_name="+", editable=False)
    flight = models.ForeignKey(Flight, models.CASCADE, related_name="fares", verbose_name=_("flight"), db_index=False)
    cabin = models.CharField(_("cabin"), max_length=10, choices=Cabin, default=Cabin.ECONOMY)
    tax = models.DecimalField(_("taxes"), **AMOUNT, default=ZERO)
    baggage = models.CharField(_("checked baggage"), max_length=40, blank=True)

    class Meta:
        verbose_name = _("fare")
        verbose_name_plural = _("fares")
        constraints = [models.UniqueConstraint(fields=["flight", "cabin"], name="one_fare_per_cabin")]

    def __str__(self) -> str:
        return f"{self.flight} {self.get_cabin_display()}"


class FlightRules(MerchantOwned):
    """A merchant need not have a row."""

    fare_cap = models.DecimalField(_("highest fare without a person"), **AMOUNT, default=Decimal(10_000))
    closes_minutes = models.PositiveIntegerField(
        _("minutes before departure that sales close"), default=45, validators=[MaxValueValidator(7 * 24 * 60)]
    )

    class Meta:
        verbose_name = _("flight rules")
        verbose_name_plural = _("flight rules")
        constraints = [models.UniqueConstraint(fields=["merchant"], name="one_set_of_flight_rules")]

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class BlockedRoute(MerchantOwned):
    """One direction. An empty end stands for anywhere."""

    origin = models.ForeignKey(Airport, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("from"))
    destination = models.ForeignKey(
        Airport, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("to")
    )

    class Meta:
        verbose_name = _("blocked route")
        verbose_name_plural = _("blocked routes")

    def __str__(self) -> str:
        return f"{self.origin or '*'} → {self.destination or '*'}"

    def clean(self) -> None:
        if not (self.origin_id or self.destination_id):
            raise ValidationError(_("Give at least one end of the route."))


class Booking(FareRules):
    """Its status is its order's. It keeps the fare's rules as they were agreed."""

    order = models.OneToOneField(Order, models.CASCADE, related_name="+", verbose_name=_("order"))
    fare = models.ForeignKey(Fare, models.RESTRICT, related_name="bookings", verbose_name=_("fare"))
    seat_value = models.DecimalField(_("fare and taxes for each seat"), **MONEY)  # a dearer seat costs the difference

    class Meta:
        verbose_name = _("booking")
        verbose_name_plural = _("bookings")

    def __str__(self) -> str:
        return self.order.number


class Passenger(MerchantOwned):
    booking = models.ForeignKey(Booking, models.CASCADE, related_name="passengers", verbose_name=_("booking"))
    name = EncryptedText(pgettext_lazy("of a person", "name"))
    document = EncryptedText(_("document"), editable=False)
    ticket = models.CharField(_("ticket number"), max_length=30)

    class Meta:
        verbose_name = _("passenger")
        verbose_name_plural = _("passengers")
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.ticket


class Change(MerchantOwned):
    booking = models.ForeignKey(Booking, models.CASCADE, related_name="changes", verbose_name=_("booking"))
    at = models.DateTimeField(_("time"), default=timezone.now)
    was = models.CharField(_("earlier flight"), max_length=200)
    fee = models.DecimalField(_("change fee"), **MONEY)
    difference = models.DecimalField(_("difference in fare"), **MONEY)
    # The booking's own order while that is unpaid; otherwise a further one, so that nothing unpaid counts as paid.
    charged_to = models.ForeignKey(Order, models.CASCADE, related_name="+", verbose_name=_("charged to"))

    class Meta:
        verbose_name = _("flight change")
        verbose_name_plural = _("flight changes")
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.was
