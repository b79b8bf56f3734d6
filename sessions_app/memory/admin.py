"""Memories in the admin: a list from which staff can have them forgotten, and a section for the customer's page."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from sessions_app.memory import forgetting, profile
from sessions_app.memory.describing import describe, joined
from sessions_app.memory.models import Kind, Memory
from voiceshop.accounts.admin import Menu, ReadOnly, ScopedAdmin, ScopedInline, staff_of
from voiceshop.accounts.admin.showing import link
from voiceshop.models import Customer


def profile_rows(customer: Customer) -> list[tuple[str, str]]:
    """What the assistant acts on today, by kind: nothing faded or replaced."""
    texts: dict[Kind, list[str]] = {}
    for known in profile.load(customer).known:
        texts.setdefault(known.fact.kind, []).append(describe(known.fact, customer.merchant, known.source))
    return [(str(kind.label), joined(texts[kind], customer.merchant)) for kind in Kind if kind in texts]


class MemoryInline(ReadOnly, ScopedInline):
    model = Memory
    fields = readonly_fields = ("kind", "text", "source", "at")
    ordering = ("-at",)
    show_change_link = True
    per_page = 20


@admin.register(Memory)
class MemoryAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("service", "psychology", 60)
    list_display = ("text", "kind", "customer", "source", "at")
    list_filter = ("kind", "source")
    fields = readonly_fields = ("customer", "kind", "text", "source", "replay", "at")
    ordering = ("-at",)
    actions = ("forget",)

    @admin.display(description=_("conversation"))
    def replay(self, memory: Memory) -> str:
        talk, turn = memory.conversation_id, f"#turn-{memory.turn}"
        return link(_("Replay"), "sessions_app_conversation_replay", talk, query=turn) if talk else "-"

    @admin.action(description=_("Forget the selected memories"))
    def forget(self, request: HttpRequest, queryset: QuerySet[Memory]) -> None:
        self.each(request, queryset, lambda memory: forgetting.forget(memory.customer, [memory], staff_of(request)))
