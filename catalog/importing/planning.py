"""Matches drafts to the products that a shop already has, and works out what has to change. It writes nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from catalog.importing.drafts import Drafts, ProductDraft, VariantDraft, digest
from catalog.models import Item, Product, Variant
from voiceshop.core.tables import Problem

Values = dict[str, Any]

BATCH = 2000
PRODUCT_FIELDS = ("title", "category", "brand", "description", "images", "attributes", "published", "url")
VARIANT_FIELDS = ("price", "sale_price", "sale_starts", "sale_ends", "stock", "active", "options", "image_url")


@dataclass
class Plan:
    """A variant's `product_id` below zero stands for `new_products[~product_id]`."""

    new_products: list[Values] = field(default_factory=list)
    new_variants: list[Values] = field(default_factory=list)
    product_changes: dict[int, Values] = field(default_factory=dict)
    variant_changes: dict[int, Values] = field(default_factory=dict)
    products: set[int] = field(default_factory=set)  # those of the shop that the drafts hold
    variants: set[int] = field(default_factory=set)
    parents: dict[int, int] = field(default_factory=dict)  # each changed variant's product, before the change


def make_plan(drafts: Drafts, progress: Callable[[float], None] = lambda share: None) -> Plan:
    planner, products = _Planner(drafts), list(drafts.products.values())
    for start in range(0, len(products), BATCH):
        planner.add(products[start : start + BATCH])
        progress(start / len(products))
    planner.retire()
    return planner.plan


def _changes(old: Values, new: Values) -> Values:
    return {name: value for name, value in new.items() if old[name] != value}


def _merged(old: Values, new: Values) -> Values:
    """Attributes that the source has no column for stay; an empty cell removes one."""
    if "attributes" not in new:
        return new
    both = {**old.get("attributes", {}), **new["attributes"]}
    return {**new, "attributes": {name: text for name, text in both.items() if text}}


