"""What the assistant says, from a file per language and subject.

`shopping.found` is the key `found` in `LANGUAGE/shopping.yaml`. A value is a template or a list of variants.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml


def _flatten(prefix: str, value: Any) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _flatten(f"{prefix}.{key}", part)
    else:
        yield prefix, tuple(value) if isinstance(value, list) else (value,)


@cache
def templates(language: Language) -> dict[str, tuple[str, ...]]:
    names = sorted(path.name for path in files(__name__).joinpath(language).iterdir())
    return {
        key: variants
        for name in names
        for key, variants in _flatten(name.removesuffix(".yaml"), read_yaml(__name__, f"{language}/{name}"))
    }


def say(language: Language, key: str, variant: int = 0, /, **values: object) -> str:
    variants = templates(language)[key]
    return variants[variant % len(variants)].format(**values)


def join(language: Language, sentences: Sequence[str]) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))


def listed(language: Language, items: Sequence[str], word: str = "and") -> str:
    """A, B and C; `word` is "and" or "or"."""
    if len(items) < 2:
        return "".join(items)
    return say(language, "common.comma").join(items[:-1]) + say(language, f"common.{word}") + items[-1]
