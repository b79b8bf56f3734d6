"""The base of every admin, which keeps staff inside their own shop."""

from voiceshop.accounts.admin.base import ReadOnly, ScopedAdmin, ScopedInline
from voiceshop.accounts.admin.files import download
from voiceshop.accounts.admin.forms import PageForm, ScopedForm, UploadForm
from voiceshop.accounts.admin.menu import Menu
from voiceshop.accounts.admin.pages import page
from voiceshop.accounts.admin.shops import shop_of, staff_of

__all__ = [
    "Menu",
    "PageForm",
    "ReadOnly",
    "ScopedAdmin",
    "ScopedForm",
    "ScopedInline",
    "UploadForm",
    "download",
    "page",
    "shop_of",
    "staff_of",
]
