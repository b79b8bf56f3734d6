"""Decides by exact rules whether a whole utterance is a clear yes to one kind of action.

Nothing here looks for a yes inside a sentence. Every word must belong to a listed phrase, so that an unknown word,
which may be a condition, a question or a change of mind, can only ever withhold consent.
"""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache

from sessions_app.understanding.phrases import listed
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import HAN, fold, syllable

KINDS = ("order", "cancel", "change", "refund")
MAX_LENGTH = 160

_PAUSE = re.compile(r"[,.!;:~、。…—–-]+")
_WORD = re.compile(rf"[a-z0-9]+|[{HAN}]|[^\s,.!;:~、。…—–?-]")
_DOUBTFUL = re.compile(r"\?|(?:\.\.|。。|[—–-])[\s.。]*$")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")

Words = tuple[str, ...]


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"  # about the action, but no answer: ask again
    OTHER = "other"  # something else was said: understand it as an ordinary turn


class _Role(Enum):
    AGREE = auto()
    REFUSE = auto()
    DOUBT = auto()
    FILLER = auto()
    LEAD = auto()  # promises more words, so it cannot end a yes
    EXCUSE = auto()  # a reason that goes with a refusal


@dataclass(frozen=True)
class _Lexicon:
    roles: dict[Words, _Role]
    longest: int
    by_sound: dict[Words, Words]


def judge(text: str, language: Language, kind: str) -> Verdict:
    """The answer to "shall I do it?", where `kind` is order, cancel, change or refund."""
    if kind not in KINDS:
        raise ValueError(f"No consent rules for {kind!r}.")
    return _verdict(text, _lexicon(language, kind))


def yes_or_no(text: str, language: Language) -> bool | None:
    """The answer to a harmless question, where 嗯 and "uh-huh" will do. Never use it before a write."""
    verdict = _verdict(text, _lexicon(language, "harmless"))
    return {Verdict.YES: True, Verdict.NO: False}.get(verdict)


def _verdict(text: str, lexicon: _Lexicon) -> Verdict:
    if len(text) > MAX_LENGTH:
        return Verdict.OTHER
    folded = fold(text)
    roles = _roles(_words(folded), lexicon)
    if roles is None:
        return Verdict.OTHER
    said = set(roles)
    if _Role.EXCUSE in said and _Role.REFUSE not in said:
        return Verdict.OTHER
    if _Role.DOUBT in said or (_Role.AGREE in said) == (_Role.REFUSE in said):
        return Verdict.UNSURE
    if _Role.REFUSE in said:
        return Verdict.UNSURE if "?" in folded else Verdict.NO
    # "No, problem" is not "no problem".
    refused = any(_Role.REFUSE in (_roles(_words(part), lexicon) or ()) for part in _PAUSE.split(folded))
    return Verdict.UNSURE if refused or roles[-1] is _Role.LEAD or _DOUBTFUL.search(folded) else Verdict.YES


def _words(folded: str) -> Words:
    return tuple(_WORD.findall(_DRAWN_OUT.sub(r"\1", folded.replace("'", ""))))


def _roles(words: Words, lexicon: _Lexicon) -> list[_Role] | None:
    """The role of each phrase, preferring long phrases; None if any word is left over."""
    words = _respelt(words, lexicon)
    readings: dict[int, list[_Role]] = {len(words): []}  # of the words from each place on
    for place in reversed(range(len(words))):
        for end in range(min(len(words), place + lexicon.longest), place, -1):
            if end in readings and (role := lexicon.roles.get(words[place:end])):
                readings[place] = [role, *readings[end]]
                break
    return readings.get(0)


def _respelt(words: Words, lexicon: _Lexicon) -> Words:
    """Mends the recogniser's homophones, for the few words that sound like nothing else a shopper might mean."""
    if not lexicon.by_sound:
        return words
    mended, sounds = list(words), tuple(map(syllable, words))
    for sound, spelling in lexicon.by_sound.items():
        for place in range(len(words)):
            if sounds[place : place + len(sound)] == sound:
                mended[place : place + len(sound)] = spelling
    return tuple(mended)


@cache
def _lexicon(language: Language, kind: str) -> _Lexicon:
    rules = read_yaml("sessions_app.understanding", f"rules/{language}/consent.yaml")
    roles: dict[Words, _Role] = {}
    for section in (rules["any"], rules[kind]):
        actions = [_words(phrase) for phrase in listed(section.get("actions", ""))]
        for role, frames in ((_Role.AGREE, "do"), (_Role.REFUSE, "do_not")):
            for frame in listed(rules["frames"][frames]):
                head, tail = map(_words, frame.split("_"))
                roles.update((head + action + tail, role) for action in actions)
        for role in _Role:
            roles.update((_words(phrase), role) for phrase in listed(section.get(role.name.lower(), "")))
    by_sound = {tuple(map(syllable, word)): _words(word) for word in listed(rules.get("by_sound", ""))}
    return _Lexicon(roles, max(map(len, roles)), by_sound)
