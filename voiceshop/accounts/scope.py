"""Confines queries to one merchant."""

from contextlib import AbstractContextManager, nullcontext
from typing import cast

from django.contrib.auth.models import AnonymousUser
from django_scopes import scope, scopes_disabled

from voiceshop.models import Merchant, User


def merchant_scope(merchant: Merchant | int) -> AbstractContextManager[None]:
    merchant_id = merchant if isinstance(merchant, int) else merchant.pk
    if merchant_id is None:  # to django-scopes, None means every merchant
        raise ValueError("The merchant has not been saved")
    return cast(AbstractContextManager[None], scope(merchant=merchant_id))


def every_merchant() -> AbstractContextManager[None]:
    """For sweeps, superusers, and finding out whose a token is."""
    return cast(AbstractContextManager[None], scopes_disabled())


def staff_scope(user: User | AnonymousUser) -> AbstractContextManager[None]:
    if not isinstance(user, User):
        return nullcontext()
    if user.is_superuser:
        return every_merchant()
    return merchant_scope(user.merchant_id) if user.merchant_id else nullcontext()
