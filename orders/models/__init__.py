"""A merchant's selling rules, quotes, orders, pending actions and webhooks."""

from orders.models.actions import PendingAction
from orders.models.orders import Order, OrderEvent, OrderLine, Status
from orders.models.quotes import Quote, QuoteLine
from orders.models.rules import Discount, Payment, ShippingRegion, ShopRules
from orders.models.webhooks import Webhook, WebhookDelivery

__all__ = [
    "Discount",
    "Order",
    "OrderEvent",
    "OrderLine",
    "Payment",
    "PendingAction",
    "Quote",
    "QuoteLine",
    "ShippingRegion",
    "ShopRules",
    "Status",
    "Webhook",
    "WebhookDelivery",
]
