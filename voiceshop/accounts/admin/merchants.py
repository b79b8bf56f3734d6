"""A shop's settings."""

from django.contrib import admin

from voiceshop.accounts.admin.base import ScopedAdmin
from voiceshop.accounts.admin.menu import Menu
from voiceshop.models import Merchant


@admin.register(Merchant)
class MerchantAdmin(ScopedAdmin):
    menu = Menu("settings", "storefront", 10)
