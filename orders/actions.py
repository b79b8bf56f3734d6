"""Writes in two steps: one is proposed and read back, and on consent it runs exactly once.

An app registers what may run in its own `executors` module, which is imported on first use.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from orders import quoting, showing
from orders.models import PendingAction, Quote
from orders.models.sale import Line
from orders.quoting import Caller
from voiceshop.accounts import audit
from voiceshop.core.errors import NotFound, Refused
from voiceshop.core.money import ZERO, as_json

LIFETIME = timedelta(minutes=10)
Kind, State = PendingAction.Kind, PendingAction.Status

# Runs in the confirming transaction. It checks again all that may have changed, and its JSON result is kept.
Executor = Callable[[Caller, PendingAction], Mapping[str, Any]]
_executors: dict[str, Executor] = {}


@dataclass(frozen=True)
class Proposal:
    kind: str  # order, cancel, change or refund
    executor: str
    total: Decimal = ZERO
    lines: Sequence[Line | Mapping[str, Any]] = ()  # a mapping has at least sku and quantity
    payload: Mapping[str, Any] = field(default_factory=dict)  # stored encrypted, for the executor
    quote: Quote | None = None  # sets the expiry, and is released if the action is declined or replaced
    currency: str = ""  # the merchant's if empty


def executor(name: str) -> Callable[[Executor], Executor]:
    def register(run: Executor) -> Executor:
        _executors[name] = run
        return run

    return register


def _executor(name: str) -> Executor:
    if name not in _executors:
        autodiscover_modules("executors")
    return _executors[name]


def shown(action: PendingAction) -> dict[str, Any]:
    quote = action.quote
    return {
        "action_id": str(action.pk),
        "kind": action.kind,
        "total": as_json(action.total),
        "currency": action.currency,
        "lines": action.lines,
        "expires_at": action.expires_at.isoformat(),
        **({"subtotal": as_json(quote.subtotal), "price_lines": quote.adjustments} if quote else {}),
    }


def has_expired(pending: Mapping[str, Any]) -> bool:
    """For an action as `shown` gives it."""
    return datetime.fromisoformat(pending["expires_at"]) <= timezone.now()


def _own(caller: Caller) -> QuerySet[PendingAction]:
    return PendingAction.objects.filter(channel=caller.channel, customer=caller.customer)


def find(caller: Caller, action_id: object) -> PendingAction:
    try:
        action = _own(caller).get(pk=UUID(str(action_id)))
    except (ValueError, PendingAction.DoesNotExist):
        raise NotFound("no_action", "There is no such action.") from None
    action.customer, action.merchant = caller.customer, caller.customer.merchant
    return action


@transaction.atomic(savepoint=False)
def withdraw(caller: Caller, keep: Quote | None = None) -> None:
    """Ends the current action, if there is one, and frees what it held."""
    caller.lock()
    current = PendingAction.objects.filter(channel=caller.channel, status=State.OPEN)
    # A channel has one open quote, so with one to keep there is no other to release.
    quote_id = None if keep else current.values_list("quote", flat=True).first()
    if current.update(status=State.REPLACED) and quote_id:
        quoting.release(caller, quote_id)


@transaction.atomic(savepoint=False)
def propose(caller: Caller, proposal: Proposal) -> PendingAction:
    """Makes this the channel's current action, in place of any other."""
    _executor(proposal.executor)
    withdraw(caller, keep=proposal.quote)
    merchant = caller.customer.merchant
    return PendingAction.objects.create(
        merchant=merchant,
        customer=caller.customer,
        channel=caller.channel,
        kind=Kind(proposal.kind).value,
        executor=proposal.executor,
        payload=dict(proposal.payload),
        quote=proposal.quote,
        total=proposal.total,
        currency=proposal.currency or merchant.currency,
        lines=[showing.line(line) if isinstance(line, Line) else dict(line) for line in proposal.lines],
        expires_at=proposal.quote.expires_at if proposal.quote else timezone.now() + LIFETIME,
    )


def check_open(action: PendingAction) -> None:
    if action.status != State.OPEN:
        raise Refused(f"action_{action.status}", f"This action is no longer open: it was {action.status}.")
    if action.expired:
        raise Refused("action_expired", "This action has expired. Ask for it again.")


@transaction.atomic
def confirm(caller: Caller, action_id: object) -> PendingAction:
    """Runs the action and keeps its `result`. A repeat runs nothing and gives the same."""
    caller.lock()
    action = find(caller, action_id)
    if action.status != State.DONE:
        check_open(action)
        action.result, action.status = dict(_executor(action.executor)(caller, action)), State.DONE
        action.save(update_fields=["result", "status"])
        audit.record(action.merchant_id, caller.customer, "action.confirmed", str(action.pk), executor=action.executor)
    return action


@transaction.atomic
def decline(caller: Caller, action_id: object) -> PendingAction:
    caller.lock()
    action = find(caller, action_id)
    if action.status != State.DECLINED:
        check_open(action)
        action.status = State.DECLINED
        action.save(update_fields=["status"])
        if action.quote_id:
            quoting.release(caller, action.quote_id)
    return action


@transaction.atomic
def restore(caller: Caller, action_id: str | None) -> None:
    """Takes back a proposal, withdrawal or refusal, so that `action_id` is current again, or none is."""
    withdraw(caller)
    action = _own(caller).select_related("quote").filter(pk=action_id).first() if action_id else None
    if action is None or action.status == State.DONE or action.expired:
        return
    try:
        if action.quote:
            quoting.reopen(caller, action.quote)
    except Refused:
        return
    _own(caller).filter(pk=action.pk).update(status=State.OPEN)
