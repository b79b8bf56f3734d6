"""Rewrites text the way a shop assistant would say it, with no digits or symbols left."""

import re
import unicodedata

from voiceshop.core.language import Language
from voiceshop.engines.speakable import english, mandarin

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u2060\ufe0f\ufeff\ud800-\udfff™®©]")
_UNSPEAKABLE = re.compile(r"[^\w\s,.;:!?。、'-]|_|\d")


def speakable(text: str, language: Language) -> str:
    # A Chinese comma between two numbers must not turn into a thousands separator.
    text = _INVISIBLE.sub("", text).replace("，", ", ")
    text = re.sub(r"[（(【\[]|[）)】\]]|[—–]{2}|…+|\n|\s[—–|]\s", ", ", text).replace("’", "'")
    # Superscripts are kept from NFKC, which would read m² as m2.
    text = re.sub("[^²³]+", lambda match: unicodedata.normalize("NFKC", match[0]), text).replace("⁄", "/")
    text = (mandarin if language == "zh" else english).spell_out(text)
    text = re.sub(r"\s+", " ", _UNSPEAKABLE.sub(" ", text))
    return re.sub(r"[ ,]*([,.;:!?。])", r"\1", text).strip().lstrip(", ")
