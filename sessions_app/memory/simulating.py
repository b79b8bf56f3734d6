"""Invents customers with tastes drawn from the shop's own catalog, and past conversations that state them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from catalog.listings import Listing, listings
from catalog.models import Product
from sessions_app.memory import importing, words
from sessions_app.memory.transcripts import Message
from sessions_app.understanding.options import kind_of
from voiceshop.accounts.customers import customers_by_id, external_key
from voiceshop.core.errors import Refused
from voiceshop.core.money import in_words
from voiceshop.models import Customer, Merchant

SAMPLED_PRODUCTS = 2000


@dataclass(frozen=True)
class Persona:
    name: str
    wants: Listing  # showing the variant that suits them
    tastes: dict[str, str]  # by the names under `demo` in the word lists


def _persona(name: str, shelf: Sequence[Listing], merchant: Merchant, chance: random.Random) -> Persona:
    listing = chance.choice(shelf)
    offer, product = chance.choice([offer for offer in listing.offers if offer.in_stock]), listing.product
    rivals = {one.product.brand for one in shelf if one.product.category == product.category} - {product.brand, ""}
    tastes = {str(kind): value for option, value in offer.options.items() if (kind := kind_of(option))}
    tastes |= {
        "goods": (product.category_path or [product.spoken_name])[-1],
        "brand": product.brand,
        "rival": chance.choice(sorted(rivals) or [""]),
        "budget": in_words((offer.price * 6 / 5).quantize(1) + 1, merchant.currency, merchant.speaks),
    }
    if not words.family_of(tastes["goods"]):
        tastes.pop("size", None)
    return Persona(name, listing.showing(offer.sku), {kind: value for kind, value in tastes.items() if value})


def _visit(persona: Persona, topics: Sequence[str], merchant: Merchant, chance: random.Random) -> list[Message]:
    lines, at = words.table(merchant.speaks, "demo"), timezone.now() - timedelta(hours=chance.randint(24, 24 * 60))
    said = [chance.choice(lines[topic]).format(**persona.tastes) for topic in ("goods", *topics)]
    return [Message(ours, text, at) for line in said for ours, text in ((True, line), (False, lines["reply"]))]


def make_customers(merchant: Merchant, count: int, seed: int = 0, told: float = 0.7) -> list[Persona]:
    """Named demo-1, demo-2…, and marked as demo data. Each has mentioned a taste with the chance `told`."""
    ids = Product.objects.order_by("pk").values_list("pk", flat=True)[:SAMPLED_PRODUCTS]
    shelf = [listing for listing in listings(merchant, ids) if listing.in_stock]
    if not shelf:
        raise Refused("no_products", "Import a catalog first: demo customers take their tastes from it.")
    chance, names = random.Random(seed), [f"demo-{number}" for number in range(1, count + 1)]
    keys = [external_key(merchant.pk, name) for name in names]
    if Customer.objects.filter(external_key__in=keys, is_demo=False).exists():
        raise Refused("real_customer", "A real customer already has one of the IDs demo-1, demo-2 and so on.")
    personas = [_persona(name, shelf, merchant, chance) for name in names]
    Customer.objects.filter(pk__in=[one.pk for one in customers_by_id(merchant, names).values()]).update(is_demo=True)
    visits = {}
    for persona in personas:
        topics = [topic for topic in persona.tastes if topic != "goods" and chance.random() < told]
        for visit in range(2):
            visits[persona.name, f"visit-{visit}"] = _visit(persona, topics[visit::2], merchant, chance)
    importing.import_conversations(merchant, visits, "demo")
    return personas
