"""A shop's policies and answers to common questions."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from pgvector.django import VectorField

from catalog.models.words import Cached
from voiceshop.models import MerchantOwned

MAX_TITLE_LENGTH = 300
MAX_ARTICLE_LENGTH = 100_000


class Article(Cached):
    """Found by its words as soon as it is saved; `catalog.articles.index_articles` adds the vectors."""

    title = models.CharField(_("title or question"), max_length=MAX_TITLE_LENGTH)
    body = models.TextField(_("text"), max_length=MAX_ARTICLE_LENGTH, help_text=_("Markdown. Headings split it up."))
    published = models.BooleanField(_("published"), default=True)
    source = models.CharField(_("source"), max_length=300, blank=True, editable=False)  # what an import knows it by
    updated_at = models.DateTimeField(_("changed"), auto_now=True)

    class Meta:
        verbose_name = _("article")
        verbose_name_plural = _("articles")
        constraints = [
            models.UniqueConstraint(
                fields=["merchant", "source"], condition=~models.Q(source=""), name="one_article_per_source"
            )
        ]

    def __str__(self) -> str:
        return self.title


class Passage(MerchantOwned):
    """The vector of one piece of an article, known by the digest of its text."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="passages")
    digest = models.BigIntegerField()
    model = models.CharField(max_length=200)
    vector = VectorField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["article", "digest", "model"], name="one_vector_per_passage")]
