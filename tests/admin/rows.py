"""One row of any model, with a mark in each of its texts, so that a new admin is walked without new fixtures."""

from datetime import timedelta
from itertools import count

from django.apps import apps
from django.db import connection, models
from django.utils import timezone

from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant

_ticks = count()
FIXED = {"currency": "CNY", "time_zone": "UTC", "last_login": None, "closed_at": None, "memory.Memory.kind": "episode"}


class Rows(dict):
    """`Rows(merchant, mark)[Model]`"""

    def __init__(self, merchant, mark):
        super().__init__({Merchant: merchant})
        self.merchant, self.mark = merchant, mark

    def __missing__(self, model):
        if model._meta.proxy:
            return model._base_manager.get(pk=self[model._meta.concrete_model].pk)
        fields = [field for field in model._meta.fields if not field.has_default() and not field.auto_created]
        with merchant_scope(self.merchant):
            self[model] = model._base_manager.create(**{field.name: self._value(field) for field in fields})
        return self[model]

    def _value(self, field):
        for name in (str(field), field.name):
            if name in FIXED:
                return FIXED[name]
        if field.is_relation:
            return self[field.related_model] if not field.null or field.editable else None
        if field.choices:
            return field.choices[0][0]
        if isinstance(field, models.CharField | models.TextField):
            shared = not hasattr(field.model, "merchant")
            return ("shared" + str(next(_ticks)) if shared else self.mark)[: field.max_length]
        if isinstance(field, models.DateField):
            return timezone.now() + timedelta(days=1, seconds=next(_ticks))
        if isinstance(field, models.IntegerField | models.DecimalField):
            return 1
        return None if field.null else "" if isinstance(field, models.FileField) else {}


def stored(merchant):
    """Everything that the database holds for a merchant."""
    tables = {model._meta.db_table for model in apps.get_models() if hasattr(model, "merchant_id")}
    selects = [f"SELECT '{table}', t::text FROM {table} t WHERE merchant_id = %(id)s" for table in tables]
    selects.append("SELECT 'merchant', t::text FROM voiceshop_merchant t WHERE id = %(id)s")
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(selects), {"id": merchant.pk})
        return set(cursor.fetchall())
