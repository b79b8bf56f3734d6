"""Feed addresses that are imported on a schedule."""

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from catalog.importing import feeds, jobs
from catalog.importing.models import Feed
from voiceshop.accounts.admin import Menu, PageForm, ScopedAdmin, ScopedForm, download, page
from voiceshop.core import outbound


class FeedForm(ScopedForm):
    url = forms.CharField(label=_("Address"), max_length=2000, help_text=_("Of any file that could be uploaded."))

    def clean(self) -> None:
        if "url" in self.changed_data and "url" in self.cleaned_data:
            outbound.resolve(self.cleaned_data["url"])


class RefreshForm(PageForm):
    accept_smaller = forms.BooleanField(label=_("Accept the feed even if it has shrunk by half"), required=False)


@admin.register(Feed)
class FeedAdmin(ScopedAdmin):
    menu = Menu("catalog", "rss_feed", 40, _("Feeds"))
    form = FeedForm
    list_display = ["name", "active", "every_minutes", "imported_at", "variants", "error"]
    readonly_fields = ["checked_at", "imported_at", "variants", "error"]

    def get_fields(self, request: HttpRequest, obj: Feed | None = None) -> list[str]:
        address = ["url"] if self.may(request, "change") else []  # it often holds a key
        return ["name", *address, "every_minutes", "active", *(self.readonly_fields if obj else [])]

    def save_model(self, request: HttpRequest, obj: Feed, form: FeedForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "url" in form.changed_data:
            feeds.request_refresh(obj)

    @page(_("Import now"), "sync", when=lambda feed: feed.active)
    def refresh(self, request: HttpRequest, feed: Feed) -> HttpResponseBase:
        def queue(accept_smaller: bool) -> str:
            feeds.request_refresh(feed, accept_smaller=accept_smaller)
            self.audit(request, feed, "refreshed", accept_smaller=accept_smaller)
            return str(_("The feed will be imported in a moment."))

        return self.ask(request, _("Import now"), queue, RefreshForm)

    @page(_("Download problems"), "download", permission="view", when=lambda feed: bool(feed.problems))
    def problems(self, request: HttpRequest, feed: Feed) -> HttpResponseBase:
        return download("problems", jobs.problem_rows(feed.problems))
