"""Orders at each stage, and the after-sales tools as one customer calls them."""

from orders import lifecycle
from sessions_app.tools import registry
from tests.orders.shop import buy, caller

STAGES = ["placed", "paid", "shipped", "delivered"]


def sold(customer, goods, until="delivered", **basket):
    order = buy(customer, goods, **basket)
    for stage in STAGES[1 : STAGES.index(until) + 1]:
        order = lifecycle.move(order, stage, "test")
    return order


def call(customer, tool, /, **arguments):
    return registry.call(tool, caller(customer), arguments)


def agreed(customer, tool, /, **arguments):
    return call(customer, "confirm_action", action_id=call(customer, tool, **arguments)["pending"]["action_id"])
