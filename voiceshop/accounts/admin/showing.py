"""Pieces of HTML for columns and read-only fields."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.urls import reverse
from django.utils.html import format_html, format_html_join


def tags(values: Mapping[str, object]) -> str:
    pairs = ((name, ", ".join(map(str, v)) if isinstance(v, list) else v) for name, v in values.items())
    return format_html_join(" ", '<span class="vs-tag">{}: {}</span>', pairs)


def colours(by_state: Mapping[Any, str]) -> dict[Any, str]:
    """For `display(label=…)`. Where a state has no entry, Unfold shows its code instead of its name."""
    return defaultdict(str, by_state)


def link(text: object, url_name: str, *args: object, query: str = "") -> str:
    return format_html('<a class="vs-link" href="{}{}">{}</a>', reverse(f"admin:{url_name}", args=args), query, text)
