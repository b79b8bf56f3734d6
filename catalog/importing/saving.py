"""Writes drafts to the catalog, wholly or not at all."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.importing import bulk
from catalog.importing.drafts import Drafts
from catalog.importing.planning import Plan, make_plan
from catalog.index import index_products
from catalog.locks import lock_catalog
from catalog.models import Item, Product, Variant
from voiceshop.accounts import audit
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import Problem
from voiceshop.models import Merchant

Progress = Callable[[float], None]

_NOT_INDEXED = {"price", "sale_price", "sale_starts", "sale_ends", "stock", "position", "image_url", "external_id"}


@dataclass(frozen=True)
class Outcome:
    products: int  # in the source, unpublished ones too
    variants: int
    created: int  # this and the following count variants
    updated: int
    retired: int
    skipped: int
    problems: list[Problem]

    def counts(self) -> dict[str, int]:
        return {name: value for name, value in vars(self).items() if name != "problems"}


def _outcome(drafts: Drafts, plan: Plan) -> Outcome:
    problems = sorted(drafts.problems, key=lambda problem: problem.row)
    if not plan.variants and not plan.new_variants:
        first = next((str(problem) for problem in problems if problem.skipped), "")
        raise Invalid("no_products", (_("No product could be read.") + f" {first}").strip(), problems=problems)
    edited = Variant.objects.filter(product_id__in=list(plan.product_changes)).values_list("pk", flat=True)
    return Outcome(
        products=len(plan.products) + len(plan.new_products),
        variants=len(plan.variants) + len(plan.new_variants),
        created=len(plan.new_variants),
        updated=len(plan.variants & {*plan.variant_changes, *edited}),
        retired=len(plan.variant_changes.keys() - plan.variants),
        skipped=drafts.skipped,
        problems=problems,
    )


def rehearse(drafts: Drafts) -> Outcome:
    """What `save` would do."""
    return _outcome(drafts, make_plan(drafts))


@transaction.atomic
def save(
    merchant: Merchant,
    drafts: Drafts,
    actor: audit.Actor,
    *,
    progress: Progress = lambda share: None,
    retire_absent: bool = False,
) -> Outcome:
    """Uses the drafts up. With `retire_absent`, whatever came from their source and is not among them goes off sale."""
    lock_catalog(merchant.pk)
    plan = make_plan(drafts, lambda share: progress(share * 0.15))
    if retire_absent:
        _retire_absent(drafts, plan)
    outcome = _outcome(drafts, plan)
    drafts.products.clear()  # the index needs the memory
    reindex = _write_products(merchant, plan)
    progress(0.4)
    reshaped = [pk for pk, changes in plan.variant_changes.items() if changes.keys() - _NOT_INDEXED]
    # Checkouts wait for changed variants from here to the commit, so those are written last whenever the index allows.
    if reshaped:
        _write_variant_changes(merchant, plan)
        parents = {plan.parents[pk] for pk in reshaped}
        Product.objects.filter(pk__in=parents, variants__isnull=True).delete()
        reindex |= parents | {plan.variant_changes[pk].get("product_id", plan.parents[pk]) for pk in reshaped}
    if reindex:
        index_products(merchant, sorted(reindex))
    if not reshaped:
        _write_variant_changes(merchant, plan)
    if outcome.created or outcome.updated or outcome.retired:
        audit.record(merchant, actor, "catalog.import", drafts.source, **outcome.counts())
    progress(1)
    return outcome


def _retire_absent(drafts: Drafts, plan: Plan) -> None:
    from_source = Variant.objects.filter(product__source=drafts.source, active=True)
    listed = from_source.values_list("pk", "product_id", "sku")
    absent = [(pk, parent) for pk, parent, sku in listed if pk not in plan.variants and sku not in drafts.unread_skus]
    for pk, parent in absent:
        plan.variant_changes[pk], plan.parents[pk] = {"active": False}, parent


def _write_products(merchant: Merchant, plan: Plan) -> set[int]:
    """Writes all but the changes to variants, and returns the products that it touched."""
    now = timezone.now()
    ids = bulk.insert(Product, plan.new_products, merchant_id=merchant.pk, created_at=now, updated_at=now)
    bulk.update(Product, merchant.pk, plan.product_changes, updated_at=now)
    for values in (*plan.new_variants, *plan.variant_changes.values()):
        if values.get("product_id", 0) < 0:
            values["product_id"] = ids[~values["product_id"]]
    bulk.insert(Item, plan.new_variants, merchant_id=merchant.pk)
    touched = {*ids, *plan.product_changes, *(values["product_id"] for values in plan.new_variants)}
    plan.new_products.clear()
    plan.new_variants.clear()
    return touched


def _write_variant_changes(merchant: Merchant, plan: Plan) -> None:
    # Locked in the order of `catalog.locks`, without building the instances.
    changed = Item.objects.filter(pk__in=list(plan.variant_changes)).order_by("pk")
    list(changed.select_for_update(no_key=True).values_list("pk"))
    bulk.update(Item, merchant.pk, plan.variant_changes)
