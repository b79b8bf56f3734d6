"""Orders, selling rules and webhooks in the admin."""

from orders.admin import orders, rules, webhooks

__all__ = ["orders", "rules", "webhooks"]
