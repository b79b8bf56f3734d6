"""Decides whether a transcript is meant for us, given what we were saying at the time."""

from dataclasses import dataclass

from sessions_app.orchestrator.deciding import Plan
from sessions_app.orchestrator.reply import Reply
from sessions_app.understanding.intents import Intent
from sessions_app.voice.wordlists import Kind, Wordlists, echoes
from voiceshop.engines.asr import Transcript

GARBLED = 0.2  # a recogniser's confidence below which there were no words
UNSURE = 0.4  # below this a few words do not interrupt, and nothing irreversible is done
IDLE_TALK = (Intent.UNCLEAR, Intent.OUT_OF_SCOPE, Intent.CHITCHAT)


@dataclass(frozen=True)
class Setting:
    """What we were doing when the shopper began."""

    speaking: bool = False
    asking: bool = False  # a question was all but over, so "yes" answers it
    said: str = ""  # our words that could have come back as echo


def kind_of(transcript: Transcript, setting: Setting, words: Wordlists) -> Kind:
    """Over our speech, every kind but STOP and WORDS lets the reply go on."""
    kind = words.kind(transcript.text)
    if transcript.confidence < GARBLED:
        return Kind.NOISE
    if kind is Kind.ACKNOWLEDGEMENT and (setting.asking or not setting.speaking):
        return Kind.WORDS
    if kind is Kind.STOP and not setting.speaking:
        return Kind.WORDS
    doubtful = transcript.confidence < UNSURE and words.is_short(transcript.text)
    return Kind.NOISE if doubtful and (kind is Kind.HUM or (kind is Kind.WORDS and setting.speaking)) else kind


def is_echo(text: str, setting: Setting) -> bool:
    return echoes(text, setting.said)


def is_idle_remark(text: str, plan: Plan, words: Wordlists) -> bool:
    """No list holds every way to say "I'm listening", nor every way to mishear a cough."""
    return words.is_short(text) and isinstance(plan.outcome, Reply) and plan.outcome.intent in IDLE_TALK
