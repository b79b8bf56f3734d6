"""Anything that has a price and a stock, and the holds on it."""

from typing import TYPE_CHECKING, ClassVar

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from catalog.models.products import Product
from voiceshop.models import MerchantOwned
from voiceshop.models.fields import MONEY
from voiceshop.models.merchant import MerchantManager


class Item(MerchantOwned):
    """A sellable item. With a product it is a `Variant`; another app may sell anything else under its own `kind`."""

    kind = models.CharField(_("kind"), max_length=20, default="variant", db_default="variant", editable=False)
    sku = models.CharField(_("SKU"), max_length=100)
    name = models.CharField(_("name"), max_length=200, blank=True, default="", db_default="")  # when it has no product
    price = models.DecimalField(_("price"), **MONEY, validators=[MinValueValidator(0)])
    sale_price = models.DecimalField(_("sale price"), **MONEY, null=True, blank=True, validators=[MinValueValidator(0)])
    sale_starts = models.DateTimeField(_("sale starts"), null=True, blank=True)
    sale_ends = models.DateTimeField(_("sale ends"), null=True, blank=True)
    stock = models.PositiveIntegerField(_("stock"), null=True, blank=True, help_text=_("Empty if it is not tracked."))
    active = models.BooleanField(_("for sale"), default=True, db_default=True)

    product = models.ForeignKey(Product, models.CASCADE, null=True, related_name="variants", verbose_name=_("product"))
    options = models.JSONField(_("options"), default=dict, blank=True)  # name -> text
    position = models.PositiveIntegerField(_("position"), default=0)
    image_url = models.CharField(_("image"), max_length=1000, blank=True)
    barcode = models.CharField(_("barcode"), max_length=64, blank=True)
    external_id = models.CharField(_("ID in the merchant's store"), max_length=100, blank=True)

    class Meta:
        verbose_name = _("item")
        verbose_name_plural = _("items")
        constraints = [
            models.UniqueConstraint(fields=["merchant", "sku"], name="one_item_per_sku"),
            models.CheckConstraint(condition=models.Q(price__gte=0, sale_price__gte=0), name="prices_not_negative"),
        ]

    def __str__(self) -> str:
        return self.sku

    @property
    def title(self) -> str:
        return self.product.title if self.product else self.name

    @property
    def spoken_name(self) -> str:
        return self.product.spoken_name if self.product else self.name

    @property
    def on_sale(self) -> bool:
        return self.active and (self.product is None or self.product.on_sale)

    def clean(self) -> None:
        if self.sale_starts and self.sale_ends and self.sale_ends <= self.sale_starts:
            raise ValidationError({"sale_ends": _("The sale must end after it starts.")})


class VariantManager(MerchantManager["Variant"]):
    def get_queryset(self) -> models.QuerySet["Variant"]:
        return super().get_queryset().filter(product__isnull=False)


class Variant(Item):
    """One size or colour of a product. It shares `Item`'s table, so a variant's id is its item's."""

    objects: ClassVar[VariantManager] = VariantManager()

    if TYPE_CHECKING:
        product: Product
        product_id: int

    class Meta:
        proxy = True
        verbose_name = _("variant")
        verbose_name_plural = _("variants")


class Hold(MerchantOwned):
    """Stock set aside until `expires_at`. Readers ignore a hold from that moment, whether or not it has been swept."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="holds", verbose_name=_("item"))
    holder = models.CharField(_("holder"), max_length=100)  # such as quote:12
    quantity = models.PositiveIntegerField(_("quantity"))
    expires_at = models.DateTimeField(_("expires"))

    class Meta:
        verbose_name = _("stock hold")
        verbose_name_plural = _("stock holds")
        constraints = [
            models.UniqueConstraint(fields=["merchant", "holder", "item"], name="one_hold_per_holder_and_item"),
            models.CheckConstraint(condition=models.Q(quantity__gt=0), name="holds_something"),
        ]
