"""Hides phone and document numbers, and email and street addresses, in free text."""

import re
import unicodedata

from voiceshop.core.resources import read_yaml

_LONG_NUMBER = re.compile(r"(?<![\d.])\+?\(?\d(?:[ ()-]{0,2}\d){6,}[Xx]?|[零〇幺一二三四五六七八九]{7,}")
_EMAIL = re.compile(r"[A-Za-z0-9._+-]{1,64}@[A-Za-z0-9-]{1,63}\.[A-Za-z0-9.-]{1,190}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: \d\d)?")
_SIGNS = read_yaml(__package__, "privacy.yaml")
_SPOKEN_DIGITS = re.compile(rf"(?:(?:{_SIGNS['digit']})[ ,.、-]{{0,2}}){{9,}}", re.IGNORECASE)
_ADDRESS = re.compile("|".join(_SIGNS["address"]), re.IGNORECASE)
_SENTENCE = re.compile(r"[^。!?\n]+")  # A full stop may be an abbreviation's, inside the address.


def mask_numbers(text: str) -> str:
    return _LONG_NUMBER.sub(lambda m: m[0] if _DATE.fullmatch(m[0]) else "***", _EMAIL.sub("***", text))


def without_contacts(text: str) -> str:
    """For text that leaves the machine. It errs towards hiding: a sentence that may hold an address goes whole."""
    text = mask_numbers(_SPOKEN_DIGITS.sub("***", unicodedata.normalize("NFKC", text)))
    return _SENTENCE.sub(lambda m: "***" if _ADDRESS.search(m[0]) else m[0], text)
