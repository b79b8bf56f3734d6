"""Orders and tracking numbers in, and the courier sheet out."""

import base64
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.importing.jobs import problem_rows
from orders.importing import courier, saving, tracking
from orders.importing.drafts import Outcome
from orders.models import Order
from voiceshop.accounts import audit
from voiceshop.accounts.admin import ScopedAdmin, UploadForm, download, page, shop_of, staff_of
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.models import Merchant

SHOWN_PROBLEMS = 50


class OrderFilesAdmin(ScopedAdmin):
    def _import(
        self, request: HttpRequest, title: StrOrPromise, text: StrOrPromise, service: Callable[..., Outcome]
    ) -> HttpResponseBase:
        def run(file: Any) -> HttpResponseBase:
            outcome = service(shop_of(request), file, staff_of(request))
            problems = [asdict(problem) for problem in outcome.problems]
            # Nothing of the file is stored, so its problems travel in the page.
            sheet = base64.b64encode(tables.write_csv(problem_rows(problems))).decode()
            context = {"outcome": outcome, "problems": problems[:SHOWN_PROBLEMS], "sheet": sheet}
            return self.show(request, "admin/imports/orders.html", title, **context)

        return self.ask(request, title, run, UploadForm, text=text, submit=_("Import"))

    def _sheet(self, request: HttpRequest, shop: Merchant, orders: QuerySet[Order]) -> HttpResponseBase:
        rows = list(courier.courier_sheet(shop, orders))
        audit.record(shop, staff_of(request), "orders.exported", orders=len(rows) - 1)
        return download("courier-sheet", rows, "xlsx")

    @page(_("Import orders"), "upload")
    def import_orders(self, request: HttpRequest) -> HttpResponseBase:
        text = _("Shopify's order export, or a table with a row for each line. Importing again updates the orders.")
        return self._import(request, _("Import orders"), text, saving.import_orders)

    @page(_("Courier sheet"), "download")
    def courier_sheet(self, request: HttpRequest) -> HttpResponseBase:
        return self._sheet(request, shop_of(request), Order.objects.all())

    @page(_("Import tracking"), "local_shipping")
    def import_tracking(self, request: HttpRequest) -> HttpResponseBase:
        text = _("The courier sheet with its tracking numbers filled in, or any table of order and tracking numbers.")
        return self._import(request, _("Import tracking"), text, tracking.import_tracking)

    @admin.action(description=_("Courier sheet"))
    def selected_sheet(self, request: HttpRequest, queryset: QuerySet[Order]) -> HttpResponseBase:
        shops = Merchant.objects.filter(pk__in=queryset.values("merchant"))[:2]
        if len(shops) != 1:
            raise Invalid("several_shops", str(_("Select orders of one shop.")))
        return self._sheet(request, shops[0], queryset)
