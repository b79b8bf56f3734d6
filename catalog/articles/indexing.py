"""Gives the passages of articles their vectors."""

from django.db import transaction

from catalog.articles.chunks import chunks
from catalog.models import Article, Passage
from catalog.models.words import revise_shop
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import jobs
from voiceshop.engines import embedding
from voiceshop.models import Merchant


def index_articles(merchant: Merchant) -> None:
    """Call it after changing articles: words work at once, and vectors follow in the background."""
    revise_shop(merchant)
    jobs.enqueue("catalog.tasks.embed_articles", merchant.pk)


def embed_articles(merchant: Merchant) -> None:
    """Embeds what is new or changed, and drops the vectors of old text and of other models."""
    changed = False
    with merchant_scope(merchant):
        stored: dict[int, set[tuple[int, str]]] = {}
        for article_id, digest, model in Passage.objects.values_list("article_id", "digest", "model"):
            stored.setdefault(article_id, set()).add((digest, model))
        for article in Article.objects.filter(published=True):
            changed |= _embed(article, stored.get(article.pk, set()))
        if changed:
            revise_shop(merchant)


def _embed(article: Article, stored: set[tuple[int, str]]) -> bool:
    embedder = embedding.embedder()
    texts = {digest: gist for chunk in chunks(article) for digest, gist in zip(chunk.digests, chunk.gists, strict=True)}
    if stored == {(digest, embedder.name) for digest in texts}:
        return False
    missing = [digest for digest in texts if (digest, embedder.name) not in stored]
    vectors = list(embedder.documents([texts[digest] for digest in missing])) if missing else []
    with transaction.atomic():
        if not Article.objects.select_for_update().filter(pk=article.pk, updated_at=article.updated_at).exists():
            return False
        Passage.objects.filter(article=article).exclude(model=embedder.name, digest__in=list(texts)).delete()
        Passage.objects.bulk_create(
            (
                Passage(merchant_id=article.merchant_id, article=article, digest=d, model=embedder.name, vector=vector)
                for d, vector in zip(missing, vectors, strict=True)
            ),
            ignore_conflicts=True,
        )
    return True
