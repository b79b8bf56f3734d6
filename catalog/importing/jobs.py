"""Takes an uploaded file from its preview to the catalog."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from itertools import islice
from pathlib import PurePath
from typing import IO, Any

from django.core.files.base import ContentFile
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from redis import RedisError

from catalog.importing import mappings
from catalog.importing.drafts import Drafts
from catalog.importing.formats import ProductFile, open_file, read_drafts
from catalog.importing.models import ImportJob
from catalog.importing.saving import save
from voiceshop.accounts.scope import every_merchant, merchant_scope
from voiceshop.core import jobs, redis, tables
from voiceshop.core.errors import Invalid, Refused
from voiceshop.models import Merchant, User

log = logging.getLogger(__name__)
State = ImportJob.State

PREVIEW_ROWS = 2000
MAX_ATTEMPTS = 3
MAX_OPEN_JOBS = 20
UNCONFIRMED_FOR = timedelta(days=1)
HISTORY_FOR = timedelta(days=90)
READING_SHARE = 0.25  # of the progress bar


@dataclass(frozen=True)
class Preview:
    file: ProductFile  # cut to its first rows
    is_whole: bool
    drafts: Drafts | None
    refusal: str


def upload(merchant: Merchant, file: IO[bytes], name: str, user: User | None = None) -> ImportJob:
    """Refuses what is not a table or a feed at all. Nothing is imported until `start`."""
    if ImportJob.objects.filter(merchant=merchant, state__in=[State.PREVIEW, State.QUEUED]).count() >= MAX_OPEN_JOBS:
        raise Refused("too_many_imports", _("Too many uploads are waiting. Import or delete some first."))
    data = tables.read_bytes(file)
    open_file(data)
    return ImportJob.objects.create(
        merchant=merchant,
        name=tables.tidy(PurePath(name).name)[:200],
        file=ContentFile(data, "upload"),
        language=translation.get_language() or "en",
        user=user,
    )


def _open(job: ImportJob, targets: Sequence[str] | None) -> ProductFile:
    try:
        with job.file.open("rb") as stored:
            file = open_file(stored)
    except (FileNotFoundError, ValueError) as error:
        raise Invalid("file_gone", _("The uploaded file is no longer there. Upload it again.")) from error
    with merchant_scope(job.merchant_id):
        return mappings.recall(file, previewed=True) if targets is None else file.remapped(targets)


def preview(job: ImportJob, targets: Sequence[str] | None = None) -> Preview:
    """What the first rows would become, with these column targets or else the remembered or recognised ones."""
    file = _open(job, targets)
    rows = list(islice(file.table.grid, PREVIEW_ROWS + 1))
    file = replace(file, table=replace(file.table, grid=rows[:PREVIEW_ROWS]))
    try:
        return Preview(file, len(rows) <= PREVIEW_ROWS, read_drafts(job.merchant, file), "")
    except Invalid as error:
        return Preview(file, len(rows) <= PREVIEW_ROWS, None, error.message)


def start(job: ImportJob, targets: Sequence[str] | None = None) -> None:
    """Repeating it changes nothing."""
    file = _open(job, targets)
    with transaction.atomic(), merchant_scope(job.merchant_id):
        if ImportJob.objects.filter(pk=job.pk, state=State.PREVIEW).update(
            state=State.QUEUED, columns=list(file.layout.targets)
        ):
            mappings.remember(job.merchant, file)
            jobs.enqueue("catalog.importing.tasks.run_import", job.pk)


def _unclaimed() -> QuerySet[ImportJob]:
    """A running job's row is locked by the import's own transaction, so a killed worker frees it by dying."""
    return ImportJob.objects.filter(state=State.QUEUED).select_for_update(skip_locked=True, no_key=True)


def run(job_id: int) -> None:
    with every_merchant():
        with transaction.atomic():
            if job := _unclaimed().filter(pk=job_id).first():
                ImportJob.objects.filter(pk=job_id).update(attempts=F("attempts") + 1)
        with transaction.atomic():
            if job and (job := _unclaimed().filter(pk=job_id).first()):
                with merchant_scope(job.merchant_id), translation.override(job.language):
                    _import(job)
                _drop_file(job)
                job.save()


def _import(job: ImportJob) -> None:
    problems: Any = []
    job.state = State.FAILED
    try:
        if job.attempts > MAX_ATTEMPTS:
            raise Invalid("interrupted", _("The import was interrupted again and again. Try a smaller file."))
        _report(job, 0.02)
        drafts = read_drafts(job.merchant, _open(job, job.columns))
        _report(job, READING_SHARE)
        outcome = save(
            job.merchant,
            drafts,
            job.user or "import",
            progress=lambda share: _report(job, READING_SHARE + share * (1 - READING_SHARE)),
        )
        job.state, job.counts, problems = State.DONE, outcome.counts(), outcome.problems
    except Invalid as error:
        job.message, problems = error.message, error.details.get("problems", [])
    except (OperationalError, InterfaceError):
        raise  # the database is away or picked this as a deadlock's victim; the sweep brings the job back
    except Exception:
        log.exception("An import failed")
        job.message = _("The import failed unexpectedly, and nothing was changed.")
    job.problems = [asdict(problem) for problem in problems]


def _drop_file(job: ImportJob) -> None:
    storage, name = job.file.storage, job.file.name
    job.file = ""
    if name:
        transaction.on_commit(lambda: storage.delete(name))


@transaction.atomic
def discard(job: ImportJob) -> None:
    _drop_file(job)
    job.delete()


def _report(job: ImportJob, share: float) -> None:
    # Not in the database, where nobody could see it before the import commits.
    with suppress(RedisError):
        redis.client().set(f"import:{job.pk}", round(share * 100), ex=3600)


def percent(job: ImportJob) -> int:
    if job.state != State.QUEUED:
        return 0 if job.state == State.PREVIEW else 100
    with suppress(RedisError):
        return int(redis.client().get(f"import:{job.pk}") or 0)
    return 0


def problem_rows(problems: Sequence[dict[str, Any]]) -> Iterator[list[object]]:
    yield [_("Row"), _("Column"), _("Value"), _("Problem"), _("Result")]
    for problem in problems:
        result = _("Left out") if problem["skipped"] else _("Note")
        yield [problem["row"] or "", problem["column"], problem["value"], problem["message"], result]


def sweep() -> None:
    """Queues again the jobs whose worker or message was lost, and clears away old ones."""
    now = timezone.now()
    with every_merchant(), transaction.atomic():
        for pk in _unclaimed().values_list("pk", flat=True):
            jobs.enqueue("catalog.importing.tasks.run_import", pk)
        for job in ImportJob.objects.filter(state=State.PREVIEW, created_at__lt=now - UNCONFIRMED_FOR):
            discard(job)
        ImportJob.objects.filter(state__in=[State.DONE, State.FAILED], created_at__lt=now - HISTORY_FOR).delete()
