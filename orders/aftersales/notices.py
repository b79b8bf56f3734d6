"""Tells staff of refunds, tickets and changed orders, in the shop's language and with a link."""

from django.db.models import Model
from django_stubs_ext import StrOrPromise

from voiceshop.accounts.notifying import Event, admin_link, in_language, notify_staff
from voiceshop.models import Merchant


def tell_staff(merchant: Merchant, about: Model, news: StrOrPromise, event: Event = "refund", **values: object) -> None:
    """`news` is a lazily translated template for `values`."""
    link = admin_link(f"{about._meta.app_label}_{about._meta.model_name}_change", about.pk)
    with in_language(merchant):
        notify_staff(merchant, event, f"{str(news) % values}\n{link}")
