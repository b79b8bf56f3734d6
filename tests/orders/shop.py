"""Goods and orders for tests."""

from decimal import Decimal

from catalog.models import Item, Product, Variant
from orders import actions, placing, quoting
from orders.models import Order
from orders.quoting import Basket, Caller

HOME = {"name": "张三", "phone": "13800138000", "address": "浙江省杭州市西湖区文三路100号"}


def item(merchant, sku="A1", price="100", stock=5, title="云步跑鞋", **fields):
    product = Product.objects.create(merchant=merchant, title=title, category="运动 > 跑鞋")
    return Variant.objects.create(
        merchant=merchant, product=product, sku=sku, price=Decimal(price), stock=stock, **fields
    )


def stock(sku):
    return Item.objects.get(sku=sku).stock


def caller(customer, channel="test"):
    return Caller(customer, f"{channel}:{customer.pk}")


def propose(customer, goods, address=HOME, channel="test", **basket):
    who = caller(customer, channel)
    quantities = {entry.pk: quantity for entry, quantity in goods.items()}
    return actions.propose(who, placing.proposal(*quoting.make_quote(who, Basket(quantities, address, **basket))))


def buy(customer, goods, **basket):
    """`buy(customer, {item: quantity})` gives the placed order."""
    done = actions.confirm(caller(customer), propose(customer, goods, **basket).pk)
    return Order.objects.get(number=done.result["order"]["number"])
