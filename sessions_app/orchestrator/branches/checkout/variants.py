"""Narrows a cart line to one variant that is in stock, or finds the question that will."""

from collections.abc import Mapping, Sequence

from catalog.listings import Listing, Offer
from sessions_app.memory.profile import profile_of
from sessions_app.orchestrator.branches.checkout.cart import NAME, Cart, Line, says
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import amounts, options
from sessions_app.understanding.cues import cues
from voiceshop.core.text import fold

MAX_SPOKEN = 8  # values of one option


def fitting(listing: Listing, chosen: Mapping[str, str]) -> list[Offer]:
    return [o for o in listing.offers if all(o.options.get(name, value) == value for name, value in chosen.items())]


def in_stock(listing: Listing, chosen: Mapping[str, str], name: str) -> list[str]:
    """The values of one option that can be had with the other choices."""
    others = {key: value for key, value in chosen.items() if key != name}
    offers = [offer for offer in fitting(listing, others) if offer.in_stock and name in offer.options]
    return list(dict.fromkeys(offer.options[name] for offer in offers))


def _size_last(option: tuple[str, str]) -> bool:
    return options.kind_of(option[0]) == "size"


def spoken(turn: Turn, chosen: Mapping[str, str]) -> str:
    def one(name: str, value: str) -> str:
        bare = options.kind_of(name) == "size" and value.replace(".", "").isalnum() and value.isascii()
        return turn.say("checkout.size", value=value) if bare and len(value) < 5 else value

    return turn.say("checkout.between_options").join(one(*pair) for pair in sorted(chosen.items(), key=_size_last))


def described(turn: Turn, name: str, chosen: Mapping[str, str], quantity: int) -> str:
    key = "checkout.item_with_options" if chosen else "checkout.item"
    return turn.say(key, name=name, options=spoken(turn, chosen), quantity=quantity)


def size_option(listing: Listing) -> str:
    return next((name for name in listing.options if options.kind_of(name) == "size"), "")


def choose(turn: Turn, line: Line, listing: Listing, text: str, asked: str = "") -> list[str] | None:
    """Applies the options in the words. Gives what must be said about them, or None if they name none."""
    for cue in ("larger", "smaller"):
        text = cues(turn.language, NAME)[cue].sub(" ", text)
    choice = options.choose(text, turn.language, listing.options, asked)
    values, size = dict(choice.values), size_option(listing)
    unsettled = {*choice.several, *choice.missing}
    unsettled |= {name for name, refused in choice.refused.items() if line.chosen.get(name) in refused}
    for name, refused in choice.refused.items():
        others = [value for value in listing.options[name] if value not in refused]
        if len(others) == 1 and name not in choice.missing and name != size:
            values.setdefault(name, others[0])
    if size in line.chosen and (step := says(turn, "larger") - says(turn, "smaller")):
        sizes = listing.options[size]
        place = sizes.index(line.chosen[size]) + step if line.chosen[size] in sizes else -1
        values.pop(size, None)
        values |= {size: sizes[place]} if 0 <= place < len(sizes) else {}
        unsettled.add(size)
    if not values and not unsettled:
        return None
    line.chosen = {name: value for name, value in line.chosen.items() if name not in unsettled} | values
    line.sku, line.open = "", sorted(unsettled - set(values))
    return [turn.say("checkout.no_such_option", value=said) for said in choice.missing.values()]


def divided(
    turn: Turn, line: Line, listing: Listing, portions: Sequence[tuple[str, int]]
) -> tuple[list[Line], list[str]]:
    """A line like this one for each portion, and what must be said about them."""
    lines = [line.model_copy(deep=True, update={"quantity": count}) for _, count in portions]
    notes = (choose(turn, each, listing, words) or [] for each, (words, _) in zip(lines, portions, strict=True))
    return lines, [note for some in notes for note in some]


