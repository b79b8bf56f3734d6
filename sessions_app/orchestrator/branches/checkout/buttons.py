"""The page's buttons and forms."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError

from catalog.listings import listings_by_sku
from orders import addresses, quoting
from sessions_app.orchestrator.branches.checkout import adding, addressing, extras
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.cart import Cart, remember
from sessions_app.orchestrator.reply import Outcome
from sessions_app.orchestrator.turn import Turn
from voiceshop.core.errors import Invalid, NotFound

M = TypeVar("M", bound=BaseModel)


class _Goods(BaseModel):
    sku: str = Field(min_length=1, max_length=100, pattern=r"^[^\x00]+$")
    quantity: int = Field(1, ge=1, le=quoting.MAX_QUANTITY, strict=True)


class _Count(_Goods):
    quantity: int = Field(ge=0, le=quoting.MAX_QUANTITY, strict=True)


class _Address(BaseModel):
    name: str
    phone: str
    address: str


class _Coupon(BaseModel):
    code: str = Field(max_length=extras.MAX_CODE)


class _Note(BaseModel):
    text: str = Field(max_length=quoting.MAX_NOTE)


def _fields(turn: Turn, shape: type[M]) -> M:
    try:
        return shape.model_validate(turn.request.data)
    except ValidationError as error:
        first = error.errors()[0]
        raise Invalid("invalid", f"{'.'.join(map(str, first['loc']))}: {first['msg']}.") from None


def _add(turn: Turn, buying: bool) -> Outcome:
    goods = _fields(turn, _Goods)
    found = listings_by_sku(turn.merchant, [goods.sku])
    if not found:
        raise NotFound("no_product", "There is no such product.")
    remember(turn, found)
    adding.put(turn, [adding.line_for(found[0], goods.quantity, exact=True)], buying=buying)
    return advance(turn, lead="added")


def _set(turn: Turn) -> Outcome:
    goods, cart = _fields(turn, _Count), turn.state.of(Cart)
    line = next((line for line in cart.lines if line.sku == goods.sku), None)
    if line is None:
        return _add(turn, False) if goods.quantity else advance(turn)
    line.quantity = goods.quantity
    cart.touch(line)
    if not goods.quantity:
        cart.drop([line])
        return advance(turn, turn.say("checkout.removed", names=line.name))
    return advance(turn, lead="changed")


def check_out(turn: Turn) -> Outcome:
    turn.state.of(Cart).paying = True
    return advance(turn)


def _address(turn: Turn) -> Outcome:
    given = _fields(turn, _Address)
    return addressing.use(turn, addresses.checked(given.name, given.phone, given.address, turn.language))


def _coupon(turn: Turn) -> Outcome:
    code = addresses.one_line(_fields(turn, _Coupon).code)
    return extras.use_code(turn, [code]) if code else extras.drop_code(turn)


BUTTONS: dict[str, Callable[[Turn], Outcome]] = {
    "buy": lambda turn: _add(turn, True),
    "cart_add": lambda turn: _add(turn, False),
    "cart_set": _set,
    "checkout": check_out,
    "address": _address,
    "coupon": _coupon,
    "note": lambda turn: extras.set_note(turn, addresses.one_line(_fields(turn, _Note).text)),
}
