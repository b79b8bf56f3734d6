"""Brings text to the one form in which it is compared, and to the way it sounds."""

import re
import unicodedata
from functools import cache

import opencc

HAN = "\u3400-\u9fff"
_HAN_RUN = re.compile(f"[{HAN}]+")
_PINYIN_TOKEN = re.compile(f"[{HAN}]|[a-z0-9]+")
# NUL and lone surrogates would break OpenCC and PostgreSQL; invisible characters would break a match.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff\ud800-\udfff]")
# OpenCC leaves these Taiwanese forms alone, and recognisers write them often.
_VARIANTS = (("甚么", "什么"), ("妳", "你"), ("’", "'"), ("‘", "'"))
_PARTICLE_ZHE = re.compile("(?<![名原巨专显卓土编])著(?![名作称者述])")
_SIMPLIFIER = opencc.OpenCC("t2s")

# Characters whose first reading in the dictionary is not the one heard in a shop.
_USUAL_READINGS = {
    "长": "chang",
    "行": "xing",
    "地": "di",
    "嗯": "en",
    "咖": "ka",
    "调": "tiao",
    "薄": "bao",
    "伽": "jia",
}


def fold(text: str) -> str:
    """NFKC, lower case and simplified characters. The length may change, so offsets belong to the result."""
    text = _UNSEEN.sub("", text)
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKC", text).lower()
    if has_han(text):
        text = _PARTICLE_ZHE.sub("着", _SIMPLIFIER.convert(text))
    for variant, usual in _VARIANTS:
        text = text.replace(variant, usual)
    return text


def simplified(text: str) -> str:
    return str(_SIMPLIFIER.convert(_UNSEEN.sub("", text))) if has_han(text) else text


def has_han(text: str) -> bool:
    return _HAN_RUN.search(text) is not None


def pinyin(text: str) -> list[str]:
    """A toneless syllable for each character, and Latin words and digits whole: 藍牙5耳机 -> lan, ya, 5, er, ji.

    A character has one reading wherever it stands, so that a part of a name always sounds as it does in the name.
    """
    return [syllable(token) for token in _PINYIN_TOKEN.findall(fold(text))]


def syllable(character: str) -> str:
    """The toneless reading of one character, with ü as v. Anything else is returned as it is."""
    return _reading(character) if len(character) == 1 and "\u3400" <= character <= "\u9fff" else character


@cache
def _reading(character: str) -> str:
    if character in _USUAL_READINGS:
        return _USUAL_READINGS[character]
    # Imported late: its dictionaries take a quarter of a second to load, and an English shop never needs them.
    from pypinyin import lazy_pinyin

    return str(lazy_pinyin(character)[0])
