"""Synonyms and clarifying questions."""

from django.contrib import admin

from catalog.models import ClarifyingRule, Synonym
from voiceshop.accounts.admin import Menu, ScopedAdmin


@admin.register(Synonym)
class SynonymAdmin(ScopedAdmin):
    menu = Menu("assistant", "translate", 20)
    list_display = search_fields = ["said", "means"]


@admin.register(ClarifyingRule)
class ClarifyingRuleAdmin(ScopedAdmin):
    menu = Menu("assistant", "quiz", 30)
    list_display = ["question", "about", "choices", "position"]
    search_fields = ["question", "about"]
