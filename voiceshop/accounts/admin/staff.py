"""A shop's staff and their roles."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import BaseUserCreationForm, SetPasswordForm
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _

from voiceshop.accounts.admin.base import ScopedAdmin
from voiceshop.accounts.admin.forms import PageForm, ScopedForm
from voiceshop.accounts.admin.menu import Menu
from voiceshop.accounts.admin.pages import page
from voiceshop.accounts.admin.shops import staff_of
from voiceshop.models import User

ROLES = _(
    "Owners do everything. Operators run the catalog, orders and service. Support answers shoppers and decides "
    "refunds. View only changes nothing."
)


class NewStaffForm(ScopedForm, BaseUserCreationForm[User]):
    pass


class PasswordForm(SetPasswordForm, PageForm):  # type: ignore[type-arg]
    pass


@admin.register(User)
class StaffAdmin(ScopedAdmin):
    menu = Menu("settings", "group", 50, _("Staff"))
    list_display = ["username", "first_name", "shown_role", "is_active", "last_login"]
    list_filter = ["role", "is_active"]
    search_fields = ["username", "first_name", "email"]
    ordering = ["username"]
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2", "role"], "description": ROLES})]
    fieldsets = [(None, {"fields": ["username", "first_name", "email", "role", "is_active"], "description": ROLES})]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        staff = super().get_queryset(request)
        return staff if staff_of(request).is_superuser else staff.filter(is_superuser=False)

    @admin.display(description=_("role"), ordering="role")
    def shown_role(self, user: User) -> str:
        return str(_("Superuser")) if user.is_superuser else user.get_role_display()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return not lookup.startswith("password") and super().lookup_allowed(lookup, value, request)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **kwargs | ({} if obj else {"form": NewStaffForm}))

    # Nobody can demote, switch off or delete themselves, so a shop always keeps an owner.
    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        return ["role", "is_active"] if obj == request.user else []

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: ScopedForm, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)

    @page(_("Set password"), "key")
    def password(self, request: HttpRequest, user: User) -> HttpResponseBase:
        def save(new_password1: str, new_password2: str) -> None:
            user.set_password(new_password1)
            user.save(update_fields=["password"])
            update_session_auth_hash(request, user)
            self.audit(request, user, "password_set")

        return self.ask(request, _("Set the password of %s") % user, save, partial(PasswordForm, user))
