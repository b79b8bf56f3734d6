"""Finds a merchant's products by words and meaning."""

from catalog.language.requests import thing_named
from catalog.search.filters import Filters
from catalog.search.finding import search, warm
from catalog.search.hits import Candidate, Fit, Hit, Preference
from catalog.search.prices import near_budget

__all__ = ["Candidate", "Filters", "Fit", "Hit", "Preference", "near_budget", "search", "thing_named", "warm"]
