"""Word lists, what they caught, and a box to try them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from compliance import listing
from compliance.models import Action, Hit, PlatformWord, ShopWord
from compliance.screening import screen_for
from voiceshop.accounts import audit
from voiceshop.accounts.admin import Menu, PageForm, ReadOnly, ScopedAdmin, ScopedForm, page, shop_of, staff_of
from voiceshop.accounts.admin.showing import link

RULES = {
    "platform": _("The platform's list"),
    "shop": _("Your list"),
    "advertising": _("Absolute claim"),
    "medical": _("Medical claim"),
}


class WordForm(ScopedForm):
    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"]
        if not any(map(str.isalnum, word)):
            raise forms.ValidationError(_("Symbols are ignored in matching, so a word needs a letter or a digit."))
        return word


class ManyWordsForm(PageForm):
    words = forms.CharField(label=_("Words"), help_text=_("One per line."), widget=forms.Textarea)
    # Not "action", which is the name of a bulk action's field.
    effect = forms.ChoiceField(label=_("Action"), choices=[(a.value, a.label) for a in (Action.BLOCK, Action.FLAG)])


class SentenceForm(PageForm):
    text = forms.CharField(label=_("A sentence, or a product's copy"), max_length=2000)


class WordAdmin(ScopedAdmin):
    form = WordForm
    list_display = ["word", "action", "replacement", "updated_at"]
    list_filter = ["action"]
    search_fields = ["word"]
    actions = ["delete_selected"]

    def save_model(self, request: HttpRequest, obj: Any, form: WordForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        listing.changed(getattr(obj, "merchant_id", None))

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        super().delete_model(request, obj)
        listing.changed(getattr(obj, "merchant_id", None))

    @admin.action(description=_("Delete"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponseBase:
        def delete() -> None:
            if not self.belongs_to_shop:
                listing.remove_words(None, queryset)
                return
            for shop in set(queryset.values_list("merchant", flat=True)):
                count = listing.remove_words(shop, queryset.filter(merchant=shop))
                audit.record(shop, staff_of(request), "shopword.deleted", count=count)

        return self.ask(request, _("Delete"), delete, text=_("Words to delete: %d.") % queryset.count())

    @page(_("Add many"), "playlist_add", permission="add")
    def add_many(self, request: HttpRequest) -> HttpResponseBase:
        def add(words: str, effect: str) -> str:
            shop = shop_of(request) if self.belongs_to_shop else None
            count = listing.add_words(shop, words.splitlines(), effect)
            if shop:
                audit.record(shop, staff_of(request), "shopword.added", count=count)
            return _("New words: %d.") % count

        return self.ask(request, _("Add many"), add, ManyWordsForm)


@admin.register(ShopWord)
class ShopWordAdmin(WordAdmin):
    menu = Menu("assistant", "block", 40)

    @page(_("Try a sentence"), "spellcheck", permission="view")
    def try_sentence(self, request: HttpRequest) -> HttpResponseBase:
        form = SentenceForm(request.GET or None)
        context: dict[str, Any] = {"form": form}
        if form.is_valid():
            context["screened"] = screened = screen_for(shop_of(request))(form.cleaned_data["text"])
            context["matches"] = [(m, RULES.get(m.rule, m.rule), Action(m.action).label) for m in screened.matches]
        return self.show(request, "admin/screening.html", _("Try a sentence"), **context)


@admin.register(PlatformWord)
class PlatformWordAdmin(WordAdmin):
    menu = Menu("settings", "gavel", 85)


@admin.register(Hit)
class HitAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("assistant", "report", 50)
    list_display = fields = ["at", "word", "action", "shown_rule", "conversation"]
    list_filter = ["action", "at"]
    search_fields = ["word"]

    @admin.display(description=_("rule"))
    def shown_rule(self, hit: Hit) -> str:
        return str(RULES.get(hit.rule, hit.rule))

    @admin.display(description=_("conversation"))
    def conversation(self, hit: Hit) -> str | None:
        talk = hit.conversation_id
        return link(_("Replay"), "sessions_app_conversation_replay", talk) if talk else None
