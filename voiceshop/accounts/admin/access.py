"""API tokens, where staff are notified, and the audit trail."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from voiceshop.accounts import audit, notifying, tokens
from voiceshop.accounts.admin.base import ReadOnly, ScopedAdmin
from voiceshop.accounts.admin.filters import ConditionFilter
from voiceshop.accounts.admin.forms import PageForm, ScopedForm
from voiceshop.accounts.admin.menu import Menu
from voiceshop.accounts.admin.pages import page
from voiceshop.accounts.admin.shops import shop_of, staff_of
from voiceshop.accounts.admin.showing import tags
from voiceshop.accounts.notice_targets import check_address
from voiceshop.models import ApiToken, AuditEntry, StaffChannel


class TokenForm(PageForm):
    name = forms.CharField(label=_("What it is for"), max_length=100)


@admin.register(ApiToken)
class ApiTokenAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("settings", "vpn_key", 70)
    list_display = ["__str__", "created_at", "expires_at", "revoked"]
    fields = ["name", "created_at", "expires_at", "revoked"]
    actions = ["revoke"]

    @page(_("Issue a token"), "add", permission="add")
    def issue(self, request: HttpRequest) -> HttpResponseBase:
        @transaction.atomic
        def issue(name: str) -> HttpResponseBase:
            token = tokens.issue_api_token(shop_of(request), name)
            audit.record(shop_of(request), staff_of(request), "apitoken.added", name)
            return self.show(request, "admin/shop/token.html", name, token=token, back=self.url("changelist"))

        return self.ask(request, _("Issue a token"), issue, TokenForm)

    @admin.action(description=_("Revoke"))
    def revoke(self, request: HttpRequest, queryset: QuerySet[ApiToken]) -> None:
        def revoke(token: ApiToken) -> None:
            token.revoked = True
            token.save(update_fields=["revoked"])
            self.audit(request, token, "revoked")

        self.each(request, queryset, revoke)


class ChannelForm(ScopedForm):
    def clean(self) -> None:
        if "address" in self.changed_data and "address" in self.cleaned_data:
            check_address(self.cleaned_data["address"])


@admin.register(StaffChannel)
class StaffChannelAdmin(ScopedAdmin):
    menu = Menu("settings", "notifications", 60)
    form = ChannelForm
    list_display = ["name", "active", "on_order", "on_refund", "on_handoff", "on_feed", "error"]
    readonly_fields = ["error"]

    @page(_("Send a test"), "send")
    def test(self, request: HttpRequest, channel: StaffChannel) -> HttpResponseBase:
        message = str(_("This is a test. Notifications will arrive here."))
        return self.ask(request, _("Send a test"), lambda: notifying.send(channel, message), text=message)


class ActorFilter(ConditionFilter):
    title = _("who")
    parameter_name = "by"

    def conditions(self) -> dict[str, tuple[Any, Any]]:
        kinds = {"staff": _("Staff"), "customer": _("Shoppers"), "api": _("API")}
        return {kind: (label, Q(actor__startswith=f"{kind}:")) for kind, label in kinds.items()}


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("settings", "history", 90)
    list_display = fields = ["at", "actor", "action", "subject", "shown_details"]
    list_filter = [ActorFilter, "at"]
    search_fields = ["actor", "action", "subject"]

    @admin.display(description=_("details"))
    def shown_details(self, entry: AuditEntry) -> str:
        return tags(entry.details)
