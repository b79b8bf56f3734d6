"""Stores orders that were placed elsewhere, all or none. They take no stock and set off no webhook or notice."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.importing import bulk
from catalog.models import Item
from orders import locks
from orders.importing import planning
from orders.importing.drafts import OrderDraft, Outcome
from orders.importing.planning import Values
from orders.importing.reading import read_orders
from orders.models import Order, OrderEvent, OrderLine, Status
from voiceshop.accounts import audit
from voiceshop.accounts.audit import Actor
from voiceshop.accounts.customers import customers_by_id
from voiceshop.core.errors import Invalid, Refused
from voiceshop.core.tables import Problem, Source
from voiceshop.models import Merchant

BATCH = 2000


def _stored(values: Values) -> Values:
    secret = {name: Order._meta.get_field(name) for name in ("address", "note") if name in values}
    return values | {name: field.get_prep_value(values[name]) for name, field in secret.items()}  # type: ignore[union-attr]


class _Batch:
    def __init__(self, merchant: Merchant, drafts: Sequence[OrderDraft], outcome: Outcome) -> None:
        self.merchant, self.outcome, self.now = merchant, outcome, timezone.now()
        self.customers = customers_by_id(merchant, (draft.customer for draft in drafts if draft.customer))
        known = Order.objects.filter(number__in=[draft.number for draft in drafts]).order_by("pk")
        self.known = {row.number: row for row in known.select_for_update(no_key=True).prefetch_related("lines")}
        skus = {line.sku for draft in drafts for line in draft.lines}
        items = Item.objects.filter(sku__in=skus, product__isnull=False).select_related("product")
        self.items = {item.sku: item for item in items.defer("product__description")}
        self.new: list[tuple[OrderDraft, Values]] = []
        self.changed: dict[int, Values] = {}
        self.lines: list[Values] = []
        self.events: list[Values] = []

    def add(self, draft: OrderDraft) -> None:
        customer_id = self.customers[draft.customer].pk if draft.customer else None
        if (order := self.known.get(draft.number)) is None:
            self.new.append((draft, {**planning.new_order(draft, self.now), "customer_id": customer_id}))
            return
        changes = planning.changes(order, draft, customer_id, self.now)
        if not planning.same_goods(order, draft):
            changes |= self._replace_goods(order, draft, changes)
        if changes:
            self.changed[order.pk] = _stored(changes)
            event = changes.get("status", "tracking" if "tracking_number" in changes else "changed")
            self.events.append({"order_id": order.pk, "type": event, "at": changes.get(f"{event}_at", self.now)})

    def _replace_goods(self, order: Order, draft: OrderDraft, changes: Values) -> Values:
        # Refunds are worked out from the lines, and name them.
        if order.refunded or "refunded" in changes or order.refunds.exists():
            message = _("Order %s has a refund, so its goods and amounts stay as they were.") % order.number
            self.outcome.problems.append(Problem(draft.row, "", message, skipped=False))
            return {}
        order.lines.all().delete()
        self._add_lines(order.pk, draft)
        return planning.amounts(draft)

    def _add_lines(self, order_id: int, draft: OrderDraft) -> None:
        self.lines += [{**planning.line_values(line, self.items), "order_id": order_id} for line in draft.lines]

    def write(self, actor: Actor) -> None:
        shop = self.merchant.pk
        ids = bulk.insert(Order, [_stored(values) for _draft, values in self.new], merchant_id=shop)
        for order_id, (draft, values) in zip(ids, self.new, strict=True):
            self._add_lines(order_id, draft)
            times = {event: values.get(f"{event}_at") for event in (Status.PLACED, Status.SHIPPED, Status.DELIVERED)}
            self.events += [{"order_id": order_id, "type": event, "at": at} for event, at in times.items() if at]
        bulk.update(Order, shop, self.changed, updated_at=self.now)
        bulk.insert(OrderLine, self.lines, merchant_id=shop)
        bulk.insert(OrderEvent, self.events, merchant_id=shop, actor=audit.describe(actor))
        self.outcome.created += len(ids)
        self.outcome.updated += len(self.changed)


@transaction.atomic
def save(merchant: Merchant, drafts: Sequence[OrderDraft], actor: Actor) -> Outcome:
    """Saving again updates an order, which only moves forward. The drafts' numbers differ."""
    locks.lock_name(merchant.pk, "import_orders")
    outcome = Outcome()
    for start in range(0, len(drafts), BATCH):
        batch = _Batch(merchant, drafts[start : start + BATCH], outcome)
        for draft in drafts[start : start + BATCH]:
            try:
                draft.balance()
                batch.add(draft)
                outcome.orders += 1
            except (Invalid, Refused) as error:
                outcome.problems.append(Problem(draft.row, "", error.message, draft.number))
        batch.write(actor)
    audit.record(merchant, actor, "orders.imported", created=outcome.created, updated=outcome.updated)
    return outcome


def import_orders(merchant: Merchant, source: Source, actor: Actor) -> Outcome:
    drafts, problems = read_orders(merchant, source)
    outcome = save(merchant, drafts, actor)
    outcome.problems = sorted(problems + outcome.problems, key=lambda problem: problem.row)
    return outcome
