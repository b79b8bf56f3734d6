"""Reads the speaking agents from their files in `declared`."""

from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml


class Declaration(BaseModel, frozen=True, extra="forbid"):
    name: str
    task: str  # its part of the prompt
    turns: int = 2  # earlier turns that it sees
    rewords_question: bool = False
    tools: tuple[str, ...] = ()  # read tools of the registry
    # Writes that it may propose, each as the words that the shopper can tap to ask for it.
    proposals: dict[str, dict[Language, str]] = {}


@cache
def declarations() -> dict[str, Declaration]:
    names = sorted(path.name.removesuffix(".yaml") for path in files(__package__).joinpath("declared").iterdir())
    return {name: Declaration(name=name, **read_yaml(__package__, f"declared/{name}.yaml")) for name in names}
