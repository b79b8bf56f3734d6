"""Turns HTML in product copy into plain text."""

import html
import re

from selectolax.lexbor import LexborHTMLParser

from voiceshop.core.tables import tidy

MAX_HTML = 60_000  # the parser's time grows with the square of the nesting

_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|blockquote|section|article|pre"
_INLINE = "a|b|i|u|s|em|strong|span|font|img|meta|sup|sub|small|center|td|th|script|style|iframe|svg|html|body|o:p"
_TAG = re.compile(rf"</?(?:{_BLOCKS}|{_INLINE})(?:\s[^<>]*)?/?>|<!--", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_BLOCK_EDGE = re.compile(rf"(?=</?(?:{_BLOCKS})[\s/>])", re.IGNORECASE)
_CELL_END = re.compile(r"(?=</t[dh]>)", re.IGNORECASE)


def plain_text(text: str) -> str:
    """Text with no tags is left as it is, so that `<5 kg` and `R&D` survive."""
    if "<" in text and _TAG.search(text):
        tree = LexborHTMLParser(_CELL_END.sub(" ", _BLOCK_EDGE.sub("\n", text[:MAX_HTML])))
        tree.strip_tags(["script", "style", "iframe", "svg", "noscript", "template", "head"])
        lines = (" ".join(line.split()) for line in tidy(tree.text() or "").splitlines())
        return "\n".join(filter(None, lines))
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)) if "&" in text else text


def escaped(text: str) -> str:
    """Text that `plain_text` turns back into `text`."""
    return text if plain_text(text) == text else html.escape(text, quote=False)
