"""Hears coupon codes and the buyer's note."""

import re

from orders import quoting, rules
from orders.models import Discount
from orders.models.rules import code_key
from orders.offers import current_offers
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.cart import NAME, Cart, says
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.addresses import as_written
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent
from voiceshop.core import numbers
from voiceshop.core.errors import Refused
from voiceshop.core.text import HAN

MAX_WRONG_CODES = 8  # in a conversation, so that private codes cannot be guessed
MAX_CODE = 30


def _changed(turn: Turn, said: str) -> Outcome:
    cart = turn.state.of(Cart)
    return advance(turn, said) if cart.lines else Reply([said], Intent.CHECKOUT, aside=True)


def _codes(turn: Turn) -> list[str]:
    """What may be the code, however a recogniser wrote it: SAVE10, "save ten", "s a v e 1 0"."""
    patterns, text = cues(turn.language, NAME), turn.folded[:200]
    figures = text
    for number in reversed(numbers.find(text, turn.language)):
        figures = f"{figures[: number.start]}{number.value:f}{figures[number.end :]}"
    found = []
    for form in (text, figures):
        words = re.findall(f"[a-z0-9]+|[{HAN}]", form)[:24]
        found += ["".join(words[i:j]) for i in range(len(words)) for j in range(i + 1, min(i + 12, len(words)) + 1)]
    latin = re.sub(r"[^a-z0-9_-]", "", patterns["not_code"].sub("", text))[:MAX_CODE]
    return [code for code in dict.fromkeys([latin, *found]) if len(code) <= MAX_CODE]


def use_code(turn: Turn, codes: list[str]) -> Outcome:
    """The first is the code as it was given; the others are further readings of the same words."""
    cart, shop = turn.state.of(Cart), rules.rules_of(turn.merchant)
    if shop.own_store:
        cart.coupon = codes[0].upper()
        return _changed(turn, turn.say("checkout.coupon_passed_on"))
    try:
        with turn.tool("check_coupon"):
            keys = [key for key in map(code_key, codes) if key] if cart.wrong_codes < MAX_WRONG_CODES else []
            known = Discount.objects.filter(rules.running(), key__in=keys).values_list("key", flat=True)
            coupon = rules.find_coupon(max(known, key=len, default=""))
            rules.check_uses(coupon, turn.customer, turn.customer.address)
    except Refused as refusal:
        cart.wrong_codes += 1
        return Reply([turn.refusal(refusal)], Intent.CHECKOUT, aside=True)
    cart.coupon = coupon.code
    return _changed(turn, turn.say("checkout.coupon_noted", code=coupon.code))


def drop_code(turn: Turn) -> Outcome:
    turn.state.of(Cart).coupon = ""
    return _changed(turn, turn.say("checkout.coupon_removed"))


def coupon(turn: Turn, *, asked: bool = False) -> Outcome | None:
    if says(turn, "no_coupon"):
        return drop_code(turn)
    codes = _codes(turn)
    public = [] if codes[0] else current_offers(turn.merchant).coupons
    named = [each.code for each in public if code_key(each.name) in codes]
    if codes[0] or named or Discount.objects.filter(key__in=codes[1:]).exists():
        return use_code(turn, named or codes)
    if asked:
        return None
    if len(public) == 1:
        return use_code(turn, [public[0].code])
    expect = Expect(branch=NAME, what="coupon", shape="digits")
    return Reply([turn.say("checkout.ask_coupon")], Intent.CHECKOUT, expect=expect)


def set_note(turn: Turn, text: str) -> Outcome:
    if len(text) > quoting.MAX_NOTE:
        return Reply([turn.say("checkout.note_too_long", most=quoting.MAX_NOTE)], Intent.CHECKOUT, aside=True)
    turn.state.of(Cart).note = text
    return _changed(turn, turn.say("checkout.note_taken" if text else "checkout.note_removed"))


def note(turn: Turn) -> Outcome | None:
    if says(turn, "no_note"):
        return set_note(turn, "")
    label = cues(turn.language, NAME)["note"].search(turn.folded)
    if not label:
        return None
    text = as_written(turn.text)[label.end() :].strip(' ,.。!"“”')
    if len(text) > 1 and not cues(turn.language, NAME)["question"].fullmatch(text):
        return set_note(turn, text)
    return Reply([turn.say("checkout.ask_note")], Intent.CHECKOUT, expect=Expect(branch=NAME, what="note"))
