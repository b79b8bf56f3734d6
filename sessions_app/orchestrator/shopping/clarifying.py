"""Chooses the one question whose answer would most change what is recommended."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from catalog.language import nouns
from catalog.language.phrases import key
from catalog.models import ClarifyingRule
from catalog.models.products import category_path
from catalog.search import Hit
from catalog.vocabulary import vocabulary
from sessions_app.memory.profile import profile_of
from sessions_app.orchestrator.reply import Brief, Reply
from sessions_app.orchestrator.shopping.finding import SHOWN
from sessions_app.orchestrator.shopping.needs import Browsing, Need
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import options
from sessions_app.understanding.intents import Intent
from sessions_app.understanding.spotting import spot
from voiceshop.core.text import fold, has_han

BRANCH_NAME = "recommend"
MAX_QUESTIONS = 2
MAX_CHOICES = 4
DOMINANT = 0.75  # when one kind has this share of the candidates, it is the one meant
WIDE_PRICES = 3  # the dearest candidate over the cheapest


@dataclass(frozen=True)
class Question:
    about: str  # kind, aisle, or rule:ID
    text: str
    choices: Sequence[str] = ()
    attribute: str = ""


def aisles(turn: Turn) -> list[str]:
    """The shop's main categories: the highest level at which there is a choice."""
    paths = [(category_path(path), count) for path, count in vocabulary(turn.merchant).categories.items()]
    counts: Counter[str] = Counter()
    for depth in range(3):
        counts = Counter()
        for path, count in paths:
            counts.update(dict.fromkeys(path[depth : depth + 1] or path[-1:], count))
        if len(counts) > 1:
            break
    return [name for name, _ in counts.most_common(MAX_CHOICES)]


def about_aisle(turn: Turn) -> Question:
    names = aisles(turn)
    text = turn.say("recommend.ask.aisle", choices=turn.listed(names)) if names else turn.say("recommend.ask.anything")
    return Question("aisle", text, names)


def _applies(rule: ClarifyingRule, need: Need, hits: Sequence[Hit], turn: Turn) -> bool:
    said = fold(" , ".join([need.text, need.category]))
    filed = {fold(level) for hit in hits[:1] for level in hit.product.category_path}
    if not any(fold(word) in filed or spot(fold(word), said) for word in rule.triggers):
        return False
    values = [*rule.answers, *(value for hit in hits for value in hit.listing.options.get(rule.attribute, ()))]
    values += filter(None, (str(hit.product.attributes.get(rule.attribute, "")) for hit in hits))
    answered = rule.attribute in need.attributes or options.kind_of(rule.attribute) in need.options
    return not answered and not any(spot(fold(value), said) for value in values)


def _kind_in_title(thing: str, hit: Hit) -> str:
    kinds = (word for _, word in nouns.chinese_words(fold(hit.product.title)) if word.endswith(thing) and word != thing)
    return next(kinds, "")


def _kinds(need: Need, hits: Sequence[Hit]) -> list[str]:
    """The sorts that the candidates fall into: categories, or for a word as wide as 鞋, the nouns of their titles."""
    kinds = Counter(leaf for hit in hits for leaf in hit.product.category_path[-1:])
    if not need.category:
        if any(key(fold(leaf)) == key(need.label) for leaf in kinds):
            return []
        kinds = Counter({leaf: count for leaf, count in kinds.items() if nouns.has_kin(need.thing, fold(leaf))})
        if len(need.thing) == 1 and has_han(need.thing) and len(kinds) < 2:
            kinds = Counter(filter(None, (_kind_in_title(need.thing, hit) for hit in hits)))
    if len(kinds) < 2 or max(kinds.values()) >= DOMINANT * len(hits) or kinds.total() < len(hits) / 2:
        return []
    return [kind for kind, _ in kinds.most_common(MAX_CHOICES)]


def question(turn: Turn, hits: Sequence[Hit]) -> Question | None:
    """A question to put before showing anything."""
    browsing = turn.state.of(Browsing)
    need = browsing.need
    if len(browsing.asked) >= MAX_QUESTIONS or browsing.seen or need.detailed or len(hits) < 2:
        return None
    for rule in vocabulary(turn.merchant).rules:
        if f"rule:{rule.pk}" not in browsing.asked and _applies(rule, need, hits, turn):
            return Question(f"rule:{rule.pk}", rule.question, rule.answers, rule.attribute)
    if need.plain and len(hits) > SHOWN and "kind" not in browsing.asked and (kinds := _kinds(need, hits)):
        return Question(
            "kind", turn.say("recommend.ask.kind", choices=turn.listed([kind.lower() for kind in kinds], "or")), kinds
        )
    return None


def remembered_use(turn: Turn, hits: Sequence[Hit]) -> str:
    """Something that the shopper is known to do, if it settles which kind they mean."""
    browsing = turn.state.of(Browsing)
    if not browsing.need.plain or browsing.seen or not (uses := profile_of(turn).uses):
        return ""
    kinds = _kinds(browsing.need, hits)
    return next((use for use in uses if kind_for(use, kinds)), "")


def kind_for(words: str, kinds: Sequence[str]) -> str:
    """The one kind that shares a telling word or character with these: 跑鞋 for 跑步穿的."""
    units = {kind: set(key(fold(kind))) for kind in kinds}
    said = set(key(fold(words)))
    fitting = [kind for kind in kinds if said & units[kind].difference(*(units[k] for k in kinds if k != kind))]
    return fitting[0] if len(fitting) == 1 else ""


def ask(turn: Turn, asked: Question, opening: str = "") -> Reply:
    turn.state.of(Browsing).asked.append(asked.about)
    data = {"choices": list(asked.choices), "attribute": asked.attribute}
    return Reply(
        [opening or turn.say("recommend.ask.opening"), asked.text],
        Intent.RECOMMEND,
        expect=Expect(branch=BRANCH_NAME, what=asked.about, shape="short", again=(asked.text,), data=data),
        suggestions=[*asked.choices, turn.say("recommend.tap.whatever")],
        brief=Brief("clarify", {"slot": asked.attribute or "category", "choices": list(asked.choices)}),
    )


def budget_would_help(turn: Turn, hits: Sequence[Hit]) -> bool:
    """This one is asked after the cards, since they are worth seeing whatever the answer."""
    browsing, prices = turn.state.of(Browsing), [hit.listing.shown.price for hit in hits]
    if not browsing.need.plain or browsing.seen or len(browsing.asked) >= MAX_QUESTIONS or "budget" in browsing.asked:
        return False
    wide = len(hits) > 2 * SHOWN and max(prices) >= WIDE_PRICES * min(prices)
    return wide and not profile_of(turn).budget(f"{hits[0].product.category} {hits[0].product.title}")
