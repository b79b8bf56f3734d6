"""Walks every registered admin with its widgets, filters, actions, extra pages and exports."""

import io
import re
import zipfile

import pytest
from django import forms
from django.contrib import admin
from django.test import RequestFactory
from django.urls import reverse

from catalog.importing.models import ImportJob
from tests.admin.rows import Rows, stored
from tests.admin.staff import signed_in
from voiceshop.accounts.admin import ScopedAdmin, ScopedInline
from voiceshop.accounts.admin.shops import working_in
from voiceshop.accounts.scope import every_merchant
from voiceshop.models import Merchant, User

MARK = "zebra"
ARGUMENT = re.compile(r"<[^>]+>")
POSTED = {
    "confirmed": 1,
    "post": "yes",
    "start": 1,
    "_save": 1,
    "text": "x",
    "name": "x",
    "detail": "x",
    "slug": "other",
}


def admins():
    reverse("admin:index")
    return list(admin.site._registry.values())


def root(model_admin):
    return f"/admin/{model_admin.opts.app_label}/{model_admin.opts.model_name}/"


def addresses(model_admin, row):
    routes = {str(url.pattern) for url in model_admin.get_urls()} - {"<path:object_id>/"}
    return sorted(root(model_admin) + ARGUMENT.sub(str(row.pk), route) for route in routes)


def actions(model_admin):
    return [name for _function, name, _label in model_admin._get_base_actions()]


def text_of(response):
    assert response.status_code < 500
    body = response.getvalue()
    if body.startswith(b"PK"):
        book = zipfile.ZipFile(io.BytesIO(body))
        body = b"".join(map(book.read, book.namelist()))
    return body.decode().lower()


def run_actions(client, model_admin, row):
    for name in actions(model_admin):
        for everything in (0, 1):
            selection = {"action": name, "_selected_action": row.pk, "select_across": everything}
            yield client.post(root(model_admin), POSTED | selection)


def fill(merchant, mark):
    rows = Rows(merchant, mark)
    for model_admin in admins():
        for model in (model_admin.model, *(inline.model for inline in model_admin.inlines)):
            rows[model]
    return rows


@pytest.fixture
def theirs(other_merchant):
    other_merchant.name = MARK
    other_merchant.save()
    return fill(other_merchant, MARK)


def choices_of(response):
    context = response.context_data if hasattr(response, "context_data") else {}
    inlines = context.get("inline_admin_formsets", ())
    found = [context["adminform"].form] if "adminform" in context else [context.get("form")]
    for form in filter(None, [*found, *(inline.formset.empty_form for inline in inlines)]):
        for field in form.fields.values():
            if isinstance(field, forms.ModelChoiceField) and not field.widget.is_hidden:
                yield from field.queryset


def test_every_admin_stands_on_the_scoped_base():
    for model_admin in admins():
        assert isinstance(model_admin, ScopedAdmin)
        assert all(issubclass(inline, ScopedInline) for inline in model_admin.inlines)
        # Unfold's own buttons are links, and would act on a GET.
        assert not (model_admin.actions_list or model_admin.actions_row or model_admin.actions_detail)
        assert not model_admin.check()


def test_another_shops_owner_sees_and_changes_nothing(merchant, theirs):
    own, owner, before = fill(merchant, "ours"), signed_in(merchant), stored(theirs.merchant)
    assert MARK not in text_of(owner.get("/admin/"))
    assert owner.post("/admin/shops/", {"shop": "other"}).status_code == 403
    for model_admin in admins():
        model = model_admin.model
        for url in {*addresses(model_admin, theirs[model]), f"{root(model_admin)}{own[model].pk}/change/"}:
            response = owner.get(url + ("?_shop=other" if url.endswith("/add/") else ""))
            assert MARK not in text_of(response), url
            assert all(getattr(row, "merchant_id", row.pk) == merchant.pk for row in choices_of(response)), url
        for source in (model_admin, *model_admin.inlines):
            for field in source.autocomplete_fields:
                about = {"app_label": source.model._meta.app_label, "model_name": source.model._meta.model_name}
                assert MARK not in text_of(owner.get("/admin/autocomplete/", about | {"field_name": field}))
    for model_admin in admins():
        row = theirs[model_admin.model]
        for url in addresses(model_admin, row):
            if f"/{row.pk}/" in url:
                assert MARK not in text_of(owner.post(url, POSTED)), url
        for response in run_actions(owner, model_admin, row):
            assert MARK not in text_of(response), model_admin
    assert stored(theirs.merchant) == before


def test_a_view_only_user_changes_nothing(theirs):
    viewer = signed_in(theirs.merchant, "viewer")
    before = stored(theirs.merchant)
    for model_admin in admins():
        row = theirs[model_admin.model]
        for url in addresses(model_admin, row):
            text_of(viewer.post(url, POSTED))
        for name, spec in model_admin.pages.items():
            url = model_admin.url(name, row.pk) if spec.on_object else model_admin.url(name)
            assert spec.permission == "view" or viewer.get(url).status_code == 403, url
        for response in run_actions(viewer, model_admin, row):
            assert "Content-Disposition" not in response
        assert stored(theirs.merchant) == before, model_admin


def test_a_superuser_with_several_shops_opens_every_page(merchant, theirs):
    """Also the control of the walks above: the same pages do show the mark to someone who may see it."""
    superuser, marked = signed_in(None), set()
    for model_admin in admins():
        for url in addresses(model_admin, theirs[model_admin.model]):
            response = superuser.get(url)
            if response.get("Location", "").startswith("/admin/shops/"):
                response = superuser.get(url, {"_shop": "other"})
            assert response.status_code in (200, 302, 403, 405), url
            if MARK in text_of(response):
                marked.add(model_admin)
    assert {each.opts.label for each in set(admins()) - marked} == {"compliance.PlatformWord"}


def test_widgets_and_filters_on_merchants_and_staff_are_confined(merchant, theirs):

    class Careless(ScopedAdmin):
        list_filter = ["user", "merchant"]
        raw_id_fields = ["user"]

    request, model_admin = RequestFactory().get("/"), Careless(ImportJob, admin.site)
    request.user = signed_in(merchant).user
    with working_in(request, merchant):
        form = model_admin.get_form(request)({"user": theirs[User].pk})
        assert "merchant" not in form.fields and "user" in form.errors and MARK not in str(form)
        assert MARK not in str(
            [spec.lookup_choices for spec in model_admin.get_changelist_instance(request).filter_specs]
        )


def test_a_superuser_deletes_a_shop_with_all_that_it_holds(merchant, theirs):
    superuser, url = signed_in(None), f"/admin/voiceshop/merchant/{theirs.merchant.pk}/remove/"
    assert superuser.post(url, {"confirmed": 1, "slug": "shop-zh"}).status_code == 200
    assert superuser.post(url, POSTED).status_code == 302
    with every_merchant():
        assert list(Merchant.objects.all()) == [merchant] and not stored(theirs.merchant)
