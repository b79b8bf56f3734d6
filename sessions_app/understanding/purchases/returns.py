"""Hears how much of an order a shopper wants to give back, or how much money they ask for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from orders.models import OrderLine
from sessions_app.understanding.cues import cues
from sessions_app.understanding.purchases import codes, goods
from voiceshop.core import numbers
from voiceshop.core.language import Language


@dataclass(frozen=True)
class Wanted:
    lines: Sequence[OrderLine] = field(default_factory=list)  # empty for the whole order
    quantity: int | None = None
    amount: Decimal | None = None
    partial: bool = False  # only some, whether or not they said which
    everything: bool = False


def _figures(text: str, language: Language) -> tuple[int | None, Decimal | None]:
    rules = cues(language, "purchases")
    quantity = amount = None
    for number in numbers.find(text, language):
        if rules.before("money", text, number.start) is not None or rules.after("money", text, number.end):
            # In "the $80 shoes" the price only says which.
            if rules.before("asked", text, number.start) is not None and not rules.after("price", text, number.end):
                amount = number.value or None
        elif rules.before("units", text, number.start) is not None and rules.after("units", text, number.end):
            quantity = int(number.value) or None
    return quantity, amount


def hear(folded: str, language: Language, lines: Sequence[OrderLine]) -> Wanted:
    rules = cues(language, "purchases")
    clauses = re.split(rules["clause_end"], folded)
    keeping = [clause for clause in clauses if rules["keeping"].search(clause)]
    giving = " , ".join(clause for clause in clauses if clause not in keeping)

    def named(text: str) -> list[OrderLine]:
        return goods.lines_named(goods.hear(codes.hear(text, language).rest, language), lines)

    quantity, amount = _figures(giving, language)
    if rules["everything"].search(giving) and not keeping:
        return Wanted(named(giving) if not rules["whole_order"].search(giving) else [], None, amount, everything=True)
    kept, chosen = named(" , ".join(keeping)), named(giving)
    chosen = [line for line in chosen if line not in kept] or chosen
    if kept and not chosen:
        chosen = [line for line in lines if line not in kept]
    partial = bool(keeping or quantity or rules["partial"].search(giving))
    return Wanted(chosen, quantity, amount, partial)
