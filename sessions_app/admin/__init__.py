"""Conversations, customers and unmet requests in the admin."""

from sessions_app.admin import conversations, customers, gaps

__all__ = ["conversations", "customers", "gaps"]
