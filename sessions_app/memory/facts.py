"""One thing known about a customer."""

from dataclasses import asdict, dataclass
from typing import Any

from sessions_app.memory.models import Kind
from voiceshop.core.text import fold
from voiceshop.models.fields import fingerprint

# A customer has one of these for each subject, so a new one replaces the old.
SINGLE = frozenset({Kind.SIZE, Kind.BUDGET, Kind.CABIN, Kind.TRAIT, Kind.NAME})
# A like and a dislike of one thing share a key, whichever of these it was taken for.
OPINIONS = frozenset({Kind.BRAND, Kind.COLOUR, Kind.TASTE, Kind.AIRLINE})


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    value: str  # comparable: "42", "black", "500", a brand as the merchant writes it, a SKU
    subject: str = ""  # a size's family or a budget's category; empty for any
    liked: bool = True
    label: str = ""  # the value as it is said, if that differs

    @property
    def said(self) -> str:
        return self.label or self.value

    @property
    def names(self) -> set[str]:
        """The folded words that give it away. A lone letter or digit does not."""
        return {fold(name) for name in (self.value, self.said) if len(name) > 1 or not name.isascii()}

    @property
    def key(self) -> str:
        group = "opinion" if self.kind in OPINIONS else self.kind.value
        return fingerprint(f"{group}:{fold(self.subject if self.kind in SINGLE else self.value)}")

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Fact":
        return cls(**{**data, "kind": Kind(data["kind"])})