class _Planner:
    def __init__(self, drafts: Drafts) -> None:
        self.drafts, self.plan = drafts, Plan()
        self.uses = Counter(variant.sku for product in drafts.products.values() for variant in product.variants)
        self.new_skus: set[str] = set()
        self.unlisted: dict[int, int] = {}

    def add(self, products: Sequence[ProductDraft]) -> None:
        skus = {variant.sku for product in products for variant in product.variants}
        owners = list(Variant.objects.filter(sku__in=skus).values_list("product_id", flat=True))
        known = Product.objects.filter(
            Q(handle__in=[product.handle for product in products]) & ~Q(handle="") | Q(pk__in=owners)
        )
        self.by_id: dict[int, Values] = {
            row["id"]: dict(row) for row in known.values("id", "handle", "source", "external_id", *PRODUCT_FIELDS)
        }
        self.by_handle = {row["handle"]: row for row in self.by_id.values()}
        self.by_sku: dict[str, Values] = {}
        self.by_product: dict[int, list[Values]] = defaultdict(list)
        items = Item.objects.filter(Q(sku__in=skus) | Q(product_id__in=list(self.by_id))).order_by("position", "pk")
        for row in items.values("id", "sku", "product_id", "position", "barcode", "external_id", *VARIANT_FIELDS):
            self.by_sku[row["sku"]] = item = dict(row)
            self.by_product[item["product_id"]].append(item)
        for product in products:
            self._add_product(product)

    def retire(self) -> None:
        """Only now is it known that a variant missing from its product is not listed under another."""
        for pk in self.unlisted.keys() - self.plan.variants:
            self.plan.variant_changes[pk] = {"active": False}
            self.plan.parents[pk] = self.unlisted[pk]

    def _unique(self, sku: str) -> bool:
        return bool(sku) and self.uses[sku] == 1

    def _holder(self, product: ProductDraft, variant: VariantDraft) -> Values | None:
        """The variant that already has this SKU, if it is the same thing."""
        item = self.by_sku.get(variant.sku)
        if not item or not item["product_id"] or item["id"] in self.plan.variants:
            return None
        owner = self.by_id[item["product_id"]]
        same_title = owner["title"] == product.fields.get("title")
        if not self._unique(variant.sku):
            return item if same_title and not product.named else None
        trusted = self.drafts.skus_identify or owner["source"] != self.drafts.source
        return item if trusted or same_title or owner["handle"] == product.handle else None

    def _find_product(self, product: ProductDraft) -> Values | None:
        holders = filter(None, (self._holder(product, variant) for variant in product.variants))
        owners = [self.by_id[item["product_id"]] for item in holders]
        if not product.named and owners and self._unique(product.variants[0].sku):
            return owners[0]
        free = (o for o in owners if o["handle"] not in self.drafts.products and o["id"] not in self.plan.products)
        return self.by_handle.get(product.handle) or next(free, None)

    def _find_variant(self, product: ProductDraft, variant: VariantDraft, siblings: list[Values]) -> Values | None:
        if self._unique(variant.sku) and (item := self._holder(product, variant)):
            return item
        options = variant.fields.get("options", {})
        is_new_sku = self._unique(variant.sku) and variant.sku not in self.by_sku
        if is_new_sku and (product.named or len(product.variants) > 1) and not product.whole and not options:
            return None  # nothing but its SKU tells it from its siblings
        for item in siblings:
            spoken_for = item["id"] in self.plan.variants or (item["sku"] != variant.sku and self._unique(item["sku"]))
            alone = not product.named and len(siblings) == len(product.variants) == 1
            if not spoken_for and (alone or item["options"] == options):
                return item
        return None

    def _add_product(self, product: ProductDraft) -> None:
        old = self._find_product(product)
        siblings = self.by_product[old["id"]] if old else []
        pairs = []
        for variant in product.variants:
            item = self._find_variant(product, variant, siblings)
            if item:
                self.plan.variants.add(item["id"])
            if (item or "price" in variant.fields) and (old or "title" in product.fields):
                pairs.append((variant, item))
            else:
                reason = _("The shop has nothing with this SKU, and a new product needs a title and a price.")
                self.drafts.report(Problem(variant.row, "SKU", reason, variant.sku))
        if not pairs:
            return
        fields = _merged(old or {}, product.fields)
        if old is None or product.named:
            fields = {**fields, "handle": product.handle}
        if old is None or self.drafts.from_store:
            fields = {**fields, "source": self.drafts.source}
        if old is None:
            product_id = ~len(self.plan.new_products)
            self.plan.new_products.append(fields)
        else:
            product_id = old["id"]
            self.plan.products.add(product_id)
            if changes := _changes(old, fields):
                self.plan.product_changes.setdefault(product_id, {}).update(changes)
        for position, (variant, item) in enumerate(pairs):
            values = {**variant.fields, "product_id": product_id, "sku": self._sku(product, variant, item)}
            if item and item["price"] == 0 and values.get("price"):  # it was off sale for want of a price
                values.setdefault("active", True)
            if product.whole or item is None:
                values["position"] = position if product.whole else len(siblings) + position
            if item is None:
                self.plan.new_variants.append(values)
            elif changes := _changes(item, values):
                self.plan.variant_changes[item["id"]] = changes
                self.plan.parents[item["id"]] = item["product_id"]
        if product.whole:
            self.unlisted.update({item["id"]: product_id for item in siblings if item["active"]})

    def _sku(self, product: ProductDraft, variant: VariantDraft, item: Values | None) -> str:
        given = variant.sku
        if given and given not in self.by_sku and given not in self.new_skus and (not item or self._unique(given)):
            sku = given
        elif item:
            sku = item["sku"]
        else:
            identity = (product.handle, sorted(variant.fields.get("options", {}).items()))
            sku = stem = f"{given[:70] or 'VS'}-{digest(*identity)}"
            repeat = 1
            while sku in self.new_skus or sku in self.uses or sku in self.by_sku:
                repeat += 1
                sku = f"{stem}-{repeat}"
        if not item or sku != item["sku"]:
            self.new_skus.add(sku)
        if given and sku != given:
            note = _("Another variant has this SKU, so this one is kept as %s.") % sku
            self.drafts.report(Problem(variant.row, "SKU", note, given, skipped=False))
        return sku
