"""Reads the word lists that sit beside this file."""

import re
from collections.abc import Iterable
from functools import cache

from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.resources import read_yaml


@cache
def words(name: str, language: Language) -> frozenset[str]:
    return frozenset(read_yaml("catalog.language", f"{language}.yaml").get(name, "").split())


@cache
def groups(name: str) -> list[list[str]]:
    """The lines of a list of word groups, from every language."""
    files = [read_yaml("catalog.language", f"{language}.yaml") for language in LANGUAGES]
    return [[word.replace("-", " ") for word in line.split()] for file in files for line in file.get(name, ())]


def any_of(choices: Iterable[str]) -> str:
    """A pattern that prefers the longest choice."""
    return "(?:" + "|".join(map(re.escape, sorted(choices, key=lambda choice: (-len(choice), choice)))) + ")"
