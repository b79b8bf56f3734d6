"""Finds a merchant's products by words and meaning."""

from catalog.search.filters import Filters
from catalog.search.finding import search, warm
from catalog.search.fit import Fit
from catalog.search.hits import Candidate, Hit, Preference
from catalog.search.prices import near_budget
from catalog.search.query import thing_named

__all__ = ["Candidate", "Filters", "Fit", "Hit", "Preference", "near_budget", "search", "thing_named", "warm"]
