"""Registers the admins of a shop's own settings."""

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin  # noqa: F401
from django.contrib.auth.models import Group

from voiceshop.accounts.admin import access, merchants, staff
from voiceshop.accounts.admin.menu import GROUPS

__all__ = ["access", "merchants", "staff"]

admin.site.unregister(Group)  # permissions come from roles alone

# Breadcrumbs name a model's app, and staff know the sidebar's groups, not the packages.
for group, labels in {
    "service": ("sessions_app", "handoff", "memory", "aftersales"),
    "orders": ("orders",),
    "catalog": ("catalog", "importing"),
    "flights": ("flights",),
    "assistant": ("compliance",),
}.items():
    for label in labels:
        apps.get_app_config(label).verbose_name = GROUPS[group]
