"""Reads the example utterances: a file per intent, a `[topic]` heading, then an utterance a line."""

from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.language import Language
from voiceshop.core.resources import read_text


def examples(language: Language) -> list[tuple[str, Topic]]:
    found = []
    for intent in Intent:
        for line in read_text("sessions_app.understanding", f"examples/{language}/{intent}.txt").splitlines():
            if line.startswith("["):
                topic = Topic(line.strip("[]"))
            elif line:
                found.append((line, topic))
    return found
