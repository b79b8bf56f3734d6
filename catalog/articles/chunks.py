"""Cuts an article's Markdown into plain passages that each stand alone."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from catalog.language.terms import digest
from catalog.models import Article

PASSAGE_BYTES = 480  # about 160 Chinese characters or 80 English words, which the embedding model reads whole

_HEADING = re.compile(r"#{1,6}\s+(.+)|\*\*([^*]+)\*\*[:：]?|(?:Q\d*|问)\s*[:：.]\s*(.+)")
_RULE = re.compile(r"[-=*_|:\s]{3,}|```.*")
_LEAD = re.compile(r"^(?:[>\s]*(?:[-*+]|\d{1,2}[.)])\s+|>\s*|(?:A\d*|答)\s*[:：]\s*)")
_LINK = re.compile(r"(!?)\[([^\[\]]{0,300})\]\([^()]{0,1000}\)")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,300}>|\*\*|__|`|(?<!\w)\*(?=\w)|(?<=\w)\*(?!\w)")
_SENTENCE_END = re.compile(r"(?<=[。！？；])|(?<=[a-z0-9)%]{2}[.!?])\s+(?=[A-Z0-9\"“$])")


@dataclass(frozen=True)
class Chunk:
    article_id: int
    title: str
    heading: str
    sentences: tuple[str, ...]

    @property
    def label(self) -> str:
        return f"{self.title} - {self.heading}" if self.heading else self.title

    @property
    def gists(self) -> tuple[str, ...]:
        """The texts that are embedded: the heading, which a question is often nearest to, and each sentence."""
        return self.heading or self.title, *(f"{self.heading or self.title}: {said}" for said in self.sentences)

    @property
    def digests(self) -> tuple[int, ...]:
        return tuple(map(digest, self.gists))


def joined(sentences: tuple[str, ...]) -> str:
    """Sentences as one text. A list item that has no full stop gets one."""
    ended = (
        s if s[-1] in "。！？；：.!?;:" else s + ("." if s[-1].isascii() and s.isascii() else "。") for s in sentences
    )
    return "".join(s + " " * s[-1].isascii() for s in ended).strip()


def plain(line: str) -> str:
    line = _LINK.sub(lambda link: "" if link[1] else link[2], _LEAD.sub("", line))
    return " ".join(html.unescape(_MARKUP.sub("", line)).split())


def _blocks(body: str) -> Iterator[tuple[str, str]]:
    """Each paragraph, list item and table row, with the heading above it."""
    heading, paragraph = "", ""
    columns: list[str] = []
    for line in [*map(str.strip, body.splitlines()), ""]:
        titled, row, rule = _HEADING.fullmatch(line), line.startswith("|"), _RULE.fullmatch(line)
        if paragraph and (not line or titled or row or rule or _LEAD.match(line)):
            yield heading, paragraph
            paragraph = ""
        if titled:
            heading = plain(titled[titled.lastindex or 0]).strip("# ")
        elif row and not rule:
            cells = [plain(cell) for cell in line.strip("|").split("|")]
            if columns:
                yield heading, ", ".join(f"{name} {cell}".strip() for name, cell in zip(columns, cells, strict=False))
            columns = columns or cells
        elif not rule:
            columns = []
            paragraph = (paragraph + " " * paragraph[-1:].isascii() + plain(line)).strip()


def _sentences(block: str) -> Iterator[str]:
    for sentence in filter(None, map(str.strip, _SENTENCE_END.split(block))):
        yield from filter(None, map(str.strip, re.findall(r".{1,400}(?:[\s，,]|$)|.{400}", sentence)))


def chunks(article: Article) -> list[Chunk]:
    found: list[tuple[str, list[str]]] = []
    size = 0
    for heading, block in _blocks(article.body):
        for sentence in _sentences(block):
            length = len(sentence.encode())
            if not found or found[-1][0] != heading or size + length > PASSAGE_BYTES:
                found.append((heading, []))
                size = 0
            found[-1][1].append(sentence)
            size += length
    title = article.title
    return [Chunk(article.pk, title, "" if heading == title else heading, tuple(said)) for heading, said in found]
