"""A product file's way through the admin: upload, preview, progress and result."""

from dataclasses import asdict
from itertools import islice
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from unfold.decorators import display

from catalog.importing import jobs
from catalog.importing.admin import columns
from catalog.importing.models import ImportJob
from catalog.importing.saving import rehearse
from voiceshop.accounts.admin import Menu, ReadOnly, ScopedAdmin, UploadForm, download, page, shop_of, staff_of
from voiceshop.core import tables
from voiceshop.core.errors import Invalid

State = ImportJob.State

SHOWN_PRODUCTS = 8
SHOWN_PROBLEMS = 50
COLOURS = {State.PREVIEW: "warning", State.QUEUED: "info", State.DONE: "success", State.FAILED: "danger"}


@admin.register(ImportJob)
class ImportJobAdmin(ReadOnly, ScopedAdmin):
    menu = Menu("catalog", "upload_file", 30, _("Imports"))
    list_display = ["name", "shown_state", "variants", "user", "created_at"]
    list_select_related = ["user"]
    list_filter = ["state"]
    actions = ["delete_waiting"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ImportJob]:
        return super().get_queryset(request).defer("problems")

    @display(description=_("state"), label=COLOURS)
    def shown_state(self, job: ImportJob) -> tuple[str, str]:
        return job.state, job.get_state_display()

    @display(description=_("variants"))
    def variants(self, job: ImportJob) -> int | None:
        return job.counts.get("variants")  # type: ignore[no-any-return]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return redirect(self.url("review", object_id))

    @admin.action(description=_("Delete uploads that are not imported yet"))
    def delete_waiting(self, request: HttpRequest, queryset: QuerySet[ImportJob]) -> None:
        self.each(request, queryset.filter(state=State.PREVIEW), jobs.discard)

    @page(_("Upload a file"), "upload")
    def upload(self, request: HttpRequest) -> HttpResponseBase:
        def keep(file: UploadedFile) -> HttpResponseBase:
            job = jobs.upload(shop_of(request), file, file.name or "", staff_of(request))
            return redirect(self.url("review", job.pk))

        text = _(
            "A Shopify or WooCommerce export, a Google feed, or any CSV or Excel table with titles and prices, "
            "of up to %d MB. You will see a preview before anything changes."
        ) % (tables.MAX_FILE_BYTES // 2**20)
        return self.ask(request, _("Import products"), keep, UploadForm, text=text, submit=_("Preview"))

    @page(permission="view")
    def review(self, request: HttpRequest, job: ImportJob) -> HttpResponseBase:
        if job.state == State.PREVIEW:
            return self._preview(request, job)
        context = {"counts": job.counts, "problems": job.problems[:SHOWN_PROBLEMS], "percent": jobs.percent(job)}
        return self.show(request, "admin/imports/result.html", job.name, job=job, **context)

    def _preview(self, request: HttpRequest, job: ImportJob) -> HttpResponseBase:
        if not self.may(request, "change"):
            raise PermissionDenied  # the raw columns may hold cost prices
        targets = request.POST.getlist("target") if request.method == "POST" else None
        context: dict[str, Any] = {}
        try:
            preview = jobs.preview(job, targets)
        except Invalid as error:
            preview, context["refusal"] = jobs.preview(job), error.message
        if preview.refusal:
            context.setdefault("refusal", preview.refusal)
        if preview.drafts and not context:
            if "start" in request.POST:
                jobs.start(job, targets)
                return redirect(self.url("review", job.pk))
            context["products"] = list(islice(preview.drafts.products.values(), SHOWN_PRODUCTS))
            try:
                context["counts"] = rehearse(preview.drafts).counts()
            except Invalid as error:
                context["refusal"] = error.message
            context["problems"] = [asdict(problem) for problem in preview.drafts.problems[:SHOWN_PROBLEMS]]
        shown = columns.columns(preview.file)
        for column, target in zip(shown, targets or (), strict=False):
            column["target"] = target  # a refused choice stays on the form
        return self.show(
            request,
            "admin/imports/preview.html",
            job.name,
            format=columns.FORMATS[preview.file.layout.format],
            first_rows=None if preview.is_whole else jobs.PREVIEW_ROWS,
            columns=shown,
            choices=list(columns.choices(preview.file)),
            **context,
        )

    @page(permission="view")
    def progress(self, request: HttpRequest, job: ImportJob) -> HttpResponseBase:
        return JsonResponse({"percent": jobs.percent(job), "running": job.state == State.QUEUED})

    @page(permission="view")
    def problems(self, request: HttpRequest, job: ImportJob) -> HttpResponseBase:
        return download("problems", jobs.problem_rows(job.problems))
