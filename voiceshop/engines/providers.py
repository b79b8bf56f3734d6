"""Says which provider and model serve each role."""

import importlib
import os
from types import ModuleType
from typing import Literal

from voiceshop.core.errors import Unavailable

Role = Literal["asr", "tts", "embedding"]
PROVIDERS = ("local", "dashscope", "openai")


def provider(role: Role) -> str:
    variable = f"VOICESHOP_{role.upper()}_PROVIDER"
    default = "dashscope" if os.environ.get("DASHSCOPE_API_KEY") else "local"
    chosen = os.environ.get(variable, "").strip().lower() or default
    if chosen not in PROVIDERS:
        raise Unavailable("unknown_provider", f"{variable} is {chosen!r}; use one of {', '.join(PROVIDERS)}.")
    return chosen


def module(role: Role) -> ModuleType:
    """The chosen provider's file in the role's package; each has a `create` function."""
    return importlib.import_module(f"voiceshop.engines.{role}.{provider(role)}")


def local_model(role: Role, default: str, language: str = "") -> str:
    """The local model's hub name or folder. With a remote provider, `VOICESHOP_<ROLE>_MODEL` names its model."""
    prefix = "VOICESHOP_" if provider(role) == "local" else "VOICESHOP_LOCAL_"
    variable = f"{prefix}{role.upper()}_MODEL"
    return os.environ.get(f"{variable}_{language.upper()}") or os.environ.get(variable) or default
