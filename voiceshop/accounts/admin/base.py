"""Admins and inlines whose rows, widgets, filters and actions stay inside one shop."""

from collections.abc import Callable, Iterable
from typing import Any, cast
from urllib.parse import urlencode

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import get_fields_from_path
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Field, Model, QuerySet, URLField
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.template.response import SimpleTemplateResponse
from django.urls import URLPattern, path, reverse
from unfold.admin import TabularInline

from voiceshop.accounts import audit
from voiceshop.accounts.admin.forms import ScopedForm, explain
from voiceshop.accounts.admin.pages import PagesAdmin
from voiceshop.accounts.admin.shops import chosen_shop, staff_of, working_in
from voiceshop.core.errors import ShopError
from voiceshop.models import Merchant, User

# Every other model's manager is confined by the merchant scope, and with it dropdowns, filters and raw-id labels.
UNSCOPED: dict[Any, str] = {Merchant: "pk", User: "merchant"}
SHORT_TEXT = 2000  # characters


def confine(request: HttpRequest, rows: QuerySet[Any]) -> QuerySet[Any]:
    if shop := chosen_shop(request):
        return rows.filter(**{UNSCOPED[rows.model]: shop.pk}) if rows.model in UNSCOPED else rows
    return rows if staff_of(request).is_superuser else rows.none()


def _for_shop(form: type[forms.ModelForm[Any]], request: HttpRequest) -> type[forms.ModelForm[Any]]:
    form.base_fields.pop("merchant", None)
    cast(type[ScopedForm], form).shop = chosen_shop(request)  # the class was made for this request
    return form


class ScopedFields:
    form: type[forms.ModelForm[Any]] = ScopedForm

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return confine(request, super().get_queryset(request))  # type: ignore[misc]

    def formfield_for_dbfield(self, db_field: Field[Any, Any], request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.related_model in UNSCOPED and db_field.name in self.raw_id_fields:  # type: ignore[attr-defined]
            kwargs["widget"] = forms.Select  # a raw id's label would name anyone's row
        if isinstance(db_field, URLField):
            kwargs["assume_scheme"] = "https"
        field = super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]
        if field and isinstance(field.widget, forms.Textarea) and (db_field.max_length or 0) <= SHORT_TEXT:
            field.widget.attrs["rows"] = 4
        if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
            field.queryset = confine(request, field.queryset)
        return field


class ScopedInline(ScopedFields, TabularInline):
    extra = 0

    def get_formset(self, request: HttpRequest, obj: Model | None = None, **kwargs: Any) -> Any:
        formset = super().get_formset(request, obj, **kwargs)
        _for_shop(formset.form, request)
        return formset


