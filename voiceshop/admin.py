"""Registers the admins of a shop's own settings."""

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin  # noqa: F401
from django.contrib.auth.models import Group

from voiceshop.accounts.admin import access, merchants, staff

__all__ = ["access", "merchants", "staff"]

admin.site.unregister(Group)  # permissions come from roles alone
