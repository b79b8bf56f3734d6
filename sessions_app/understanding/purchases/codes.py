"""Hears order and tracking numbers, whole or by their last digits, and tells them from prices and sizes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from orders.aftersales.owning import with_lines
from orders.models import Order
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import blank
from voiceshop.core import numbers
from voiceshop.core.language import Language
from voiceshop.core.text import fold

MAX_CODES = 12
SHORTEST_TAIL = 3  # digits, unless the shopper says that it is a number
SURELY_A_NUMBER = 4
_TYPED = re.compile(r"[a-z0-9]+(?:[-_/][a-z0-9]+)*")


@dataclass(frozen=True)
class Codes:
    said: tuple[str, ...]  # letters and digits only
    announced: bool  # 尾号…, "order number…"
    rest: str  # the text, with spaces in place of typed codes

    def __bool__(self) -> bool:
        return bool(self.said)

    def insist(self, orders: Sequence[Order]) -> bool:
        """Whether a number is surely meant, so that no other order may stand in for it."""
        lines = (line for order in with_lines(orders if self.said else []) for line in order.lines.all())
        goods = bare(" ".join(f"{line.title} {line.sku}" for line in lines))
        return any(self.announced or (len(code) >= SURELY_A_NUMBER and code not in goods) for code in self.said)


def bare(number: str) -> str:
    return re.sub(r"[\W_]", "", fold(number))


def hear(folded: str, language: Language) -> Codes:
    rules = cues(language, "purchases")
    announced = rules["numbered"].search(folded) is not None
    text = blank(folded, (match.span() for match in rules["no_code"].finditer(folded)))
    least = 1 if announced else SHORTEST_TAIL
    typed = [match for match in _TYPED.finditer(text) if sum(map(str.isdigit, match[0])) >= least]
    # The digits of B1001 must not be taken for the tail of A1001.
    unlettered = blank(text, (match.span() for match in typed if re.search("[a-z]", match[0])))
    spoken = numbers.digit_strings(unlettered, language, max(least, 2))
    values = [str(number.value) for number in numbers.find(unlettered, language) if number.scale >= 100]
    if joined := [run for run in spoken if all(run != bare(match[0]) for match in typed)]:
        # 1234 5678 is one number, and neither half may be matched alone.
        halves = [match for match in typed if any(match[0] in run for run in joined) and len(match[0]) <= 4]
        listed = re.search(r"\d *[,、] *\d", unlettered) is not None
        typed = typed if listed else [match for match in typed if match not in halves]
    said = dict.fromkeys([*(bare(match[0]) for match in typed), *spoken, *values])
    return Codes(tuple(said)[:MAX_CODES], announced and bool(said), blank(folded, (match.span() for match in typed)))


def _fit(code: str, order: Order) -> int:
    number, tracking = bare(order.number), bare(order.tracking_number)
    if code in (number, tracking):
        return 3
    if code == re.sub(r"\D", "", number):
        return 2
    return int(len(code) > 1 and (number.endswith(code) or (len(code) >= SURELY_A_NUMBER and tracking.endswith(code))))


def matching(codes: Codes, orders: Sequence[Order]) -> list[Order]:
    """A whole number beats another's tail."""
    fits = [max((_fit(code, order) for code in codes.said), default=0) for order in orders]
    return [order for order, fit in zip(orders, fits, strict=True) if fit and fit == max(fits)]
