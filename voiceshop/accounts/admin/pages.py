"""Extra pages of an admin, with their buttons, forms and confirmations."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypeVar

from django import forms
from django.contrib import messages
from django.db.models import Model
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin
from unfold.enums import ActionVariant

from voiceshop.accounts.admin.forms import PageForm, explain
from voiceshop.accounts.admin.menu import Menu
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import ShopError

SHOWN_REASONS = 5

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


@dataclass(frozen=True)
class Page:
    label: StrOrPromise
    icon: str
    permission: str
    on_object: bool
    when: Callable[[Any], bool] | None
    menu: Menu | None
    line: int


def page(
    label: StrOrPromise = "",
    icon: str = "",
    *,
    permission: Literal["view", "add", "change", "delete"] = "change",
    when: Callable[[Any], bool] | None = None,
    menu: Menu | None = None,
) -> Callable[[View], View]:
    """Serves `method(request)` at NAME/ or `method(request, obj)` at ID/NAME/, inside one shop.

    With a label it gets a button on the list or the object's page (if `when(obj)`), or a place in the `menu`.
    """

    def mark(view: View) -> View:
        on_object = len(inspect.signature(view).parameters) > 2
        vars(view)["page"] = Page(label, icon, permission, on_object, when, menu, view.__code__.co_firstlineno)
        return view

    return mark


class PagesAdmin(ModelAdmin):
    menu: Menu | None = None

    @cached_property
    def pages(self) -> dict[str, Page]:
        members = inspect.getmembers(type(self), lambda member: isinstance(getattr(member, "page", None), Page))
        return {name: view.page for name, view in sorted(members, key=lambda member: member[1].page.line)}

    def url(self, name: str, *args: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{name}", args=args)

    def may(self, request: HttpRequest, permission: str) -> bool:
        """By role alone, so that an admin whose form is read-only can still offer actions."""
        return request.user.has_perm(f"{self.opts.app_label}.{permission}_{self.opts.model_name}")

    def menu_entries(self, request: HttpRequest) -> list[tuple[Menu, str]]:
        entries = [
            (replace(spec.menu, title=spec.label), self.url(name))
            for name, spec in self.pages.items()
            if spec.menu and self.may(request, spec.permission)
        ]
        if self.menu and self.has_view_permission(request):
            title = self.menu.title or capfirst(self.opts.verbose_name_plural)
            entries.append((replace(self.menu, title=title), self.url("changelist")))
        return entries

    def buttons(self, request: HttpRequest, obj: Model | None = None) -> list[dict[str, Any]]:
        return [
            {
                "title": spec.label,
                "icon": spec.icon,
                "variant": ActionVariant.DEFAULT,
                "path": self.url(name, obj.pk) if obj else self.url(name),
            }
            for name, spec in self.pages.items()
            if spec.label and not spec.menu and spec.on_object == (obj is not None)
            if self.may(request, spec.permission) and (spec.when is None or spec.when(obj))
        ]

    def show(self, request: HttpRequest, template: str, title: StrOrPromise, **context: Any) -> TemplateResponse:
        """The template extends admin/shop/page.html."""
        return TemplateResponse(request, template, {**self.admin_site.each_context(request), "title": title, **context})

    def ask(
        self,
        request: HttpRequest,
        title: StrOrPromise,
        do: Callable[..., object],
        form: Callable[..., forms.BaseForm] = PageForm,
        *,
        text: StrOrPromise = "",
        template: str = "admin/shop/ask.html",
        **context: Any,
    ) -> HttpResponseBase:
        """Shows a form, or only a confirmation, then calls `do(**cleaned_data)`; in an extra page or a bulk action.

        `do` may return a response or a message. If it raises ShopError, the form comes back with the reason.
        """
        bound = form(request.POST, request.FILES) if "confirmed" in request.POST else form()
        object_id = request.resolver_match and request.resolver_match.kwargs.get("object_id")
        back = self.url("change", object_id) if object_id else self.url("changelist")
        if "action" in request.POST:
            back = request.get_full_path()
        if bound.is_valid():
            try:
                outcome = do(**bound.cleaned_data)
            except ShopError as error:
                bound.add_error(None, explain(error))
            else:
                if isinstance(outcome, HttpResponseBase):
                    return outcome
                if outcome is not False:
                    messages.success(request, outcome if isinstance(outcome, str) else _("Done."))
                return redirect(back)
        selection = [
            (name, value)
            for name in ("action", "select_across", "_selected_action")
            for value in request.POST.getlist(name)
        ]
        return self.show(request, template, title, form=bound, text=text, back=back, selection=selection, **context)

    def each(self, request: HttpRequest, rows: Iterable[Any], do: Callable[[Any], object]) -> Literal[False]:
        """Calls `do(row)` in each row's own shop, and reports how many went through and why the rest did not."""
        done, refusals = 0, Counter[str]()
        for row in rows:
            try:
                with merchant_scope(row.merchant_id):
                    do(row)
                done += 1
            except ShopError as error:
                refusals[explain(error)] += 1
        if done:
            messages.success(request, _("Done: %(count)d.") % {"count": done})
        if refusals:
            reasons = " ".join(reason for reason, _count in refusals.most_common(SHOWN_REASONS))
            messages.error(request, _("Not done: %(count)d. %(why)s") % {"count": refusals.total(), "why": reasons})
        return False  # tells `ask` that all has been said
