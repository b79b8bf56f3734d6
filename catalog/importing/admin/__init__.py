"""Uploads and feeds in the admin."""

from catalog.importing.admin import feeds, uploads

__all__ = ["feeds", "uploads"]
