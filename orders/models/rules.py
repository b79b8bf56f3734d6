"""What a merchant has decided about payment, shipping, discounts and refunds."""

import re
from decimal import Decimal
from pathlib import PurePath
from typing import Any
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.validators import FileExtensionValidator, MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from voiceshop.core.money import ZERO
from voiceshop.core.text import fold
from voiceshop.models import MerchantOwned
from voiceshop.models.fields import MONEY

AMOUNT: dict[str, Any] = {**MONEY, "validators": [MinValueValidator(ZERO)]}
PERCENT: dict[str, Any] = {
    "max_digits": 6,
    "decimal_places": 3,
    "default": ZERO,
    "validators": [MinValueValidator(ZERO), MaxValueValidator(Decimal(100))],
}
PLACEHOLDER = re.compile(r"\{(number|amount|cents|currency)\}")
MAX_IMAGE_BYTES = 2 * 2**20
web_address = URLValidator(["https", "http"])


def validate_payment_link(link: str) -> None:
    filled = PLACEHOLDER.sub("1", link)
    if "{" in filled or "}" in filled:
        raise ValidationError(_("The link may hold {number}, {amount}, {cents} and {currency}, and no other braces."))
    web_address(filled)


def validate_image(image: "File[bytes]") -> None:
    FileExtensionValidator(["png", "jpg", "jpeg"])(image)
    start = image.read(4)
    image.seek(0)
    if image.size > MAX_IMAGE_BYTES or not start.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        raise ValidationError(_("Upload a PNG or JPEG picture of at most 2 MB."))


def code_path(rules: "ShopRules", name: str) -> str:
    return f"payment-codes/{uuid4().hex}{PurePath(name).suffix.lower()}"


def code_key(code: str) -> str:
    """A coupon code as it is compared, so that "Save-10" and a spoken "save 10" are one."""
    return re.sub(r"[\W_]", "", fold(code))


class Payment(models.TextChoices):
    ON_DELIVERY = "on_delivery", _("Cash on delivery")
    LINK = "link", _("Payment link")
    CODE = "code", _("WeChat Pay or Alipay code")
    SHOPIFY = "shopify", _("Checkout in Shopify")
    WOOCOMMERCE = "woocommerce", _("Checkout in WooCommerce")


class ShopRules(MerchantOwned):
    """A merchant need not have a row: `orders.rules.rules_of` then gives the defaults."""

    payment = models.CharField(_("payment"), max_length=20, choices=Payment, default=Payment.ON_DELIVERY)
    payment_link = models.CharField(
        _("payment link"),
        max_length=500,
        blank=True,
        validators=[validate_payment_link],
        help_text=_("For example https://pay.example/?order={number}&amount={amount}"),
    )
    wechat_code = models.FileField(_("WeChat Pay code"), upload_to=code_path, blank=True, validators=[validate_image])
    alipay_code = models.FileField(_("Alipay code"), upload_to=code_path, blank=True, validators=[validate_image])
    store_url = models.CharField(_("address of your own store"), max_length=200, blank=True, validators=[web_address])
    pay_minutes = models.PositiveIntegerField(
        _("minutes to pay before an order lapses"),
        default=24 * 60,
        validators=[MinValueValidator(5), MaxValueValidator(30 * 24 * 60)],
    )
    hold_minutes = models.PositiveIntegerField(
        _("minutes that a quote holds stock"), default=15, validators=[MinValueValidator(1), MaxValueValidator(24 * 60)]
    )
    order_limit = models.DecimalField(_("largest order without a person"), **AMOUNT, default=Decimal(50_000))

    shipping_fee = models.DecimalField(_("shipping fee"), **AMOUNT, default=ZERO)
    free_shipping_from = models.DecimalField(_("free shipping from"), **AMOUNT, null=True, blank=True)
    listed_regions_only = models.BooleanField(_("deliver only to the listed regions"), default=False)
    tax_percent = models.DecimalField(_("tax added to prices, in percent"), **PERCENT)

    refund_days = models.PositiveIntegerField(
        _("days after delivery to ask for a refund"), default=7, validators=[MaxValueValidator(3650)]
    )
    refund_excluded = models.TextField(_("categories with no refunds"), blank=True, help_text=_("One per line."))

    class Meta:
        verbose_name = _("selling rules")
        verbose_name_plural = _("selling rules")
        constraints = [models.UniqueConstraint(fields=["merchant"], name="one_set_of_rules")]

    def __str__(self) -> str:
        return str(self._meta.verbose_name)

    def clean(self) -> None:
        if self.payment == Payment.LINK and not self.payment_link:
            raise ValidationError(_("Give the payment link."))
        if self.payment == Payment.CODE and not (self.wechat_code or self.alipay_code):
            raise ValidationError(_("Upload a WeChat Pay or Alipay code."))
        if self.own_store and not self.store_url:
            raise ValidationError(_("Give the address of your store."))

    @property
    def own_store(self) -> bool:
        return self.payment in {Payment.SHOPIFY, Payment.WOOCOMMERCE}

    def refundable(self, category: str) -> bool:
        """Excluding a category excludes all that lies under it. `category` is a path: "A > B"."""

        def path(text: str) -> str:
            return f">{'>'.join(part.strip() for part in fold(text).split('>'))}>"

        return not any(path(line) in path(category) for line in self.refund_excluded.splitlines() if line.strip())


