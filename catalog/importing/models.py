"""Imports that merchants start or schedule, and what is remembered between them."""

from uuid import uuid4

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from voiceshop.models import MerchantOwned, User
from voiceshop.models.fields import EncryptedText


def upload_path(job: "ImportJob", name: str) -> str:
    return f"imports/{uuid4().hex}"


class ImportJob(MerchantOwned):
    """The upload is deleted when the job ends, since it may hold cost prices."""

    class State(models.TextChoices):
        PREVIEW = "preview", _("Waiting for you")
        QUEUED = "queued", _("Importing")
        DONE = "done", _("Imported")
        FAILED = "failed", _("Not imported")

    name = models.CharField(_("file"), max_length=200)
    file = models.FileField(upload_to=upload_path, blank=True, editable=False)
    columns = models.JSONField(null=True, editable=False)  # each column's target, once confirmed
    language = models.CharField(max_length=10, editable=False)  # of the problems
    state = models.CharField(_("state"), max_length=10, choices=State, default=State.PREVIEW)
    attempts = models.PositiveSmallIntegerField(default=0, editable=False)
    message = models.TextField(_("message"), blank=True)
    counts = models.JSONField(default=dict, editable=False)
    problems = models.JSONField(default=list, editable=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("started by"))
    created_at = models.DateTimeField(_("uploaded"), auto_now_add=True)

    class Meta:
        verbose_name = _("product import")
        verbose_name_plural = _("product imports")

    def __str__(self) -> str:
        return self.name


class ColumnMapping(MerchantOwned):
    """How a merchant mapped the columns of files with one set of headers."""

    headers_digest = models.CharField(max_length=32)
    targets = models.JSONField()  # header -> target

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["merchant", "headers_digest"], name="one_mapping_per_headers")]


class Feed(MerchantOwned):
    name = models.CharField(_("name"), max_length=100)
    url = EncryptedText(_("address"), max_length=2000)  # it often holds a key
    every_minutes = models.PositiveIntegerField(
        _("minutes between imports"), default=60, validators=[MinValueValidator(5), MaxValueValidator(7 * 24 * 60)]
    )
    active = models.BooleanField(_("active"), default=True)
    checked_at = models.DateTimeField(_("last tried"), null=True, editable=False)
    imported_at = models.DateTimeField(_("last imported"), null=True, editable=False)
    variants = models.PositiveIntegerField(_("variants"), default=0, editable=False)  # at the last import
    error = models.TextField(_("last error"), blank=True, editable=False)
    problems = models.JSONField(default=list, editable=False)

    class Meta:
        verbose_name = _("product feed")
        verbose_name_plural = _("product feeds")

    def __str__(self) -> str:
        return self.name


class DemoPart(MerchantOwned):
    """An app's demo data has been loaded into this shop, and is never loaded again."""

    app = models.CharField(max_length=100)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["merchant", "app"], name="one_demo_part_per_app")]
