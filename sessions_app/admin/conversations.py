"""The list of conversations, and the replay of one."""

from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from orders.models import Order
from sessions_app.admin.waterfall import waterfall
from sessions_app.models import Conversation, TurnRecord
from voiceshop.accounts.admin import Menu, ReadOnly, ScopedAdmin, page
from voiceshop.accounts.admin.showing import link, tags

TURNS_PER_PAGE = 100
CHANNELS = {
    "voice": _("Spoken"),
    "text": _("Typed"),
    "button": _("Button"),
    "staff": _("Staff"),
    "import": _("Imported"),
}


def _replayed(turn: TurnRecord) -> dict[str, Any]:
    slots = turn.result.get("slots") or {}
    return {
        "turn": turn,
        "channel": CHANNELS.get(turn.channel, turn.channel),
        "slots": tags({name: value for name, value in slots.items() if value not in (None, "", [], {})}),
        "usage": tags(turn.usage),
        "bars": waterfall(turn.timings),
    }


@admin.register(Conversation)
class ConversationAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("service", "forum", 40)
    list_display = ["started_at", "opening", "shopper", "turn_count", "mode", "converted"]
    list_display_links = ["started_at", "opening"]
    list_filter = ["converted", "mode", "started_at"]
    ordering = ["-started_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Conversation]:
        first = TurnRecord.objects.filter(number=1).only("conversation", "text")
        return super().get_queryset(request).defer("state").prefetch_related(Prefetch("turns", first, "first"))

    @admin.display(description=_("first words"))
    def opening(self, conversation: Any) -> str | None:
        return next((Truncator(turn.text).chars(50) for turn in conversation.first), None)

    @admin.display(description=_("customer"))
    def shopper(self, conversation: Conversation) -> str:
        return link(f"#{conversation.customer_id}", "voiceshop_customer_change", conversation.customer_id)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return redirect(self.url("replay", object_id))

    @page(permission="view")
    def replay(self, request: HttpRequest, conversation: Conversation) -> HttpResponseBase:
        turns = Paginator(conversation.turns.order_by("number"), TURNS_PER_PAGE).get_page(request.GET.get("page"))
        return self.show(
            request,
            "admin/replay.html",
            _("Conversation %s") % conversation,
            conversation=conversation,
            orders=Order.objects.filter(customer=conversation.customer_id, conversation_id=conversation.pk),
            turns=turns,
            rows=list(map(_replayed, turns)),
        )
