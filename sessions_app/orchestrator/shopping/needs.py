"""What the shopper is looking for, as it builds up over turns."""

from decimal import Decimal
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel

from sessions_app.orchestrator.state import Card, Section
from sessions_app.understanding.options import Kind
from sessions_app.understanding.wishes import Wish
from voiceshop.core.money import as_json

MAX_WORDINGS = 6
MAX_REFUSALS = 20


class Need(BaseModel):
    thing: str = ""  # the noun that products are judged against: shoes
    label: str = ""  # what to call it: running shoes
    goods: bool = False  # the noun is known to be a kind of goods
    category: str = ""  # one of the merchant's own, chosen by name
    words: list[str] = []  # each turn's words, without those that became a condition
    qualities: list[str] = []
    latest: list[str] = []  # the qualities that the last turn added
    plain: bool = True  # nothing is known but the kind of thing
    detailed: bool = False  # a long description, whose particulars steer the ranking and exclude nothing
    low: Decimal | None = None
    high: Decimal | None = None
    soft: bool = False
    any_price: bool = False
    below: Decimal | None = None  # "cheaper" and "better" are measured from what was on show
    above: Decimal | None = None
    order: Literal["", "cheapest", "dearest"] = ""
    brands: list[str] = []
    options: dict[Kind, tuple[str, str]] = {}  # colour or size: its key, and the words said
    attributes: dict[str, str] = {}  # answers to the merchant's questions
    without: list[str] = []
    without_colours: list[str] = []  # keys
    without_products: list[int] = []

    @classmethod
    def of(cls, wish: Wish) -> Self:
        need = cls()
        need.take(wish)
        return need

    @property
    def text(self) -> str:
        return ", ".join([*self.words, *self.brands])

    @property
    def empty(self) -> bool:
        return not (self.words or self.brands or self.category)

    def take(self, wish: Wish) -> None:
        """Later words correct earlier ones, and leave the rest standing."""
        self.plain = self.plain and wish.plain
        self.detailed = self.detailed or wish.detailed
        if wish.thing:
            self.thing, self.label, self.goods, self.category = wish.thing, wish.label, wish.goods, ""
        if wish.category:
            self.category, self.label = wish.category, self.label or wish.category
        if wish.budget or "any_price" in wish.asks:
            budget, self.any_price = wish.budget, not wish.budget
            self.low, self.high, self.soft = (budget.low, budget.high, budget.soft) if budget else (None, None, False)
            self.below = self.above = None
        if "other_brand" in wish.asks:
            self.without += self.brands
        if wish.brands or "any_brand" in wish.asks:
            self.brands = list(wish.brands)
        if "any_colour" in wish.asks:
            self.options.pop("colour", None)
            self.without_colours = []
        self._refuse(wish)
        for mention in wish.options:
            if not mention.refused:
                self.options[mention.kind] = mention.key, mention.said
                self.without_colours = [key for key in self.without_colours if key != mention.key]
        self.latest = list(wish.qualities)
        kept = [word for word in self.qualities if word not in (*wish.without, *wish.qualities)]
        self.qualities = [*kept, *wish.qualities][-MAX_WORDINGS:]
        if wish.words:
            self.words = [*self.words[:1], *[*self.words[1:], wish.words][1 - MAX_WORDINGS :]]

    def _refuse(self, wish: Wish) -> None:
        wanted_again = " ".join([wish.words, *wish.brands]).lower()
        kept = [word for word in self.without if word.lower() not in wanted_again]
        self.without = list(dict.fromkeys([*kept, *wish.without]))[-MAX_REFUSALS:]
        self.brands = [brand for brand in self.brands if brand not in wish.without]
        for word in wish.without:
            self.words = [words.replace(word, " ") for words in self.words]
        for mention in wish.options:
            if mention.refused and mention.kind == "colour":
                self.without_colours = list(dict.fromkeys([*self.without_colours, mention.key]))
            if mention.refused and self.options.get(mention.kind, ("",))[0] == mention.key:
                del self.options[mention.kind]

    def slots(self) -> dict[str, Any]:
        said: dict[str, str] = {
            kind: key.upper() if kind == "size" else words for kind, (key, words) in self.options.items()
        }
        more = {"brand": ", ".join(self.brands), **said, "without": [*self.without, *self.without_colours]}
        return {
            "category": self.label or None,
            "budget_min": None if self.low is None else as_json(self.low),
            "budget_max": None if self.high is None else as_json(self.high),
            **{name: value for name, value in more.items() if value},
        }


class Browsing(Section):
    key: ClassVar[str] = "shopping"

    need: Need = Need()
    asked: list[str] = []  # the questions put about this need
    seen: list[int] = []  # products shown for it, which 换一批 does not repeat
    earlier: list[Card] = []  # cards no longer on show that can still be named, without their variants
    noted: str = ""  # the last remark on what is remembered of the shopper
    question: tuple[int, str] = (0, "")  # the last one about a product, with the number of its turn
    previous: list[str] = []  # the SKUs of the list before this one
