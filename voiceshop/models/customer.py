"""A shopper of one merchant."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from voiceshop.models.fields import EncryptedJson, EncryptedText
from voiceshop.models.merchant import MerchantOwned


class Customer(MerchantOwned):
    external_id = EncryptedText(_("ID in the merchant's system"), blank=True, editable=False)
    external_key = models.CharField(max_length=64, blank=True, editable=False)  # the ID's fingerprint; empty for guests
    address = EncryptedJson(null=True, editable=False)  # {name, phone, address}
    order_link = EncryptedText(blank=True, default="", editable=False)  # the signed link that this guest came by
    memory_enabled = models.BooleanField(_("memory on"), default=True)
    is_demo = models.BooleanField(_("demo data"), default=False)
    token_epoch = models.PositiveIntegerField(default=0, editable=False)  # raising it revokes every token
    created_at = models.DateTimeField(_("first seen"), auto_now_add=True)

    class Meta:
        verbose_name = _("customer")
        verbose_name_plural = _("customers")
        constraints = [
            models.UniqueConstraint(
                fields=["merchant", "external_key"], condition=~models.Q(external_key=""), name="one_customer_per_id"
            )
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def is_guest(self) -> bool:
        return not self.external_key
