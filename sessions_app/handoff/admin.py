"""The live inbox, in place of a list of hand-offs."""

from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from sessions_app.handoff import operating, overview
from sessions_app.handoff.models import Handoff
from voiceshop.accounts.admin import Menu, ScopedAdmin
from voiceshop.accounts.failures import error_response
from voiceshop.core.errors import ShopError
from voiceshop.models import User


@admin.register(Handoff)
class InboxAdmin(ScopedAdmin):
    menu = Menu("service", "support_agent", 10, gettext_lazy("Inbox"))

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.page), name="handoff_handoff_changelist"),
            path("open/", guarded(self.listing)),
            path("<int:pk>/", guarded(self.details)),
            *(
                path(f"<int:pk>/{step}/", guarded(require_POST(self.act)), {"step": step})
                for step in ("claim", "reply", "close")
            ),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def _viewer(self, request: HttpRequest) -> User:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return cast(User, request.user)

    def page(self, request: HttpRequest) -> HttpResponse:
        self._viewer(request)
        context: dict[str, Any] = {"title": _("Inbox"), "may_reply": self.has_change_permission(request)}
        return TemplateResponse(request, "admin/inbox.html", {**self.admin_site.each_context(request), **context})

    def listing(self, request: HttpRequest) -> HttpResponse:
        return JsonResponse({"results": overview.open_handoffs(self._viewer(request))})

    def details(self, request: HttpRequest, pk: int) -> HttpResponse:
        viewer = self._viewer(request)
        return JsonResponse(overview.details(get_object_or_404(Handoff, pk=pk), viewer))

    def act(self, request: HttpRequest, pk: int, step: str) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        operator = self._viewer(request)
        try:
            if step == "reply":
                operating.reply(pk, operator, request.POST.get("text", "").replace("\0", ""))
            else:
                (operating.claim if step == "claim" else operating.hand_back)(pk, operator)
        except ShopError as error:
            return error_response(error)
        return self.details(request, pk)
