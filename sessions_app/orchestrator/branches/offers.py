"""Answers "any discounts?" and haggling from the merchant's rules, and from nothing else."""

from decimal import Decimal

from catalog.listings import listings_by_sku
from orders.models import Discount
from orders.offers import Offers, current_offers
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.checkout.cart import is_quoted, says
from sessions_app.orchestrator.branches.faq.articles import look_up, quoting
from sessions_app.orchestrator.branches.faq.terms import asks
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic

MAX_TOLD = 3  # of each kind


def _figure(value: Decimal) -> str:
    return f"{value.normalize():f}"


def _terms(turn: Turn, rule: Discount) -> str:
    if rule.percent:
        off = turn.say("offers.percent", percent=_figure(rule.percent), tenths=_figure((100 - rule.percent) / 10))
    else:
        off = turn.say("offers.amount", amount=turn.money(rule.amount))
    if rule.minimum:
        off = turn.say("offers.every" if rule.repeats else "offers.from", off=off, minimum=turn.money(rule.minimum))
    return off if rule.at_most is None else turn.say("offers.at_most", off=off, most=turn.money(rule.at_most))


def _told(turn: Turn, offers: Offers, *, with_sales: bool) -> list[str]:
    said = [turn.say("offers.threshold", terms=_terms(turn, rule)) for rule in offers.thresholds[:MAX_TOLD]]
    said += [turn.say("offers.coupon", code=rule.code, terms=_terms(turn, rule)) for rule in offers.coupons[:MAX_TOLD]]
    if offers.free_shipping_from is not None:
        said.append(turn.say("offers.free_shipping", minimum=turn.money(offers.free_shipping_from)))
    focus = turn.state.focus
    in_focus = listings_by_sku(turn.merchant, [focus["sku"]]) if focus else []
    sales = [(each.product, each.shown.price, each.shown.list_price) for each in in_focus]
    sales = [sale for sale in sales if sale[1] < sale[2]]
    if with_sales and not sales:
        sales = [
            (variant.product, variant.sale_price or variant.price, variant.price) for variant in offers.on_sale[:2]
        ]
    return said + [
        turn.say("offers.sale", name=product.spoken_name, price=turn.money(price), before=turn.money(before))
        for product, price, before in sales
    ]


def _answer(turn: Turn, haggling: bool) -> Reply:
    with turn.tool("current_offers"):
        told = _told(turn, current_offers(turn.merchant), with_sales=not haggling)
    lead = "offers.fixed" if haggling else "offers.some" if told else "offers.none"
    reply = Reply([turn.say(lead), *told], Intent.FAQ, aside=True)
    return consenting.with_question(turn, reply) if _is_read_back(turn) else reply


def _is_read_back(turn: Turn) -> bool:
    return is_quoted(turn) and consenting.is_asking(turn)


def claim(turn: Turn) -> Reply | None:
    """Once a total has been read back, 再便宜点 is about that total."""
    haggling = _is_read_back(turn) and turn.guess.topic == Topic.CHEAPER and not says(turn, "alternative")
    return _answer(turn, True) if haggling else None


def handle(turn: Turn) -> Reply | None:
    topic = turn.guess.topic
    scheme = asks(turn, "scheme")  # no selling rule, so only an article can tell of it
    written = look_up(turn, turn.text) if scheme or asks(turn, "how_offers_work") else []
    if written and (scheme or written[0].is_close):
        return Reply([turn.say("faq.lead")], Intent.FAQ, aside=True).then(quoting(written[0]))
    return _answer(turn, topic == Topic.HAGGLE) if topic in BRANCH.topics else None


BRANCH = Branch("offers", [Intent.FAQ], topics=[Topic.OFFERS, Topic.HAGGLE], priority=25, claim=claim, handle=handle)
