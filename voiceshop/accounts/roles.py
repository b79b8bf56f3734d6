"""What each role may do in the admin."""

from functools import cache

from django.apps import apps
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import AnonymousUser
from django.db.models import Model

from voiceshop.models import Role, User

# An entry is an app, or one model as app.model.
SHOP = {"catalog", "importing", "compliance", "orders", "flights"}
SERVICE = {"aftersales", "sessions_app", "handoff", "memory", "voiceshop.customer"}
# These hold secrets, so other roles do not even see them.
OWNERS_ONLY = {"voiceshop.user", "voiceshop.apitoken", "voiceshop.staffchannel", "orders.webhook"}
OWNERS_CHANGE = {"orders.shoprules", "orders.webhookdelivery"}  # where money and customers' data go
VISIBLE = SHOP | SERVICE | OWNERS_ONLY | {"voiceshop.merchant", "voiceshop.auditentry"}
CHANGES = {Role.OWNER: VISIBLE, Role.OPERATOR: SHOP | SERVICE, Role.SUPPORT: SERVICE, Role.VIEWER: set()}
NEVER = {"voiceshop.add_merchant", "voiceshop.delete_merchant"} | {
    f"compliance.{verb}_platformword" for verb in ("add", "change", "delete")
}


@cache
def permissions(role: Role) -> frozenset[str]:
    granted = set()
    for model in apps.get_models():
        names = {model._meta.app_label, model._meta.label_lower}
        if not names & VISIBLE or (names & OWNERS_ONLY and role != Role.OWNER):
            continue
        changes = names & CHANGES[role] and (role == Role.OWNER or not names & OWNERS_CHANGE)
        verbs = ("view", "add", "change", "delete") if changes else ("view",)
        granted |= {f"{model._meta.app_label}.{verb}_{model._meta.model_name}" for verb in verbs}
    return frozenset(granted - NEVER)


class RoleBackend(ModelBackend):
    """Permissions come from the role alone, so that staff cannot be granted their way out of a merchant."""

    def get_all_permissions(self, user_obj: User | AnonymousUser, obj: Model | None = None) -> set[str]:
        if not isinstance(user_obj, User) or not user_obj.is_active or not user_obj.merchant_id:
            return set()
        return set(permissions(Role(user_obj.role)))
