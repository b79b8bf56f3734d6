"""Writes the audit trail. Details never hold personal data."""

from voiceshop.models import ApiToken, AuditEntry, Customer, Merchant, User

Actor = User | Customer | ApiToken | str  # a string names a part of the system


def describe(actor: Actor) -> str:
    match actor:
        case User():
            return f"staff:{actor.username}"
        case Customer():
            return f"customer:{actor.pk}"
        case ApiToken():
            return f"api:{actor.pk}"
    return actor


def entry(merchant: Merchant | int, actor: Actor, action: str, subject: str = "", **details: object) -> AuditEntry:
    """An unsaved entry, for `bulk_create`."""
    merchant_id = merchant if isinstance(merchant, int) else merchant.pk
    return AuditEntry(
        merchant_id=merchant_id, actor=describe(actor), action=action, subject=subject[:200], details=details
    )


def record(merchant: Merchant | int, actor: Actor, action: str, subject: str = "", **details: object) -> None:
    entry(merchant, actor, action, subject, **details).save()
