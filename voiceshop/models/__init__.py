"""Merchants, their staff and customers, and the audit trail."""

from voiceshop.models.audit import AuditEntry
from voiceshop.models.customer import Customer
from voiceshop.models.merchant import Merchant, MerchantOwned
from voiceshop.models.notices import StaffChannel, StaffNotice
from voiceshop.models.staff import ApiToken, Role, User

__all__ = [
    "ApiToken",
    "AuditEntry",
    "Customer",
    "Merchant",
    "MerchantOwned",
    "Role",
    "StaffChannel",
    "StaffNotice",
    "User",
]
