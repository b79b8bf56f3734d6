"""Takes everything personal out of what goes into a prompt."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from voiceshop.core.privacy import without_contacts
from voiceshop.models import Customer

MAX_TEXT, MAX_ITEMS = 400, 12
HIDDEN = "***"
_PERSONAL = re.compile(
    r"(?:^|_)(?:(?:address|phone|email|recipient|customer|passenger|document|note|link|url|image)s?(?:_|$)|payment$)"
)
_IDENTIFIERS = {"number", "tracking_number", "sku"}


class Redactor:
    def __init__(self, customer: Customer) -> None:
        saved = [str(part) for part in (customer.address or {}).values()]
        self._known = sorted((part for part in saved if len(part) > 1), key=len, reverse=True)

    def text(self, text: str, keep: Iterable[str] = ()) -> str:
        """`keep` holds order and tracking numbers, which look like phone numbers."""
        for part in self._known:
            text = re.sub(rf"(?<![A-Za-z]){re.escape(part)}(?![A-Za-z])", HIDDEN, text, flags=re.IGNORECASE)
        kept = "|".join(re.escape(word) for word in keep if word)
        parts = re.split(f"({kept})", text) if kept else [text]
        return "".join(part if index % 2 else without_contacts(part) for index, part in enumerate(parts))

    def data(self, value: Any, key: str = "") -> Any:
        """Also bounds it, and drops what is empty."""
        if isinstance(value, Mapping):
            named = [(str(name), part) for name, part in value.items() if part not in (None, "", [], {})]
            return {name: self.data(part, name) for name, part in named[: 3 * MAX_ITEMS] if not _PERSONAL.search(name)}
        if isinstance(value, list | tuple):
            return [self.data(part, key) for part in value[:MAX_ITEMS]]
        if isinstance(value, bool) or key in _IDENTIFIERS:
            return value
        return self.text(str(value)[: 4 * MAX_TEXT])[:MAX_TEXT]
