"""Looks for a language's cue words just before or after a place in a text."""

import re
from functools import cache
from importlib.resources import files

from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml

PACKAGE = "sessions_app.understanding"
REACH = 60  # characters in which a cue before a number is sought
_EARLIER = re.compile(r"\{\{(\w+)\}\}")  # {{name}} stands for an expression higher up in the file


class Cues:
    """The regular expressions of one rule file, by name. Spaces next to a cue are skipped."""

    def __init__(self, language: Language, name: str) -> None:
        rules = read_yaml(PACKAGE, f"rules/{language}/{name}.yaml")
        sources: dict[str, str] = {}
        for key, source in rules.items():
            sources[key] = _EARLIER.sub(lambda name: f"(?:{sources[name[1]]})", source.replace("\n", ""))
        self._patterns = {
            key: re.compile(f"(?:{source}) *$" if key.endswith("_before") else f" *+(?:{source})")
            for key, source in sources.items()
        }

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._patterns[name]

    def before(self, name: str, text: str, place: int) -> int | None:
        """Where the longest such cue that ends at `place` begins."""
        match = self._patterns[f"{name}_before"].search(text, max(0, place - REACH), place)
        return match.start() if match else None

    def after(self, name: str, text: str, place: int) -> int | None:
        """Where such a cue that begins at `place` ends."""
        match = self._patterns[f"{name}_after"].match(text, place)
        return match.end() if match else None


@cache
def cues(language: Language, name: str) -> Cues:
    return Cues(language, name)


def warm(language: Language) -> None:
    """Compiles every file of cues; the other rule files hold lists and tables."""
    for path in files(PACKAGE).joinpath(f"rules/{language}").iterdir():
        if all(isinstance(rule, str) for rule in read_yaml(PACKAGE, f"rules/{language}/{path.name}").values()):
            cues(language, path.name.removesuffix(".yaml"))
