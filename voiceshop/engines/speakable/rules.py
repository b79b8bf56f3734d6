"""Applies a language's patterns, which its YAML file lists in order with the name of a reading for each."""

import re
from collections.abc import Callable, Mapping
from typing import Any

Reading = Callable[[re.Match[str]], str]
NUMBER = r"(?<!\d)(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d++)(?:\.\d++)?"


def compile_rules(data: Mapping[str, Any], readings: Mapping[str, Reading]) -> Callable[[str], str]:
    """In a pattern, <number> is a written number, and <name> is any entry or key of the file's list `name`."""

    def expand(name: re.Match[str]) -> str:
        if name[1] == "number":
            return f"(?:{NUMBER})"
        return f"(?:{'|'.join(map(re.escape, sorted(data[name[1]], key=len, reverse=True)))})"

    rules: list[tuple[re.Pattern[str], Reading | str]] = [
        (
            re.compile(re.sub(r"(?<!\?P)<([a-z_]+)>", expand, rule["find"]), re.ASCII),
            readings[rule["read"]] if "read" in rule else rule["write"],
        )
        for rule in data["rules"]
    ]

    def spell_out(text: str) -> str:
        for pattern, replacement in rules:
            text = pattern.sub(replacement, text)
        return text

    return spell_out
