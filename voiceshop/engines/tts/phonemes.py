"""Writes words as the sounds that the local voices take."""

import logging
import re
import threading
from functools import cache, lru_cache

import jieba
from kokorog2p.zh.g2p import ChineseG2P
from piper.phonemize_espeak import EspeakPhonemizer
from pypinyin import Style, lazy_pinyin

from voiceshop.core.home import cache_home, make_private
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import HAN

_RULES = read_yaml(__package__, "phonemes.yaml")
_ESPEAK_SYMBOL = re.compile("|".join(sorted(_RULES["kokoro_symbols"], key=len, reverse=True)))
_PIECE = re.compile(f"([{HAN}]+)|([A-Za-zÀ-ɏ']+)|([,.?、])")
# English puffs these before a stressed vowel. Unmarked, a Mandarin voice takes them for b, d and g: T恤 becomes 地序.
_BREATHED = re.compile(r"(?<![sʃ])([ptk])(?=[ɹlwj]?[ˈˌ])")
_COUNTING = set("零幺一二三四五六七八九十点第")
_espeak_lock = threading.Lock()  # eSpeak keeps its state in globals.
_phonemizer = cache(EspeakPhonemizer)
jieba.setLogLevel(logging.WARNING)


@cache
def _segmenter() -> jieba.Tokenizer:
    segmenter = jieba.Tokenizer()
    # By default it unmarshals a file in /tmp, which any user of the machine may have written.
    segmenter.tmp_dir = str(make_private(cache_home() / "jieba"))
    return segmenter


def espeak(text: str, voice: str = "en-us") -> str:
    with _espeak_lock:
        return " ".join("".join(sentence) for sentence in _phonemizer().phonemize(voice, text))


def mandarin_phonemes(text: str) -> str:
    """Latin words inside the Mandarin are said in English."""
    sounds = ""
    for han, latin, mark in _PIECE.findall(text):
        if mark:
            sounds += mark.replace("、", ",")
        else:
            sounds += " " + (_mandarin(han) if han else _BREATHED.sub(r"\1ʰ", _latin(latin)))
    return sounds.strip()


def _mandarin(text: str) -> str:
    words = _segmenter().lcut(text)
    readings = [_RULES["readings"].get(word, "").split() or _pinyin(word) for word in words]
    syllables = iter(_with_sandhi(text, [syllable for reading in readings for syllable in reading]))
    return " ".join("".join(_ipa(next(syllables)) for _ in word) for word in words)


def _pinyin(word: str) -> list[str]:
    return lazy_pinyin(word, Style.TONE3, lambda rest: [""] * len(rest), neutral_tone_with_five=True)  # type: ignore[arg-type,return-value]


def _with_sandhi(text: str, syllables: list[str]) -> list[str]:
    """一 and 不 change their tone with the next syllable, except where 一 is a digit."""
    for index, character in enumerate(text[:-1]):
        falling = syllables[index + 1].endswith("4")
        if character == "不" and falling:
            syllables[index] = "bu2"
        elif character == "一" and not _COUNTING & {text[index - 1 : index], text[index + 1]}:
            syllables[index] = "yi2" if falling else "yi4"
    return syllables


@lru_cache(4096)
def _ipa(syllable: str) -> str:
    try:
        return str(ChineseG2P(version="1.0").py2ipa(syllable)).replace("\u032f", "") if syllable else ""
    except ValueError:  # A rare character whose reading is not a standard syllable.
        return ""


def _latin(word: str) -> str:
    lower = word.lower()
    capitals = word.isupper() and len(word) <= 3 and lower not in _RULES["said_as_words"]
    if word.isascii() and (capitals or len(word) == 1 or not re.search("[aeiouy]", lower)):
        return " ".join(_RULES["letters"].get(letter, "") for letter in lower)
    sounds = espeak(lower if word.isupper() else word)
    return _ESPEAK_SYMBOL.sub(lambda match: _RULES["kokoro_symbols"][match[0]], sounds)
