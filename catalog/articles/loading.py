"""Imports articles from Markdown files, or from a table of questions and answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from catalog.articles.chunks import plain
from catalog.articles.indexing import index_articles
from catalog.language import lists
from catalog.models import Article
from catalog.models.articles import MAX_ARTICLE_LENGTH, MAX_TITLE_LENGTH
from voiceshop.accounts import audit
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.core.language import LANGUAGES
from voiceshop.core.tables.delimited import find_encoding
from voiceshop.models import Merchant

MAX_ARTICLES = 2000  # in one import
MARKDOWN = (".md", ".markdown", ".txt")
TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")

_FRONT_MATTER = re.compile(r"\A---\n((?:.*:.*\n|[ \t-].*\n|\n){1,50}?)---(?:\n|\Z)")
_FRONT_TITLE = re.compile(r"^title:[ \t]*(.+)$", re.MULTILINE | re.IGNORECASE)
_TITLE = re.compile(r"\A(?:#(?!#)[ \t]*(.+)|(.+)\n={3,}[ \t]*)(?:\n|\Z)")


@dataclass(frozen=True)
class Draft:
    source: str  # importing the same source again replaces the article
    title: str
    body: str


def _checked(draft: Draft, where: str) -> Draft:
    if not draft.title or not draft.body:
        raise Invalid("incomplete_article", _("%s: an article needs both a title and a text.") % where)
    if len(draft.title) > MAX_TITLE_LENGTH or len(draft.body) > MAX_ARTICLE_LENGTH:
        message = _("%(where)s: a title may have %(title)d characters, and a text %(body)d.")
        limits = {"where": where, "title": MAX_TITLE_LENGTH, "body": MAX_ARTICLE_LENGTH}
        raise Invalid("article_too_long", message % limits)
    return draft


def _from_markdown(name: str, data: bytes) -> Draft:
    text = tables.tidy(data.decode(find_encoding(data)))
    title = ""
    if front := _FRONT_MATTER.match(text):
        named = _FRONT_TITLE.search(front[1])
        title, text = named[1].strip("\"' ") if named else "", text[front.end() :].strip()
    if heading := _TITLE.match(text):
        title, text = title or plain(heading[1] or heading[2]).strip("# "), text[heading.end() :].strip()
    title = title or re.sub("[-_]+", " ", Path(name).stem).strip()
    return _checked(Draft(name[-MAX_TITLE_LENGTH:], title, text), name)


def _from_table(name: str, data: bytes) -> list[Draft]:
    fields = ("question", "answer")
    aliases = {
        field: [field, *(word for lang in LANGUAGES for word in sorted(lists.words(f"{field}_headers", lang)))]
        for field in fields
    }
    table = tables.read_table(data, aliases, required=fields)
    if table.other_sheets:
        message = _("Several sheets hold questions (also %s). Save each as its own file.")
        raise Invalid("several_sheets", message % ", ".join(table.other_sheets))
    drafts: dict[str, Draft] = {}
    for row in table:
        where = _("%(file)s, row %(row)d") % {"file": name, "row": row.number}
        try:
            question, answer = " ".join(row["question"].split()), row["answer"]
        except tables.CellError as error:
            raise Invalid("bad_row", f"{where}: {error.problem.message}") from None
        draft = _checked(Draft(question, question, answer), where)
        if drafts.setdefault(question, draft) != draft:
            raise Invalid("repeated_question", _("%s: this question already has another answer.") % where)
        _check_count(len(drafts))
    return list(drafts.values())


def _check_count(count: int) -> None:
    if count > MAX_ARTICLES:
        raise Invalid("too_many_articles", _("One import may hold %d articles.") % MAX_ARTICLES)


def read_file(name: str, data: bytes) -> list[Draft]:
    """For an upload. The name says whether it is Markdown."""
    name = tables.tidy(name)
    return [_from_markdown(name, data)] if name.lower().endswith(MARKDOWN) else _from_table(name, data)


def _read_path(path: Path) -> Iterator[Draft]:
    if not path.is_dir():
        yield from read_file(path.name, tables.read_bytes(path))
        return
    files = [
        file.relative_to(path)
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in MARKDOWN + TABLES and file.is_file()
    ]
    _check_count(len(files))
    for file in files:
        if not any(part.startswith((".", "~$")) for part in file.parts):
            yield from read_file(file.as_posix(), tables.read_bytes(path / file))


@transaction.atomic
def save_articles(merchant: Merchant, drafts: Sequence[Draft], actor: audit.Actor) -> int:
    """Adds or replaces the articles, and leaves all others alone. Returns how many there were."""
    latest = {draft.source: draft for draft in drafts}
    _check_count(len(latest))
    if not latest:
        raise Invalid("no_articles", _("There are no articles here. Give Markdown files or a question,answer table."))
    with merchant_scope(merchant):
        index_articles(merchant)  # first: it locks the merchant's row, so that two imports take turns
        known = {article.source: article for article in Article.objects.filter(source__in=list(latest))}
        for source, draft in latest.items():
            article = known.get(source) or Article(merchant=merchant, source=source)
            if (article.title, article.body) != (draft.title, draft.body):
                article.title, article.body, article.merchant = draft.title, draft.body, merchant
                article.save()
        audit.record(merchant, actor, "articles.import", count=len(latest))
    return len(latest)


def import_articles(merchant: Merchant, path: Path | str, actor: audit.Actor = "import") -> int:
    """From a file or a folder. A refused file changes nothing."""
    return save_articles(merchant, list(_read_path(Path(path))), actor)
