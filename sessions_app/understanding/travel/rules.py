"""The rules for requests about flights, and text from which what has been read is struck out."""

import re
from dataclasses import dataclass
from functools import cache

from num2words import num2words

from sessions_app.understanding.cues import Cues, cues
from sessions_app.understanding.spotting import blank
from voiceshop.core import numbers
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml


def sources(language: Language) -> dict[str, str]:
    rules: dict[str, str] = read_yaml("sessions_app.understanding", f"rules/{language}/travel.yaml")
    return rules


@cache
def _ordinals(language: Language) -> dict[str, int]:
    if language == "zh":
        return {}
    return {num2words(count, to="ordinal", lang=language).replace("-", " "): count for count in range(1, 32)}


@dataclass
class Reading:
    text: str  # folded; what is struck out becomes spaces
    language: Language

    @property
    def rules(self) -> Cues:
        return cues(self.language, "travel")

    def named(self, prefix: str) -> list[str]:
        return [name for name in sources(self.language) if name.startswith(prefix)]

    def strike(self, start: int, end: int) -> None:
        self.text = blank(self.text, [(start, end)])

    def take(self, name: str) -> list[re.Match[str]]:
        """Every match of a rule, struck out."""
        found = list(self.rules[name].finditer(self.text))
        self.text = blank(self.text, (match.span() for match in found))
        return found

    def cued(self, name: str, start: int, end: int, text: str = "") -> bool:
        """Whether the cue stands just before or after a span, of `text` if given."""
        text = text or self.text
        return self.rules.before(name, text, start) is not None or self.rules.after(name, text, end) is not None

    def entry(self, table: str, word: str) -> int | None:
        """The place of a word in a table."""
        entries = enumerate(sources(self.language)[table].split("|"))
        return next((place for place, entry in entries if re.fullmatch(entry, word)), None)

    def number(self, word: str) -> int:
        """Figures, words or an ordinal. The only other words that the rules let through are articles, which are one."""
        if figures := re.fullmatch("([0-9]+)[a-z]*", word):
            return int(figures[1])
        value = _ordinals(self.language).get(word.replace("-", " ")) or numbers.parse(word, self.language)
        return 1 if value is None else int(value)


def groups(match: re.Match[str]) -> dict[str, str]:
    return {re.sub(r"_\d$", "", name): value for name, value in match.groupdict().items() if value}


def start_of(match: re.Match[str]) -> int:
    """A rule's match begins with the spaces before it."""
    return match.end() - len(match[0].lstrip())
