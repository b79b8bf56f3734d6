"""Runs a search for the merchant and explains its ranking."""

import time
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from catalog import index
from catalog.articles import find_answers
from catalog.search import Filters, Fit, search
from catalog.search.query import parse
from catalog.vocabulary import vocabulary
from voiceshop.accounts.admin import PageForm
from voiceshop.models import Merchant

PARTS = {"words": _("Words"), "meaning": _("Meaning"), "fit": _("Kind"), "curation": _("Curation")}
FITS = {
    Fit.NAMED: _("Is the thing asked for"),
    Fit.DESCRIBED: _("Fits the description"),
    Fit.SIMILAR: _("Of a similar kind"),
    Fit.ACCESSORY: _("An accessory"),
    Fit.UNRELATED: _("Something else"),
}


class QueryForm(PageForm):
    q = forms.CharField(label=_("What a shopper might say"), max_length=300)
    price_max = forms.DecimalField(label=_("Budget"), required=False, min_value=0, max_digits=12, decimal_places=2)
    sold_out = forms.BooleanField(label=_("Include sold-out products"), required=False)


def explain(merchant: Merchant, asked: QueryDict) -> dict[str, Any]:
    form = QueryForm(asked or None)
    context: dict[str, Any] = {"form": form, "index": index.progress(merchant), "parts": PARTS}
    if not form.is_valid():
        return context
    text, started = form.cleaned_data["q"], time.perf_counter()
    filters = Filters(price_max=form.cleaned_data["price_max"], in_stock=not form.cleaned_data["sold_out"])
    hits = search(merchant, text, filters)
    return context | {
        "ms": round((time.perf_counter() - started) * 1000),
        "query": parse(text, vocabulary(merchant)),
        "rows": [{"hit": hit, "fit": FITS[hit.fit], "parts": [hit.why[part] for part in PARTS]} for hit in hits],
        "answers": find_answers(merchant, text),
    }
