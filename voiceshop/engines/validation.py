"""Finds a mistake in the providers' settings at the start, without loading any engine."""

from voiceshop.core.language import LANGUAGES
from voiceshop.engines import llm, providers, usage


def check_settings() -> None:
    for role in providers.ROLES:
        if providers.provider(role) != "local":
            for language in LANGUAGES:
                providers.endpoint(role, language)
    for unit in usage.PRICES:
        usage.unit_price(unit)
    llm.patience()
    llm.extra_body()
