"""A shop's settings, and its assistant's."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget

from voiceshop.accounts.admin.base import ScopedAdmin
from voiceshop.accounts.admin.forms import PageForm, ScopedForm
from voiceshop.accounts.admin.menu import Menu
from voiceshop.accounts.admin.pages import page
from voiceshop.accounts.admin.shops import shop_of, staff_of
from voiceshop.accounts.merchants import CURRENCIES, TIME_ZONES
from voiceshop.core.errors import Invalid
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.engines import providers
from voiceshop.engines.tts.voices import local_voices
from voiceshop.models import Merchant

PRICED = ("catalog.Item", "orders.Order")


class MerchantForm(ScopedForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "time_zone" in self.fields:
            zones = [(zone, zone) for zone in sorted(available_timezones())]
            self.fields["time_zone"].widget = UnfoldAdminSelectWidget(choices=zones)
        # A remote provider's voices are not known here, so their names are typed.
        if "voice" in self.fields and providers.provider("tts") == "local":
            voices = [(language, [(voice, voice) for voice in local_voices(language)]) for language in LANGUAGES]
            self.fields["voice"].widget = UnfoldAdminSelectWidget(choices=[("", _("Default")), *voices])
            self.fields["voice"].help_text = ""

    def clean_currency(self) -> str:
        return str(self.cleaned_data["currency"]).upper()

    def clean(self) -> None:
        language, voice = self.cleaned_data.get("language"), self.cleaned_data.get("voice")
        if language and voice and providers.provider("tts") == "local" and voice not in local_voices(language):
            raise ValidationError({"voice": _("Choose a voice of the shop's language.")})


class RemovalForm(PageForm):
    slug = forms.CharField(label=_("Type the shop's short name"))


@admin.register(Merchant)
class MerchantAdmin(ScopedAdmin):
    menu = Menu("settings", "storefront", 10, _("Shop and assistant"))
    form = MerchantForm
    list_display = ["name", "slug", "language", "currency", "active"]
    search_fields = ["name", "slug"]
    ordering = ["name"]
    add_fieldsets = [(None, {"fields": ["name", "slug", "language", "currency", "time_zone"]})]
    fieldsets = [
        (_("Shop"), {"fields": ["name", "links", "active", "currency", "time_zone", "retention_days"]}),
        (
            _("Assistant"),
            {"fields": ["assistant_name", "language", "tone", "voice", "review_panel", "daily_model_budget"]},
        ),
        (_("On your own site"), {"fields": ["allowed_origins", "snippet"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Merchant]:
        return Merchant.objects.order_by("name") if staff_of(request).is_superuser else super().get_queryset(request)

    def get_readonly_fields(self, request: HttpRequest, obj: Merchant | None = None) -> list[str]:
        # Another currency would silently turn every ¥100 into $100.
        priced = obj and any(apps.get_model(name).objects.filter(merchant=obj).exists() for name in PRICED)
        return ["links", "snippet", *(["currency"] if priced else [])]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        language: Language = "zh" if get_language().startswith("zh") else "en"
        return {"language": language, "currency": CURRENCIES[language], "time_zone": TIME_ZONES[language]}

    def has_delete_permission(self, request: HttpRequest, obj: Merchant | None = None) -> bool:
        return False  # Django's confirmation would list every row of the shop

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if staff_of(request).is_superuser:
            return super().changelist_view(request, extra_context)
        return redirect(self.url("change", shop_of(request).pk))

    @admin.display(description=_("Address"))
    def links(self, merchant: Merchant) -> str:
        address, poster = (reverse(name, args=[merchant.slug]) for name in ("shop", "shop-poster"))
        html = '<a class="vs-link" href="{}">{}</a> · <a class="vs-link" href="{}">{}</a>'
        return format_html(html, address, settings.PUBLIC_URL + address, poster, _("Printable QR code"))

    @admin.display(description=_("Paste this into your pages"))
    def snippet(self, merchant: Merchant) -> str:
        tag = f'<script src="{settings.PUBLIC_URL}/widget.js" data-shop="{merchant.slug}" async></script>'
        return format_html('<code class="vs-code">{}</code>', tag)

    @page(_("Delete"), "delete", permission="delete")
    def remove(self, request: HttpRequest, merchant: Merchant) -> HttpResponseBase:
        @transaction.atomic
        def delete(slug: str) -> HttpResponseBase:
            if slug != merchant.slug:
                raise Invalid("wrong_name", str(_("That is not this shop's short name.")))
            merchant.staff.filter(is_superuser=True).update(merchant=None)
            merchant.delete()
            return redirect(self.url("changelist"))

        text = _("This deletes the shop “%s” with its products, orders, conversations and staff, for good.")
        return self.ask(request, _("Delete"), delete, RemovalForm, text=text % merchant.slug)
