"""Lets a stated budget steer the ranking without excluding anything."""

import math
from decimal import Decimal

from catalog.search.hits import Candidate, Preference

LEEWAY = 1.15  # how far "about 500" stretches
MISS_PENALTY = 0.35
NEARNESS_BONUS = 0.15


def near_budget(low: Decimal | None, high: Decimal | None, *, soft: bool = False) -> Preference:
    """Prefers prices within the budget and near it: a budget also says what class of goods is meant."""
    aim = float(high or low or 0)

    def preference(candidate: Candidate) -> float:
        price = float(candidate.price)
        if not aim or not price:
            return 0.0
        over = high is not None and price > float(high) * (LEEWAY if soft else 1)
        under = low is not None and price * LEEWAY < float(low)
        nearness = NEARNESS_BONUS * max(0.0, 1 - abs(math.log(price / aim)) / math.log(4))
        return -MISS_PENALTY if over else 0.0 if under else nearness

    return preference
