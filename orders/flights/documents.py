"""Checks passengers' names and the numbers of their identity cards and passports."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from voiceshop.core.errors import Invalid

MAX_PASSENGERS = 9
MAX_NAME = 60
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'·/-])+")
_ID_CARD = re.compile(r"(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])[0-9]{15}[0-9X]")
# ICAO 9303 allows nine characters. Most states put letters first; some use digits alone, and a few mix them.
_PASSPORT = re.compile(
    r"[A-Z]{1,3}[0-9]{6,8}|[0-9]{9}|[0-9]{2}[A-Z]{2}[0-9]{5}|[CFGHJK](?=.*[0-9])[0-9CFGHJ-NPRTV-Z]{8}"
)


@dataclass(frozen=True)
class Traveller:
    name: str
    document: str

    def __repr__(self) -> str:
        return f"Traveller({masked(self.document)})"


def check_digit(first_17: str) -> str:
    """ISO 7064 MOD 11-2, as GB 11643 uses it."""
    return "10X98765432"[sum(int(digit) * 2 ** (17 - place) for place, digit in enumerate(first_17)) % 11]


def is_id_card(number: str) -> bool:
    if not _ID_CARD.fullmatch(number) or check_digit(number[:17]) != number[17]:
        return False
    try:
        return date(1900, 1, 1) <= date.fromisoformat(number[6:14]) <= timezone.now().date()
    except ValueError:
        return False


def is_passport(number: str) -> bool:
    # An E with seven digits may be Australian, but with fewer it is a Chinese number that has lost some.
    if re.fullmatch("[EG][0-9]{1,6}", number):
        return False
    return len(number) <= 9 and bool(_PASSPORT.fullmatch(number))


def document(text: str) -> str:
    """The number without spaces, in capitals. An error never repeats it."""
    number = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", text[:60])).upper()
    if is_id_card(number) or is_passport(number):
        return number
    if len(number) > 12:
        raise Invalid("bad_id_card", "That is not a valid identity card number. Check all 18 characters.")
    raise Invalid("bad_passport", "That is not a valid passport or identity card number.")


def name(text: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFKC", text[: MAX_NAME * 2]).replace("’", "'").split())
    if len(tidy) > MAX_NAME or not _NAME.fullmatch(tidy):
        raise Invalid("bad_passenger_name", "Give each passenger's name as it stands in their document.")
    return tidy


def travellers(given: Sequence[tuple[str, str]]) -> list[Traveller]:
    check_party(len(given))
    found = [Traveller(name(called), document(number)) for called, number in given]
    if len({person.document for person in found}) < len(found):
        raise Invalid("same_document", "Two passengers have the same document number.")
    return found


def check_party(size: int) -> None:
    if not 0 < size <= MAX_PASSENGERS:
        raise Invalid("bad_party", f"A booking has 1 to {MAX_PASSENGERS} passengers.", most=MAX_PASSENGERS)


def masked(number: str) -> str:
    return "*" * (len(number) - 4) + number[-4:]
