"""Finds and makes merchants."""

from uuid import uuid4

from django.core.exceptions import ValidationError

from voiceshop.core.errors import Invalid, NotFound
from voiceshop.core.language import Language
from voiceshop.models import Merchant

CURRENCIES = {"zh": "CNY", "en": "USD"}
TIME_ZONES = {"zh": "Asia/Shanghai", "en": "UTC"}


def find_merchant(slug: str, *, open_only: bool = True) -> Merchant:
    merchant = Merchant.objects.filter(slug=slug).first() if slug.isascii() and slug.isprintable() else None
    if merchant is None or (open_only and not merchant.active):
        raise NotFound("no_merchant", f"There is no merchant {slug!r}.")
    return merchant


def create_merchant(slug: str, language: Language, currency: str = "", name: str = "") -> tuple[Merchant, bool]:
    """The merchant and whether it is new. One that exists is left as it is."""
    fields = {
        "name": name or slug,
        "language": language,
        "currency": currency.upper() or CURRENCIES[language],
        "time_zone": TIME_ZONES[language],
    }
    try:
        Merchant(slug=slug, **fields).clean_fields()
    except ValidationError as error:
        causes = [f"{field}: {' '.join(messages)}" for field, messages in error.message_dict.items()]
        raise Invalid("bad_merchant", " ".join(causes)) from error
    return Merchant.objects.get_or_create(slug=slug, defaults=fields)


def revise(merchant_id: int | None) -> None:
    """Makes every process drop what it keeps under this merchant's `revision`; with None, under any merchant's."""
    Merchant.objects.filter(**({"pk": merchant_id} if merchant_id else {})).update(revision=uuid4())
