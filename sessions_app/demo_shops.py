"""Makes the demo shops from the parts that the apps bring.

An app with a `demo` module adds its part in `load(shop)`, which runs once for each shop, inside its scope and a
transaction. The module's `SHOPS` (slug -> language and name) says which shops, when they are not the usual two.
"""

from collections.abc import Collection
from importlib import import_module

from django.apps import apps
from django.db import transaction
from django.utils.module_loading import module_has_submodule

from catalog.importing.models import DemoPart
from voiceshop.accounts.merchants import create_merchant
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.language import Language

SHOPS: dict[str, tuple[Language, str]] = {"demo-zh": ("zh", "好物小铺"), "demo-en": ("en", "Good Things Store")}


def load_demo(only: Collection[str] = ()) -> list[str]:
    """The slugs of the shops that gained something."""
    loaded = []
    for app in apps.get_app_configs():
        if not module_has_submodule(app.module, "demo"):
            continue
        part = import_module(f"{app.name}.demo")
        for slug, (language, name) in getattr(part, "SHOPS", SHOPS).items():
            if only and slug not in only:
                continue
            with transaction.atomic():
                shop, is_new = create_merchant(slug, language, name=name)
                if is_new:
                    shop.is_demo = True
                    shop.save()
                with merchant_scope(shop):
                    # A real shop that happens to have the slug is left alone.
                    if shop.is_demo and DemoPart.objects.get_or_create(merchant=shop, app=app.label)[1]:
                        part.load(shop)
                        loaded.append(slug)
    return list(dict.fromkeys(loaded))
