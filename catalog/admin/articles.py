"""Policies and answers to common questions."""

from django.contrib import admin
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from catalog.articles import index_articles, loading
from catalog.models import Article
from voiceshop.accounts.admin import Menu, ScopedAdmin, ScopedForm, UploadForm, page, shop_of, staff_of
from voiceshop.core import tables


@admin.register(Article)
class ArticleAdmin(ScopedAdmin):
    menu = Menu("assistant", "article", 10)
    list_display = ["title", "published", "updated_at"]
    list_filter = ["published"]
    search_fields = ["title", "body"]

    def save_model(self, request: HttpRequest, obj: Article, form: ScopedForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        index_articles(obj.merchant)

    @page(_("Import"), "upload")
    def upload(self, request: HttpRequest) -> HttpResponseBase:
        def save(file: UploadedFile) -> str:
            drafts = loading.read_file(file.name or "", tables.read_bytes(file))
            return _("Articles imported: %d.") % loading.save_articles(shop_of(request), drafts, staff_of(request))

        text = _("A Markdown file, or a table with the columns question and answer. Importing again replaces them.")
        return self.ask(request, _("Import articles"), save, UploadForm, text=text, submit=_("Import"))
