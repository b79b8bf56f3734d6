"""Hides phone and document numbers and email addresses in free text."""

import re

_LONG_NUMBER = re.compile(r"(?<![\d.])\+?\(?\d(?:[ ()-]{0,2}\d){6,}[Xx]?|[零〇幺一二三四五六七八九]{7,}")
_EMAIL = re.compile(r"[A-Za-z0-9._+-]{1,64}@[A-Za-z0-9-]{1,63}\.[A-Za-z0-9.-]{1,190}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: \d\d)?")


def mask_numbers(text: str) -> str:
    return _LONG_NUMBER.sub(lambda m: m[0] if _DATE.fullmatch(m[0]) else "***", _EMAIL.sub("***", text))
