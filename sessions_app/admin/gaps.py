"""What shoppers asked for in vain, each a click from its remedy."""

from urllib.parse import urlencode

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from sessions_app.models import Gap
from voiceshop.accounts.admin import Menu, ScopedAdmin
from voiceshop.accounts.admin.showing import link

REMEDIES = {Gap.Kind.PRODUCT: _("Add a synonym"), Gap.Kind.QUESTION: _("Write an article")}


def remedy_url(kind: str, text: str, shop: str) -> str:
    name, field = ("synonym", "said") if kind == Gap.Kind.PRODUCT else ("article", "title")
    return f"{reverse(f'admin:catalog_{name}_add')}?{urlencode({field: text, '_shop': shop})}"


@admin.register(Gap)
class GapAdmin(ScopedAdmin):
    menu = Menu("assistant", "search_off", 5)
    list_display = ["text", "kind", "at", "conversation"]
    list_display_links = None
    list_filter = ["kind", "at"]
    search_fields = ["text"]
    fields = ["text", "kind", "at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Gap | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Gap]:
        return super().get_queryset(request).select_related("turn").defer("turn__result", "turn__reply", "turn__text")

    def get_list_display(self, request: HttpRequest) -> list[str]:
        return [
            *super().get_list_display(request),
            *(["remedy"] if request.user.has_perm("catalog.add_article") else []),
        ]

    @admin.display(description=_("conversation"))
    def conversation(self, gap: Gap) -> str:
        turn = gap.turn
        return link(_("Replay"), "sessions_app_conversation_replay", turn.conversation_id, query=f"#turn-{turn.number}")

    @admin.display(description="")
    def remedy(self, gap: Gap) -> str:
        url = remedy_url(gap.kind, gap.text, gap.merchant.slug)
        return format_html('<a class="vs-link" href="{}">{}</a>', url, REMEDIES[Gap.Kind(gap.kind)])
