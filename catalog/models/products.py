"""A product: the words and pictures that its variants share."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from catalog.names import short_name
from voiceshop.models import MerchantOwned

CATEGORY_SEPARATOR = " > "


class Curation(models.TextChoices):
    NORMAL = "", _("Normal")
    PIN = "pin", _("Pinned")
    BOOST = "boost", _("Boosted")
    HIDE = "hide", _("Hidden")


class IndexState(models.TextChoices):
    MISSING = "missing", _("Not indexed")
    WORDS = "words", _("Found by words")
    READY = "ready", _("Found by words and meaning")


class Product(MerchantOwned):
    """After changing a product or its variants, other than price and stock, call `catalog.index.index_products`."""

    title = models.CharField(_("title"), max_length=500)
    short_name = models.CharField(
        _("spoken name"),
        max_length=60,
        blank=True,
        db_default="",
        default="",
        help_text=_("Empty to shorten the title automatically."),
    )
    category = models.CharField(_("category"), max_length=300, blank=True, help_text=_("A path: Sport > Shoes"))
    brand = models.CharField(_("brand"), max_length=100, blank=True)
    description = models.TextField(_("description"), blank=True)
    images = models.JSONField(_("images"), default=list, blank=True)  # addresses; the first is shown on the card
    attributes = models.JSONField(_("attributes"), default=dict, blank=True)  # name -> text
    published = models.BooleanField(_("published"), default=True)
    curation = models.CharField(_("curation"), max_length=5, choices=Curation, blank=True, db_default="", default="")

    handle = models.CharField(_("handle"), max_length=255, blank=True)  # what an import knows the product by
    source = models.CharField(_("source"), max_length=40, blank=True)  # the format or feed that it came from
    external_id = models.CharField(_("ID in the merchant's store"), max_length=100, blank=True)
    url = models.URLField(_("page in the merchant's store"), max_length=1000, blank=True)

    flags = models.JSONField(_("compliance flags"), default=list, blank=True, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    updated_at = models.DateTimeField(_("changed"), auto_now=True)

    class Meta:
        verbose_name = _("product")
        verbose_name_plural = _("products")
        constraints = [
            models.UniqueConstraint(
                fields=["merchant", "handle"], condition=~models.Q(handle=""), name="one_product_per_handle"
            )
        ]
        indexes = [models.Index(fields=["merchant"], condition=~models.Q(curation=""), name="curated_products")]

    def __str__(self) -> str:
        return self.title

    @property
    def spoken_name(self) -> str:
        return self.short_name or short_name(self.title, self.brand, self.category)

    @property
    def category_path(self) -> list[str]:
        return category_path(self.category)

    @property
    def on_sale(self) -> bool:
        """Whether shoppers may be offered it."""
        return self.published and self.curation != Curation.HIDE

    @property
    def index_state(self) -> IndexState:
        """In lists, use `select_related("entry")`."""
        if not hasattr(self, "entry"):
            return IndexState.MISSING
        return IndexState.READY if self.entry.embedded_by else IndexState.WORDS


def category_path(category: str) -> list[str]:
    return [part.strip() for part in category.split(">") if part.strip()]
