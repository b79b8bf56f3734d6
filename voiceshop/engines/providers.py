"""Says which provider and model serve each role."""

import importlib
import os
from dataclasses import dataclass, field
from types import ModuleType
from typing import Literal
from urllib.parse import urlsplit

from voiceshop.core.errors import Unavailable

Role = Literal["asr", "tts", "embedding", "llm"]
ROLES: tuple[Role, ...] = ("asr", "tts", "embedding", "llm")
PROVIDERS = ("local", "dashscope", "openai")
DASHSCOPE_MODELS = {
    "asr": "fun-asr-realtime",
    "tts": "cosyvoice-v3-flash",
    "embedding": "text-embedding-v4",
    "llm": "qwen-flash",
}
DASHSCOPE_HOSTS = {"cn-beijing": "dashscope.aliyuncs.com", "ap-southeast-1": "dashscope-intl.aliyuncs.com"}


@dataclass(frozen=True)
class Endpoint:
    """Where a remote role is served. For DashScope, `url` is the root under which its protocols have their paths."""

    role: Role
    provider: str
    model: str
    url: str
    key: str = field(repr=False)

    def __str__(self) -> str:
        return f"{self.model} at {urlsplit(self.url).netloc.rpartition('@')[2]}"


def setting(role: Role, name: str, language: str = "") -> str:
    variable = f"VOICESHOP_{role.upper()}_{name}"
    return (os.environ.get(f"{variable}_{language.upper()}") or os.environ.get(variable, "")).strip()


def provider(role: Role) -> str:
    """For the language model, `local` means none: templates do the wording."""
    variable = f"VOICESHOP_{role.upper()}_PROVIDER"
    default = "openai" if setting(role, "URL") else "dashscope" if os.environ.get("DASHSCOPE_API_KEY") else "local"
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


def any_remote() -> bool:
    return any(provider(role) != "local" for role in ROLES)


def endpoint(role: Role, language: str = "") -> Endpoint:
    chosen, prefix = provider(role), f"VOICESHOP_{role.upper()}"
    model, url, key = setting(role, "MODEL", language), setting(role, "URL"), setting(role, "API_KEY")
    if chosen == "dashscope":
        model, key = model or DASHSCOPE_MODELS[role], key or os.environ.get("DASHSCOPE_API_KEY", "").strip()
        url = (url or _dashscope_root()).rstrip("/").removesuffix("/api/v1").removesuffix("/compatible-mode/v1")
        if not key:
            raise _unset(f"{prefix}_PROVIDER is dashscope, so set DASHSCOPE_API_KEY.")
    elif not (url and model):
        raise _unset(f"An OpenAI-compatible server needs {prefix}_URL, usually ending in /v1, and {prefix}_MODEL.")
    if not url.startswith(("http://", "https://")):
        raise _unset(f"{prefix}_URL and DASHSCOPE_BASE_URL must start with http:// or https://.")
    # Never empty: the client would take OPENAI_API_KEY, and send it to a server that it does not belong to.
    return Endpoint(role, chosen, model, url.rstrip("/"), key or "none")


def _dashscope_root() -> str:
    if url := os.environ.get("DASHSCOPE_BASE_URL") or os.environ.get("DASHSCOPE_HTTP_BASE_URL"):
        return url.strip()
    region = os.environ.get("DASHSCOPE_REGION") or "cn-beijing"
    if workspace := os.environ.get("DASHSCOPE_WORKSPACE"):
        return f"https://{workspace}.{region}.maas.aliyuncs.com"
    if region not in DASHSCOPE_HOSTS:
        raise _unset(f"Set DASHSCOPE_WORKSPACE too, or make DASHSCOPE_REGION one of {', '.join(DASHSCOPE_HOSTS)}.")
    return f"https://{DASHSCOPE_HOSTS[region]}"


def _unset(message: str) -> Unavailable:
    return Unavailable("provider_unset", message)
