"""Tables that staff download."""

from typing import Literal

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from voiceshop.core.tables.writing import Rows, write_csv, write_xlsx

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def download(name: str, rows: Rows, kind: Literal["csv", "xlsx"] = "csv") -> HttpResponse:
    body, content_type = (write_csv(rows), "text/csv; charset=utf-8") if kind == "csv" else (write_xlsx(rows), XLSX)
    disposition = content_disposition_header(True, f"{name}-{timezone.localdate()}.{kind}")
    return HttpResponse(body, content_type, headers={"Content-Disposition": disposition})
