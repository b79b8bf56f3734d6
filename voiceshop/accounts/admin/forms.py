"""Forms that know their shop, and show a service's refusal as their own error."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext, gettext_lazy
from unfold import widgets

from voiceshop.core.errors import ShopError
from voiceshop.models import Merchant

STYLED: dict[type[forms.Widget], type[forms.Widget]] = {
    forms.TextInput: widgets.UnfoldAdminTextInputWidget,
    forms.URLInput: widgets.UnfoldAdminURLInputWidget,
    forms.EmailInput: widgets.UnfoldAdminEmailInputWidget,
    forms.NumberInput: widgets.UnfoldAdminDecimalFieldWidget,
    forms.PasswordInput: widgets.UnfoldAdminPasswordWidget,
    forms.Textarea: widgets.UnfoldAdminTextareaWidget,
    forms.Select: widgets.UnfoldAdminSelectWidget,
    forms.CheckboxInput: widgets.UnfoldBooleanWidget,
    forms.ClearableFileInput: widgets.UnfoldAdminFileFieldWidget,
}


def explain(error: ShopError) -> str:
    return gettext(error.message)


def restyle(form: forms.BaseForm) -> None:
    """Gives Django's plain widgets the admin's look."""
    for field in form.fields.values():
        if styled := STYLED.get(type(field.widget)):
            plain, field.widget = field.widget, styled(attrs=field.widget.attrs)
            field.widget.is_required = plain.is_required
            if isinstance(plain, forms.Select) and isinstance(field.widget, forms.Select):
                field.widget.choices = plain.choices


class PageForm(forms.Form):
    """A form on an extra page."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        restyle(self)


class UploadForm(PageForm):
    file = forms.FileField(label=gettext_lazy("File"))


class ScopedForm(forms.ModelForm[Any]):
    """The merchant is never a field, yet counts in unique constraints. Subclasses need no `Meta`."""

    shop: ClassVar[Merchant | None] = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.shop and self.instance._state.adding and hasattr(self.instance, "merchant_id"):
            self.instance.merchant = self.shop
        restyle(self)

    def _get_validation_exclusions(self) -> set[str]:
        excluded: set[str] = super()._get_validation_exclusions()  # type: ignore[misc]
        return excluded - {"merchant"}

    def _clean_form(self) -> None:
        try:
            super()._clean_form()  # type: ignore[misc]
        except ShopError as error:
            self.add_error(None, explain(error))