class ScopedAdmin(ScopedFields, PagesAdmin):
    """A superuser may list all shops at once; every form and extra page runs in exactly one."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    warn_unsaved_form = True

    def merchant_of(self, obj: Any) -> Merchant | None:
        return obj if isinstance(obj, Merchant) else getattr(obj, "merchant", None)

    @property
    def belongs_to_shop(self) -> bool:
        return any(field.name == "merchant" for field in self.opts.fields)

    def get_urls(self) -> list[URLPattern]:
        prefix = f"{self.opts.app_label}_{self.opts.model_name}_"
        extra = [
            path(
                f"<str:object_id>/{name}/" if spec.on_object else f"{name}/",
                self.admin_site.admin_view(self._in_one_shop(self._page_view(name))),
                name=prefix + name,
            )
            for name, spec in self.pages.items()
        ]
        return [*extra, *super().get_urls()]

    def _page_view(self, name: str) -> Callable[..., HttpResponseBase]:
        def view(request: HttpRequest, object_id: str | None = None) -> HttpResponseBase:
            if not self.may(request, self.pages[name].permission):
                raise PermissionDenied
            found = [] if object_id is None else [self.get_object(request, object_id)]
            if None in found:
                raise Http404
            return cast(HttpResponseBase, getattr(self, name)(request, *found))

        return view

    def _in_one_shop(self, view: Callable[..., HttpResponseBase]) -> Callable[..., Any]:
        def narrowed(request: HttpRequest, object_id: str | None = None) -> HttpResponseBase:
            shop = chosen_shop(request)
            if staff_of(request).is_superuser:
                if object_id is not None:
                    with working_in(request, None):
                        shop = self.merchant_of(self.get_object(request, object_id))
                elif slug := request.GET.get("_shop"):
                    shop = get_object_or_404(Merchant, slug=slug)
                elif shop is None and self.belongs_to_shop:
                    return redirect(f"{reverse('choose-shop')}?{urlencode({'next': request.get_full_path()})}")
            with working_in(request, shop):
                try:
                    response = view(request, object_id)
                except ShopError as error:
                    messages.error(request, explain(error))
                    return redirect(request.get_full_path() if request.method == "POST" else self.url("changelist"))
                return response.render() if isinstance(response, SimpleTemplateResponse) else response

        return narrowed

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> Any:
        view = super().changeform_view
        return self._in_one_shop(lambda request, pk: view(request, pk, form_url, extra_context))(request, object_id)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        view = super().delete_view
        return self._in_one_shop(lambda request, pk: view(request, pk, extra_context))(request, object_id)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        view = super().history_view
        return self._in_one_shop(lambda request, pk: view(request, pk, extra_context))(request, object_id)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        try:
            response = super().changelist_view(request, extra_context)
        except ShopError as error:
            messages.error(request, explain(error))
            return redirect(request.get_full_path() if request.method == "POST" else "admin:index")
        context = getattr(response, "context_data", None) or {}
        if "cl" in context:
            context["actions_list"] = self.buttons(request)
        return response

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if obj := context.get("original"):
            context["actions_detail"] = self.buttons(request, obj)
        return super().render_change_form(request, context, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Model | None = None, change: bool = False, **kwargs: Any) -> Any:
        return _for_shop(super().get_form(request, obj, change, **kwargs), request)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        all_shops = self.belongs_to_shop and not chosen_shop(request)
        return [*super().get_list_display(request), *(["merchant"] if all_shops else [])]

    def get_list_select_related(self, request: HttpRequest) -> list[str]:
        # Left to itself, Django joins every foreign key as soon as one is shown.
        return list(self.list_select_related or ())

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing = super().get_changelist_instance(request)
        if not listing.get_filters_params() and not listing.query:
            listing.full_result_count = listing.result_count  # or the heading offers to "show all"
        if self.belongs_to_shop and isinstance(listing.result_list, QuerySet):
            listing.result_list = listing.result_list.prefetch_related("merchant")
        return listing

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        def scoped(item: Any) -> Any:
            if isinstance(item, str) and get_fields_from_path(self.model, item)[-1].related_model in UNSCOPED:
                return item, admin.RelatedOnlyFieldListFilter
            return item

        return [scoped(item) for item in super().get_list_filter(request)]

    def _filter_actions_by_permissions(self, request: HttpRequest, actions: Iterable[Any]) -> list[Any]:
        """Django offers an action that names no permission to everyone; here it needs the right to change."""
        named = super()._filter_actions_by_permissions(request, actions)
        return [entry for entry in named if hasattr(entry[0], "allowed_permissions") or self.may(request, "change")]

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        """One at a time, since a model's own `delete` is what tells other processes."""
        with transaction.atomic():
            for obj in queryset:
                self.delete_model(request, obj)

    def audit(self, request: HttpRequest, obj: Any, verb: str, **details: object) -> None:
        if shop := self.merchant_of(obj):
            audit.record(shop, staff_of(request), f"{self.opts.model_name}.{verb}", str(obj), **details)

    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        self.audit(request, obj, "added")
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        details: dict[str, list[str]] = {}
        for verb, about in (item for part in message if isinstance(part, dict) for item in part.items()):
            fields = ", ".join(about.get("fields", ()))  # their names, never their values
            details.setdefault(verb, []).append(f"{about.get('name', '')} {fields}".strip())
        if details:
            self.audit(request, obj, "changed", **details)
        return super().log_change(request, obj, message)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for obj in queryset:
            self.audit(request, obj, "deleted")
        return super().log_deletions(request, queryset)


class ReadOnly:
    """Put it first among the bases of an admin or an inline. Actions and extra pages still go by the role."""

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
