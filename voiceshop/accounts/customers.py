"""Finds and makes customers. Call these inside the merchant's scope."""

from collections.abc import Iterable

from django.db.models import F

from voiceshop.core.errors import Invalid
from voiceshop.models import Customer, Merchant
from voiceshop.models.fields import fingerprint

MAX_ID_LENGTH = 200


def new_guest(merchant: Merchant) -> Customer:
    return Customer.objects.create(merchant=merchant)


def external_key(merchant_id: int, external_id: str) -> str:
    return fingerprint(f"{merchant_id}:{external_id.strip()}")


def customers_by_id(merchant: Merchant, external_ids: Iterable[str]) -> dict[str, Customer]:
    """The customers with these IDs in the merchant's own system, made if new."""
    ids = set(external_ids)
    if not all(0 < len(name.strip()) <= MAX_ID_LENGTH and name.strip().isprintable() for name in ids):
        raise Invalid("bad_customer", f"A customer ID has 1 to {MAX_ID_LENGTH} printable characters.")
    keys = {name: external_key(merchant.pk, name) for name in ids}
    Customer.objects.bulk_create(
        [Customer(merchant=merchant, external_id=name.strip(), external_key=key) for name, key in keys.items()],
        ignore_conflicts=True,
        batch_size=2000,
    )
    found = {row.external_key: row for row in Customer.objects.filter(external_key__in=set(keys.values()))}
    return {name: found[key] for name, key in keys.items()}


def customer_by_id(merchant: Merchant, external_id: str) -> Customer:
    return customers_by_id(merchant, [external_id])[external_id]


def revoke_tokens(customer: Customer) -> None:
    Customer.objects.filter(pk=customer.pk).update(token_epoch=F("token_epoch") + 1)