def lacking(turn: Turn, listing: Listing, text: str) -> list[str]:
    """What to say of a colour that was asked for, when the product has none to choose from and is not described so."""
    if any(options.kind_of(name) != "size" for name in listing.options):
        return []
    product = listing.product
    own = options.mentions(fold(f"{product.title} {product.attributes} {product.description}"), turn.language)
    asked = (each for each in options.mentions(text, turn.language) if each.kind == "colour" and not each.refused)
    unmet = [each.said for each in asked if each.key not in {mention.key for mention in own}]
    return [turn.say("checkout.no_colours", value=unmet[0])] if unmet else []


def presume(turn: Turn, line: Line, listing: Listing) -> list[str]:
    """Fills in what the shopper asked for while looking, then their usual size. Gives what must be said of it."""
    on_show = any(card.get("product_id") == line.product_id for card in turn.state.shown)
    for products, words in reversed(turn.state.of(Cart).remarks):
        if line.product_id in products and not amounts.budget(words, turn.language):
            named = options.choose(words.replace(fold(line.name), " "), turn.language, listing.options).values
            line.chosen = {name: value for name, value in named.items() if name not in line.open} | line.chosen
    for name, values in listing.options.items() if on_show else ():
        if (wished := turn.state.slots.get(options.kind_of(name) or "")) and name not in line.open:
            line.chosen = options.choose(str(wished), turn.language, {name: values}, name).values | line.chosen
    said, profile = [], profile_of(turn)
    usual = profile.size_in(listing)
    if usual and usual[0] not in (*line.chosen, *line.open):
        line.chosen[usual[0]] = usual[1]
        said.append(turn.say("checkout.usual_size", size=spoken(turn, dict([usual])), value=usual[1]))
    if allergy := profile.allergen_in(listing):
        said.append(turn.say("checkout.allergen", allergy=allergy, name=line.name))
    return said


def settle(turn: Turn, line: Line, listing: Listing) -> tuple[list[str], str]:
    """Sets the line's SKU if it can. Gives what must be said, and the option to ask for, if any."""
    said: list[str] = []
    exact = [offer for offer in listing.offers if offer.sku == line.sku and offer.in_stock]
    line.sku, line.chosen = "", {name: line.chosen[name] for name in listing.options if name in line.chosen}
    if not exact and not any(offer.in_stock for offer in fitting(listing, line.chosen)):
        said.append(turn.say("checkout.option_sold_out", options=spoken(turn, line.chosen)))
        # A shopper can change their mind about a colour more easily than about their size.
        order = sorted(line.chosen, key=lambda name: options.kind_of(name) == "size")
        freed = next(([name] for name in order if in_stock(listing, line.chosen, name)), order)
        line.chosen, line.open = {n: v for n, v in line.chosen.items() if n not in freed}, freed
    for name in [] if exact else sorted(listing.options, key=lambda name: options.kind_of(name) != "size"):
        values = in_stock(listing, line.chosen, name)
        if name in line.chosen or not values:
            continue
        only = len(listing.options[name]) == 1 or (len(values) == 1 and options.kind_of(name) == "colour")
        if name in line.open or not only:
            return said, name
        line.chosen[name] = values[0]
    offer = (exact or [offer for offer in fitting(listing, line.chosen) if offer.in_stock])[0]
    line.sku, line.chosen, line.open, line.named = offer.sku, dict(offer.options), [], True
    return said, ""


def asking(turn: Turn, name: str, values: Sequence[str]) -> str:
    kind = options.kind_of(name) or "other"
    if len(values) == 1:
        return turn.say("checkout.ask_only", value=spoken(turn, {name: values[0]}))
    if len(values) > MAX_SPOKEN:
        offered = turn.say("checkout.many_values", some=turn.listed(list(values[:3]), "comma"), count=len(values))
    else:
        offered = turn.listed(list(values))
    return turn.say(f"checkout.ask_option.{kind}", option=name, values=offered)
