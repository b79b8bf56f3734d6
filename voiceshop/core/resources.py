"""Reads the data files that ship inside a package."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def read_text(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


@cache
def read_yaml(package: str, name: str) -> Any:
    """The parsed file, shared between callers: do not change it. YAML reads a bare yes, no, on or off as a boolean."""
    return yaml.load(read_text(package, name), Loader=yaml.CSafeLoader)
