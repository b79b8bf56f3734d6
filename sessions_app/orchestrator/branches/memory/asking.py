"""Reads which memories a question or a request to forget is about."""

from collections.abc import Sequence
from functools import cached_property

from catalog.language import lists
from catalog.language.nouns import chinese_words
from sessions_app.memory import clauses, indexing, words
from sessions_app.memory.facts import OPINIONS, Fact
from sessions_app.memory.models import Kind, Memory
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import options
from sessions_app.understanding.spotting import blank, spot


def _names_something(text: str) -> bool:
    chinese = any(word not in lists.words("stop", "zh") for _, word in chinese_words(text))
    return chinese or any(unit.isascii() for unit in indexing.units(text))


class Question:
    def __init__(self, turn: Turn) -> None:
        self.language = clauses.language_of(turn.text, turn.language)
        self.rules = clauses.rules_of(self.language)
        plain = clauses.without(self.rules, "filler", clauses.plain(turn.text, self.language))
        self.text = clauses.without(self.rules, "requesting", plain).strip(" .!?。")

    def has(self, rule: str) -> bool:
        return self.rules[rule].search(self.text) is not None

    @cached_property
    def asserted(self) -> bool:
        return all(clause.asserted for clause in clauses.split(self.text, self.language)[0])

    @property
    def to_forget(self) -> bool:
        asks = self.has("forget") and not self.has("not_memory") and not self.has("wondering")
        return asks and (self.has("mine") or self.has("everything") or bool(self.kinds))

    @property
    def about_everything(self) -> bool:
        """Only if nothing in particular is named: "drop what I said about black" must not erase it all."""
        rest = self.text
        for rule in ("everything", "forget", "recall_words"):
            rest = self.rules[rule].sub(" ", rest)
        return self.has("everything") and not (self.kinds or _names_something(rest))

    @cached_property
    def kinds(self) -> set[Kind]:
        return words.kinds_in(self.text)

    @cached_property
    def liked(self) -> bool | None:
        found = words.lexicon("liking").find(self.text)
        return found[-1][0] == "liked" if found else None

    @cached_property
    def sought(self) -> str:
        """The words that say what is meant, beyond the kinds; empty for "what do you remember about me"."""
        spans = [span for name in ("kinds", "liking") for _, span in words.lexicon(name).find(self.text)]
        rest = self.rules["recall_words"].sub(" ", blank(self.text, spans))
        return rest if _names_something(rest) else ""

    def _names(self, memory: Memory) -> bool:
        fact = memory.data
        told = {(one.kind, one.key) for one in options.mentions(self.text, self.language)}
        return (fact["kind"], fact["value"]) in told or any(spot(name, self.text) for name in Fact.read(fact).names)

    def _shares_words(self, memory: Memory) -> bool:
        fact = memory.data
        held = indexing.units(f"{fact['value']} {fact['label']} {fact['subject']}")
        return any(len(unit) > 1 and unit in held for unit in indexing.units(self.sought))

    def among(self, facts: Sequence[Memory]) -> list[Memory]:
        """Those named by their value, or else by their kind, or else by a word that they hold."""
        of_kind = [memory for memory in facts if not self.kinds or self._of_kind(memory)]
        if named := [memory for memory in of_kind if self._names(memory)]:
            return named
        family = words.family_of(self.text)
        if Kind.SIZE in self.kinds and family:
            wanted = {family, *words.WIDER.get(family, ()), *(("bottoms", "dresses") if family == "clothes" else ())}
            of_kind = [memory for memory in of_kind if memory.kind != Kind.SIZE or memory.data["subject"] in wanted]
        elif self.sought and (sharing := [memory for memory in of_kind if self._shares_words(memory)]):
            return sharing
        if not self.kinds and (self.sought or self.liked is None):
            return []
        if self.liked is None:
            return of_kind
        return [memory for memory in of_kind if memory.kind in OPINIONS and memory.data["liked"] == self.liked]

    def _of_kind(self, memory: Memory) -> bool:
        """A brand that the shop does not sell was kept as a taste, and anything may have been kept as a note."""
        if memory.kind == Kind.NOTE:
            return bool(self.kinds & words.kinds_in(memory.data["value"]))
        return memory.kind in self.kinds or (memory.kind == Kind.TASTE and Kind.BRAND in self.kinds)
