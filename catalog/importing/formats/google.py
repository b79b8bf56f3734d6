"""Turns a Google Merchant feed in RSS or Atom into a table, and sorts out what tells its variants apart."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from django.utils.translation import gettext as _

from catalog.importing.formats import flat
from catalog.importing.formats.fields import FieldReader, merge
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import Table, limits, tidy
from voiceshop.core.tables.delimited import find_encoding

MAX_DEPTH = 16
FIELDS = (
    *("id", "item_group_id", "title", "description", "link", "image_link", "additional_image_link", "price"),
    *("sale_price", "sale_price_effective_date", "availability", "quantity", "brand", "gtin", "product_type"),
    *("google_product_category", "color", "size", "material", "pattern", "gender", "age_group", "condition"),
)
_SAME_AS = {"summary": "description", "content": "description"}
_XML = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s]*<(\?xml|rss|feed|!--)")


def is_xml(data: bytes) -> bool:
    return bool(_XML.match(data[:400].replace(b"\0", b"")))


def read_xml(data: bytes) -> Table:
    """Rows are numbered by item."""
    rows: list[tuple[int, list[str]]] = []
    try:
        for number, item in enumerate(_items(data), 1):
            if number > limits.MAX_ROWS:
                raise limits.too_many_rows()
            limits.check_row(number, cells := _cells(item))
            rows.append((number, cells))
    except (ParseError, DefusedXmlException) as error:
        raise Invalid("bad_xml", _("The feed is not well-formed XML: %s.") % error) from error
    if not rows:
        raise Invalid("no_products", _("The feed has no items."))
    return Table(FIELDS, {}, rows)


def _local(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _items(data: bytes) -> Iterator[Element]:
    text = io.TextIOWrapper(io.BytesIO(data.lstrip(b" \r\n")), find_encoding(data))
    path: list[Element] = []
    for event, element in ElementTree.iterparse(text, ("start", "end")):
        if event == "start":
            path.append(element)
            if len(path) > MAX_DEPTH:
                raise Invalid("too_deep", _("The feed is nested more than %d deep.") % MAX_DEPTH)
            continue
        path.pop()
        if _local(element) in ("item", "entry"):
            yield element
        if path and not any(_local(outer) in ("item", "entry") for outer in path):
            path[-1].clear()


def _cells(item: Element) -> list[str]:
    found: dict[str, str] = {}
    # Google's own elements win over those of RSS or Atom with the same name.
    for child in sorted(item, key=lambda child: "base.google.com" not in child.tag):
        name = _SAME_AS.get(_local(child), _local(child))
        text = tidy(" ".join(child.itertext())) or tidy(child.get("href", ""))
        if name == "additional_image_link" and name in found:
            found[name] += f"\n{text}"
        elif not found.get(name):
            found[name] = text
    return [found.get(name, "") for name in FIELDS]


def read(reader: FieldReader) -> None:
    """A feed does not say which details are choices: colour and size are, and whatever else differs in a group."""
    details, reader.attribute_columns = reader.attribute_columns, {}
    reader.option_columns |= details
    flat.read(reader)
    for product in reader.drafts.products.values():
        for name in details:
            texts = {variant.fields["options"].get(name, "") for variant in product.variants}
            if len(texts) == 1:
                merge(product.fields, {"attributes": {name: texts.pop()}})
                for variant in product.variants:
                    variant.fields["options"].pop(name, None)
