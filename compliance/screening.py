"""Screens what a shop is about to say or show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Max, QuerySet

from compliance.matching import Match, Squeezed, WordList, find_claims
from compliance.models import Action, Hit, PlatformWord, ShopWord
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant

MASK = "***"


@dataclass(frozen=True)
class Screened:
    text: str  # blocked words are masked; a sentence that holds one is not to be said at all
    matches: tuple[Match, ...] = ()

    @property
    def blocked(self) -> bool:
        return any(match.action == Action.BLOCK for match in self.matches)


def _rewritten(text: str, matches: Iterable[Match]) -> str:
    parts, done = [], 0
    for match in sorted(matches, key=lambda m: (m.start, -m.end)):
        if match.action != Action.FLAG and match.end > done:
            if match.start >= done:
                parts += [text[done : match.start], MASK if match.action == Action.BLOCK else match.replacement]
            done = match.end
    return "".join(parts) + text[done:]


@dataclass(frozen=True)
class Screen:
    """One merchant's rules. Using it makes no query."""

    lists: tuple[WordList, ...]

    def __call__(self, text: str, *, claims: bool = True) -> Screened:
        """Give it whole sentences: a phrase is not seen across two calls."""
        squeezed = Squeezed(text)
        matches = [match for words in self.lists for match in words.find(squeezed)]
        if claims:
            matches += find_claims(squeezed)
        if not matches:
            return Screened(text)
        reworded = _rewritten(text, matches)
        # A rewording can join its neighbours into a blocked word.
        again = Squeezed(reworded)
        formed = [match for words in self.lists for match in words.find(again) if match.action == Action.BLOCK]
        return Screened(_rewritten(reworded, formed), (*matches, *formed))


_lists: dict[int | None, tuple[object, WordList]] = {}
_screens: dict[int, tuple[UUID, Screen]] = {}


def _word_list(owner: int | None, rows: QuerySet[ShopWord] | QuerySet[PlatformWord]) -> WordList:
    stamp = rows.aggregate(Count("pk"), Max("pk"), Max("updated_at"))
    if owner not in _lists or _lists[owner][0] != stamp:
        entries = rows.values_list("word", "action", "replacement")
        _lists[owner] = stamp, WordList("shop" if owner else "platform", entries)
    return _lists[owner][1]


def screen_for(merchant: Merchant) -> Screen:
    """Queries only when the merchant's revision has changed, so pass a freshly read merchant."""
    if merchant.pk not in _screens or _screens[merchant.pk][0] != merchant.revision:
        with merchant_scope(merchant):
            lists = _word_list(merchant.pk, ShopWord.objects.all()), _word_list(None, PlatformWord.objects.all())
        _screens[merchant.pk] = merchant.revision, Screen(lists)
    return _screens[merchant.pk][1]


def offences(merchant: Merchant, copy: str) -> list[str]:
    """The listed words and forbidden claims in a piece of product copy."""
    return sorted({match.word for match in screen_for(merchant)(copy).matches})


def record_hits(merchant: Merchant, matches: Sequence[Match], conversation_id: UUID | None = None) -> None:
    caught = {(match.word[:100], match.action, match.rule) for match in matches}
    Hit.objects.bulk_create(
        Hit(merchant=merchant, word=word, action=action, rule=rule, conversation_id=conversation_id)
        for word, action, rule in caught
    )
