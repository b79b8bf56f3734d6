"""Answers questions on shipping, returns and payment from the rules that the shop really applies."""

from decimal import Decimal

from orders import rules
from orders.models import Payment, ShippingRegion, ShopRules
from sessions_app.orchestrator.branches.flight.trip import flies
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Topic

SPOKEN_NAMES = 5


def _fee(turn: Turn, fee: Decimal, free_from: Decimal | None) -> str:
    if not fee:
        return turn.say("faq.shipping.free")
    if free_from is None:
        return turn.say("faq.shipping.fee", fee=turn.money(fee))
    return turn.say("faq.shipping.fee_or_free", fee=turn.money(fee), free_from=turn.money(free_from))


def _shipping(turn: Turn, shop: ShopRules, *, of_fee: bool) -> list[str]:
    there = rules.shipping_to(shop, turn.text)
    if there.region and not there.deliverable:
        return [turn.say("faq.shipping.not_there")]
    if there.region:
        return [turn.say("faq.shipping.there"), _fee(turn, there.fee, there.free_from)]
    regions = list(ShippingRegion.objects.order_by("pk"))
    served = [region.name for region in regions if region.deliverable][:SPOKEN_NAMES]
    barred = [region.name for region in regions if not region.deliverable][:SPOKEN_NAMES]
    if shop.listed_regions_only:
        return [turn.say("faq.shipping.only", regions=turn.listed(served))] if served else []
    # With no region barred the shop takes any address, which is no promise to ship abroad.
    return [
        _fee(turn, shop.shipping_fee, shop.free_shipping_from) if of_fee else "",
        turn.say("faq.shipping.differs", regions=turn.listed(served)) if served and of_fee else "",
        turn.say("faq.shipping.never", regions=turn.listed(barred)) if barred else "",
    ]


def _returns(turn: Turn, shop: ShopRules) -> list[str]:
    excluded = [line.rpartition(">")[2].strip() for line in shop.refund_excluded.splitlines() if line.strip()]
    return [
        turn.say("faq.returns.window" if shop.refund_days else "faq.returns.same_day", days=shop.refund_days),
        turn.say("faq.returns.excluded", categories=turn.listed(excluded[:SPOKEN_NAMES])) if excluded else "",
    ]


def _payment(turn: Turn, shop: ShopRules) -> list[str]:
    if shop.own_store:
        return [turn.say("faq.payment.own_store")]
    if shop.payment == Payment.ON_DELIVERY and flies(turn):
        return [turn.say("faq.payment.later")]
    wallets = [turn.say(f"faq.payment.{name}") for name in ("wechat", "alipay") if getattr(shop, f"{name}_code")]
    return [turn.say(f"faq.payment.{Payment(shop.payment)}", wallets=turn.listed(wallets))]


def asks(turn: Turn, cue: str) -> bool:
    return cues(turn.language, "policies")[cue].search(turn.folded) is not None


def from_rules(turn: Turn, topic: Topic) -> list[str]:
    """Empty when the rules do not bear on the question, as with carriers, delivery times and return postage."""

    def shop() -> ShopRules:
        with turn.tool("read_rules"):
            return rules.rules_of(turn.merchant)

    sentences: list[str] = []
    of_shipping = (asks(turn, "fee") or asks(turn, "region")) and not asks(turn, "beyond_shipping")
    if topic == Topic.PAYMENT_METHODS:
        sentences = _payment(turn, shop())
    elif topic == Topic.RETURN_POLICY and not asks(turn, "beyond_returns"):
        sentences = _returns(turn, shop())
    elif topic == Topic.SHIPPING_POLICY and of_shipping:
        # A merchant's own store charges its own shipping.
        sentences = [] if (terms := shop()).own_store else _shipping(turn, terms, of_fee=asks(turn, "fee"))
    return list(filter(None, sentences))
