"""Webhooks, and how their deliveries went."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from orders import webhooks
from orders.models import Webhook, WebhookDelivery
from orders.models.webhooks import new_secret
from voiceshop.accounts.admin import Menu, ReadOnly, ScopedAdmin, ScopedForm, page
from voiceshop.accounts.admin.showing import link
from voiceshop.core import outbound


class WebhookForm(ScopedForm):
    url = forms.CharField(label=_("Address"), max_length=500)

    def clean(self) -> None:
        if "url" in self.changed_data and "url" in self.cleaned_data:
            outbound.resolve(self.cleaned_data["url"])


@admin.register(Webhook)
class WebhookAdmin(ScopedAdmin):
    menu = Menu("settings", "webhook", 80)
    form = WebhookForm
    list_display = ["url", "active", "sent"]
    readonly_fields = ["secret", "sent"]

    def get_fields(self, request: HttpRequest, obj: Webhook | None = None) -> list[str]:
        return ["url", "active", *(self.readonly_fields if obj else [])]

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Deliveries cannot be deleted by themselves, but they go with their webhook."""
        return [hook.url for hook in objs], {}, set(), []

    @admin.display(description=_("webhook deliveries"))
    def sent(self, hook: Webhook) -> str:
        return link(_("Deliveries"), "orders_webhookdelivery_changelist", query=f"?webhook={hook.pk}")

    @page(_("New secret"), "key")
    def rotate(self, request: HttpRequest, hook: Webhook) -> HttpResponseBase:
        def rotate() -> None:
            hook.secret = new_secret()
            hook.save(update_fields=["secret"])
            self.audit(request, hook, "secret_replaced")

        return self.ask(request, _("New secret"), rotate, text=_("The old secret stops working at once."))


@admin.register(WebhookDelivery)
class WebhookDeliveryAdmin(ReadOnly, ScopedAdmin):
    list_display = fields = ["event", "created_at", "attempts", "delivered_at", "due_at", "outcome"]
    list_filter = [("delivered_at", admin.EmptyFieldListFilter)]
    ordering = ["-created_at"]
    actions = ["send_again"]

    @admin.action(description=_("Send again"))
    def send_again(self, request: HttpRequest, queryset: QuerySet[WebhookDelivery]) -> None:
        def send(delivery: WebhookDelivery) -> None:
            webhooks.send_again(delivery)
            self.audit(request, delivery, "sent_again")

        self.each(request, queryset, send)