class ShippingRegion(MerchantOwned):
    name = models.CharField(_("name"), max_length=60)
    places = models.TextField(
        _("places"), help_text=_("Provinces, states, cities, countries or postcodes such as 967*, parted by commas.")
    )
    deliverable = models.BooleanField(_("we deliver there"), default=True)
    fee = models.DecimalField(_("shipping fee"), **AMOUNT, default=ZERO)
    free_from = models.DecimalField(_("free shipping from"), **AMOUNT, null=True, blank=True)

    class Meta:
        verbose_name = _("shipping region")
        verbose_name_plural = _("shipping regions")

    def __str__(self) -> str:
        return self.name


class Discount(MerchantOwned):
    """With a code it is a coupon. Without one it applies by itself, and an order gets the best that it reaches."""

    name = models.CharField(_("name"), max_length=60, help_text=_("Shown beside the amount in the price lines."))
    code = models.CharField(_("coupon code"), max_length=30, blank=True)
    key = models.CharField(max_length=100, blank=True, editable=False)
    public = models.BooleanField(_("tell the code to shoppers who ask"), default=False)
    minimum = models.DecimalField(_("from a spend of"), **AMOUNT, default=ZERO)
    amount = models.DecimalField(_("amount off"), **AMOUNT, default=ZERO)
    percent = models.DecimalField(_("percent off"), **PERCENT)
    repeats = models.BooleanField(_("again for each multiple of that spend"), default=False)
    at_most = models.DecimalField(_("at most"), **AMOUNT, null=True, blank=True)
    max_uses = models.PositiveIntegerField(_("orders that may use the code"), null=True, blank=True)
    once_each = models.BooleanField(_("once per customer and address"), default=False)
    starts_at = models.DateTimeField(_("starts"), null=True, blank=True)
    ends_at = models.DateTimeField(_("ends"), null=True, blank=True)
    active = models.BooleanField(_("active"), default=True)

    class Meta:
        verbose_name = _("discount")
        verbose_name_plural = _("discounts")
        indexes = [models.Index(fields=["merchant", "key"])]
        constraints = [
            models.UniqueConstraint(fields=["merchant", "key"], condition=~models.Q(key=""), name="one_coupon_per_code")
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = code_key(self.code)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        key = code_key(self.code)
        if bool(self.amount) == bool(self.percent):
            raise ValidationError(_("Give either an amount or a percentage."))
        if self.repeats and not (self.minimum and self.amount):
            raise ValidationError(_("A repeating discount needs a spend and an amount."))
        if self.starts_at and self.ends_at and self.ends_at <= self.starts_at:
            raise ValidationError(_("The end must come after the start."))
        if not self.code and (self.max_uses is not None or self.once_each):
            raise ValidationError(_("Only a coupon can be limited in its uses."))
        if self.code and len(key) < 3:
            raise ValidationError(_("A code needs at least three letters or digits."))
        others = Discount.objects.filter(key=key).exclude(pk=self.pk)
        if key and (others.filter(merchant=self.merchant_id) if self.merchant_id else others).exists():
            raise ValidationError(_("Another coupon has this code."))
