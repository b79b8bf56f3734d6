"""Holds a JSON answer against the expectations written in a dialogue."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal, InvalidOperation
from typing import Any


def pick(value: Any, path: str) -> Any:
    """`products.0.sku`; `*` stands for every item of a list. What is not there is None."""
    if not path:
        return value
    key, _, rest = path.partition(".")
    if isinstance(value, list):
        if key == "*":
            return [pick(item, rest) for item in value]
        known = key.lstrip("-").isdigit() and -len(value) <= int(key) < len(value)
        return pick(value[int(key)], rest) if known else None
    return pick(value.get(key), rest) if isinstance(value, dict) else None


def _number(value: Any) -> Decimal | None:
    try:
        return Decimal(str(value))
    except InvalidOperation:
        return None


def _same(found: Any, wanted: Any) -> bool:
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_same, found, wanted))
    return bool(found == wanted or (_number(found) is not None and _number(found) == _number(wanted)))


def _text(value: Any) -> str:
    return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).lower()


def _each(wanted: Any) -> list[Any]:
    return wanted if isinstance(wanted, list) else [wanted]


def _below(low: Any, high: Any, *, or_equal: bool) -> bool:
    first, second = _number(low), _number(high)
    return first is not None and second is not None and (first < second or (or_equal and first == second))


OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "is": _same,
    "not": lambda found, wanted: not _same(found, wanted),
    "in": lambda found, wanted: any(_same(found, each) for each in wanted),
    "not_in": lambda found, wanted: not any(_same(found, each) for each in wanted),
    "has": lambda found, wanted: all(_text(each) in _text(found) for each in _each(wanted)),
    "lacks": lambda found, wanted: not any(_text(each) in _text(found) for each in _each(wanted)),
    "matches": lambda found, wanted: re.search(wanted, _text(found), re.IGNORECASE) is not None,
    "min": lambda found, wanted: _below(wanted, found, or_equal=True),
    "max": lambda found, wanted: _below(found, wanted, or_equal=True),
    "over": lambda found, wanted: _below(wanted, found, or_equal=False),
    "under": lambda found, wanted: _below(found, wanted, or_equal=False),
    "count": lambda found, wanted: holds(len(found or ()), wanted),
    "present": lambda found, wanted: bool(found) == wanted,
    "any": lambda found, wanted: any(holds(item, wanted) for item in found or ()),
}


def holds(found: Any, wanted: Any) -> bool:
    if isinstance(wanted, Mapping):
        return all(OPERATORS[name](found, operand) for name, operand in wanted.items())
    return _same(found, wanted)


def failures(answer: Any, expected: Mapping[str, Any]) -> Iterator[str]:
    for path, wanted in expected.items():
        found = pick(answer, path)
        whole = isinstance(wanted, list) or (isinstance(wanted, Mapping) and {"any", "count"} & wanted.keys())
        itemwise = "*" in path and not whole
        if not (found and all(holds(item, wanted) for item in found) if itemwise else holds(found, wanted)):
            yield f"{path} is {json.dumps(found, ensure_ascii=False)[:300]}, expected {wanted}"
