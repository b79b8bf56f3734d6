"""Declares tools, and calls them with checked arguments, inside the caller's scope and on the audit trail."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Literal, TypeVar, get_type_hints

from django.db import transaction
from pydantic import BaseModel, ValidationError

from orders import actions
from orders.quoting import Caller
from sessions_app import tools
from voiceshop.accounts import audit
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import Invalid, NotFound

# `propose` at most holds stock and returns a pending action; only `confirm` makes it happen.
Kind = Literal["read", "propose", "confirm"]
Result = Mapping[str, Any]


class Arguments(BaseModel, extra="forbid", str_max_length=1000, str_strip_whitespace=True):
    """They never name a customer or a merchant: those come from the token."""


A = TypeVar("A", bound=Arguments)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    kind: Kind
    arguments: type[Arguments]
    run: Callable[[Caller, Any], Result]


_tools: dict[str, Tool] = {}


def tool(kind: Kind = "read") -> Callable[[Callable[[Caller, A], Result]], Callable[[Caller, A], Result]]:
    """For a function `(caller, arguments)` in this package; its docstring is what the model reads."""

    def register(run: Callable[[Caller, A], Result]) -> Callable[[Caller, A], Result]:
        description = " ".join((run.__doc__ or "").split())
        _tools[run.__name__] = Tool(run.__name__, description, kind, get_type_hints(run)["arguments"], run)
        return run

    return register


@cache
def every_tool() -> Mapping[str, Tool]:
    for module in pkgutil.iter_modules(tools.__path__):
        import_module(f"{tools.__name__}.{module.name}")
    return _tools


def proposed(caller: Caller, proposal: actions.Proposal, **more: Any) -> Result:
    """The result of a write's first step."""
    return {"pending": actions.shown(actions.propose(caller, proposal)), **more}


def call(name: str, caller: Caller, given: Mapping[str, Any]) -> Result:
    if name not in every_tool():
        raise NotFound("no_tool", "There is no such tool.")
    chosen, ok = every_tool()[name], False
    with merchant_scope(caller.customer.merchant_id):
        try:
            with transaction.atomic():
                result = chosen.run(caller, _checked(chosen, given))
            ok = True
        finally:
            audit.record(caller.customer.merchant_id, caller.customer, f"tool.{name}", caller.channel, ok=ok)
    return result


def _checked(chosen: Tool, given: Mapping[str, Any]) -> Arguments:
    try:
        return chosen.arguments.model_validate(given)
    except ValidationError as error:
        causes = [f"{'.'.join(map(str, cause['loc']))}: {cause['msg']}" for cause in error.errors()[:10]]
        raise Invalid("bad_arguments", "; ".join(causes)) from error
