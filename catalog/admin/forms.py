"""Forms for products and variants, which imports and checkouts change while the form is open."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from catalog.importing.formats.fields import MAX_IMAGES, is_address
from voiceshop.accounts.admin import ScopedForm
from voiceshop.core.tables import tidy


class PairsField(forms.CharField):
    """A JSON object of texts, written as one `name: value` to a line."""

    def __init__(self, rows: int, **kwargs: Any) -> None:
        super().__init__(required=False, max_length=50_000, widget=forms.Textarea({"rows": rows}), **kwargs)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return "\n".join(f"{name}: {' '.join(str(text).split())}" for name, text in value.items())

    def clean(self, value: Any) -> dict[str, str]:
        lines = [
            re.split("[:：]", line, maxsplit=1) for line in tidy(super().clean(value)).splitlines() if line.strip()
        ]
        if not all(len(parts) == 2 and parts[0].strip() and parts[1].strip() for parts in lines):
            raise ValidationError(_("Write one to a line, like this: Colour: Black"))
        return {name.strip(): text.strip() for name, text in lines}

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class PicturesField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 2}), **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        addresses: list[str] = super().clean(value).split()
        if len(addresses) > MAX_IMAGES or not all(map(is_address, addresses)):
            raise ValidationError(_("Give up to %d web addresses, one to a line.") % MAX_IMAGES)
        return addresses

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class ChangesOnlyForm(ScopedForm):
    """A field has changed when it differs from what the form showed, not from what the database holds by now."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            shown = self.add_initial_prefix(name)
            field.show_hidden_initial = not self.is_bound or shown in self.data or f"{shown}_0" in self.data

    def save_changes(self, *always: str) -> Model:
        row: Model = self.instance
        changed = [field.name for field in row._meta.fields if field.name in self.changed_data]
        row.save(update_fields=None if row._state.adding else changed and [*changed, *always])
        return row


class ProductForm(ChangesOnlyForm):
    images = PicturesField(label=_("Pictures"), help_text=_("One address to a line. The first is shown on the card."))
    attributes = PairsField(4, label=_("Attributes"), help_text=_("One to a line, like this: Material: Cotton"))


class VariantForm(ChangesOnlyForm):
    options = PairsField(2, label=_("Options"))

    def clean_image_url(self) -> str:
        address: str = self.cleaned_data["image_url"]
        if address and not is_address(address):
            raise ValidationError(_("Give a full address that starts with https:// or http://."))
        return address
