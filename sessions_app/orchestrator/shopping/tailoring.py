"""Fits what was found to what is remembered of the shopper, and says so. What they say now always wins."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.models import Curation
from catalog.search import Hit
from sessions_app.memory.profile import Profile, profile_of
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.orchestrator.turn import Turn
from voiceshop.core.text import fold

PLACES = 16  # that a full lift moves a product up
UNWANTED = -0.5  # a lift


def _in_size(profile: Profile, hit: Hit, *, any_colour: bool) -> Hit:
    """Shows their size, where it costs no more than the variant that met the conditions."""
    shown = hit.listing.shown
    if not (size := profile.size_in(hit.listing)):
        return hit
    wanted = {**shown.options, size[0]: size[1]}
    fitting = [
        o for o in hit.listing.offers if o.options.get(size[0]) == size[1] and o.in_stock and o.price <= shown.price
    ]
    best = next((o for o in fitting if o.options == wanted), fitting[0] if fitting and any_colour else shown)
    return replace(hit, listing=replace(hit.listing, shown=best))


def tailored(turn: Turn, need: Need, hits: Sequence[Hit]) -> tuple[list[Hit], str]:
    """The products in their new order, and a sentence on what was taken into account."""
    profile = profile_of(turn)
    if not profile or not hits:
        return list(hits), ""
    lifts = {hit.product.pk: profile.lift(hit.listing) for hit in hits}
    places = {hit.product.pk: place for place, hit in enumerate(hits)}

    def rank(hit: Hit) -> tuple[bool, float]:
        return hit.product.curation != Curation.PIN, places[hit.product.pk] - PLACES * lifts[hit.product.pk]

    kept = [hit for hit in hits if lifts[hit.product.pk] > UNWANTED] or list(hits)
    kept = kept if need.order else sorted(kept, key=rank)
    any_colour = not ("colour" in need.options or need.without_colours or need.attributes)
    if "size" not in need.options:
        kept = [_in_size(profile, hit, any_colour=any_colour) for hit in kept]
    if any_colour:
        kept = [replace(hit, listing=profile.in_colour(hit.listing)) for hit in kept]
    return kept, _note(turn, need, profile, hits, kept)


def _note(turn: Turn, need: Need, profile: Profile, found: Sequence[Hit], kept: Sequence[Hit]) -> str:
    first = kept[0].listing
    if allergen := profile.allergen_in(first):
        return turn.say("recommend.remembered.contains", allergen=allergen)
    if allergen := next(filter(None, (profile.allergen_in(hit.listing) for hit in found)), None):
        return turn.say("recommend.remembered.allergy", allergen=allergen)
    size = None if "size" in need.options else profile.size_in(first)
    if size and first.shown.options.get(size[0]) == size[1]:
        return turn.say("recommend.remembered.size", size=size[1])
    if not need.brands and fold(first.product.brand) in map(fold, profile.liked_brands):
        return turn.say("recommend.remembered.brand", brand=first.product.brand)
    left_out = {hit.product.brand for hit in found} - {hit.product.brand for hit in kept}
    if brands := [brand for brand in profile.disliked_brands if brand in left_out]:
        return turn.say("recommend.remembered.not_brand", brand=turn.listed(brands))
    budget = profile.budget(f"{first.product.category} {first.product.title}")
    if budget and not (need.high or need.low or need.any_price) and first.shown.price <= budget:
        return turn.say("recommend.remembered.budget", price=turn.money(budget))
    return ""
