"""Where a dialogue stands between turns. It is stored, so a new field needs a default."""

from typing import Any, ClassVar, Literal, TypeVar, cast

from pydantic import BaseModel, PrivateAttr

Card = dict[str, Any]  # as the API sends it
S = TypeVar("S", bound="Section")


class Section(BaseModel):
    """One branch's own part of the state."""

    key: ClassVar[str]


class Expect(BaseModel, frozen=True):
    """A question that awaits its answer, which the asking branch sees first."""

    branch: str
    what: str
    # Tells the voice how long to wait for more words.
    shape: Literal["open", "short", "consent", "digits", "address"] = "open"
    again: tuple[str, ...] = ()  # said to return to it after a digression; empty lets it lapse
    data: dict[str, Any] = {}


class State(BaseModel):
    branch: str = ""  # the one leading the dialogue; digressions leave it alone
    expect: Expect | None = None
    digressions: int = 0  # since `expect` was asked
    shown: list[Card] = []  # the list that "the second one" counts in
    focus: Card | None = None  # what "it" means
    slots: dict[str, Any] = {}
    pending: dict[str, Any] | None = None  # the action awaiting consent, as the API sends it
    last_reply: tuple[str, ...] = ()
    failures: int = 0  # turns in a row that did not help
    sections: dict[str, dict[str, Any]] = {}
    _open: dict[str, Section] = PrivateAttr(default_factory=dict)

    def of(self, section: type[S]) -> S:
        """A branch's section, to read and to change in place."""
        if section.key not in self._open:
            self._open[section.key] = section.model_validate(self.sections.get(section.key, {}))
        return cast(S, self._open[section.key])

    def reset(self, section: type[S]) -> S:
        self._open[section.key] = section()
        return self.of(section)

    def stored(self) -> dict[str, Any]:
        self.sections |= {key: part.model_dump(mode="json", exclude_defaults=True) for key, part in self._open.items()}
        return self.model_dump(mode="json", exclude_defaults=True)
