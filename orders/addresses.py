"""Checks and keeps delivery addresses."""

import re
import unicodedata
from typing import TypedDict

from orders import places
from voiceshop.accounts import audit
from voiceshop.core.errors import Invalid
from voiceshop.core.language import Language
from voiceshop.core.text import fold
from voiceshop.models import Customer
from voiceshop.models.fields import fingerprint

MAX_NAME = 60
MAX_ADDRESS = 300
MIN_ADDRESS = 5


class Address(TypedDict):
    name: str
    phone: str
    address: str


def one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def phone_number(text: str, language: Language) -> str | None:
    """The number without its spaces and dashes, if it has the form and length of one."""
    bare = re.sub(r"[\s().-]", "", unicodedata.normalize("NFKC", text))
    found = re.fullmatch(places.facts(language)["phone"], bare, re.ASCII)
    return next(filter(None, found.groups())) if found else None


def checked(name: str, phone: str, address: str, language: Language) -> Address:
    name, address, number = one_line(name), one_line(address), phone_number(phone, language)
    if not 0 < len(name) <= MAX_NAME:
        raise Invalid("bad_name", f"name: Give the recipient's name, in at most {MAX_NAME} characters.")
    if number is None:
        raise Invalid("bad_phone", "phone: This is not a whole phone number. Start a foreign one with +.")
    if not MIN_ADDRESS <= len(address) <= MAX_ADDRESS or not any(map(str.isalpha, address)):
        raise Invalid("bad_address", f"address: Give the full address, in {MIN_ADDRESS} to {MAX_ADDRESS} characters.")
    return {"name": name, "phone": number, "address": address}


def save_default(customer: Customer, address: Address | None) -> None:
    Customer.objects.filter(pk=customer.pk).update(address=address)
    customer.address = address
    audit.record(customer.merchant_id, customer, "address.saved")


def destination(address: Address | None) -> str:
    """A fingerprint by which orders to one place are counted."""
    return fingerprint(re.sub(r"\W", "", fold(address["address"]))) if address else ""
