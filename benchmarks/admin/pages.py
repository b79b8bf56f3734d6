"""Runs inside the scratch installation: fills the shop, and requests each page through all middleware."""

import statistics
import time
from datetime import timedelta
from uuid import uuid4

from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from catalog.importing import bulk
from orders.models import Order, OrderLine
from sessions_app.models import Conversation, TurnRecord
from voiceshop.accounts.admin import ScopedAdmin
from voiceshop.accounts.merchants import find_merchant
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import AuditEntry, Customer, User
from voiceshop.models.fields import encrypt

REPEATS = 7
PAGES = {
    "Products": "catalog/product/",
    "Products, middle page": "catalog/product/?p={middle}",
    "Products, searched": "catalog/product/?q=跑鞋",
    "Products, sold out": "catalog/product/?supply=out",
    "Products, by title": "catalog/product/?o=2",
    "Orders": "orders/order/",
    "Orders, middle page": "orders/order/?p={middle}",
    "Orders, searched": "orders/order/?q=4321",
    "Orders, ready to ship": "orders/order/?todo=ship",
    "Customers": "voiceshop/customer/",
    "Conversations": "sessions_app/conversation/",
    "Audit trail": "voiceshop/auditentry/",
    "Dashboard": "",
}


def fill(count: int) -> None:
    """That many customers, orders, conversations, turns and audit entries, over a year."""
    shop, now = find_merchant("big"), timezone.now()
    times = [now - timedelta(days=365) * (count - n) / count for n in range(count)]
    address, text = encrypt('{"name": "张三", "phone": "13800138000", "address": "文三路100号"}'), encrypt("想买跑鞋")
    with merchant_scope(shop), transaction.atomic():
        customers = bulk.insert(Customer, [{"created_at": at} for at in times], merchant_id=shop.pk)
        sales = [
            {
                "number": f"{n:08}",
                "customer_id": customers[n],
                "placed_at": at,
                "status": "delivered" if n % 50 else "paid",
            }
            for n, at in enumerate(times)
        ]
        orders = bulk.insert(Order, sales, merchant_id=shop.pk, currency="CNY", total=99, address=address)
        lines = [{"order_id": pk} for pk in orders]
        bulk.insert(OrderLine, lines, merchant_id=shop.pk, sku="S0000001", title="跑鞋", quantity=1, price=99)
        bulk.insert(AuditEntry, [{"at": at} for at in times], merchant_id=shop.pk, actor="api:1", action="order.paid")
        talks = [
            Conversation(id=uuid4(), merchant_id=shop.pk, customer_id=pk, started_at=at, turn_count=1)
            for pk, at in zip(customers, times, strict=True)
        ]
        Conversation.objects.bulk_create(talks, batch_size=2000)
        turns = [
            {"conversation_id": t.pk, "at": t.started_at, "latency_ms": 400 + n % 500} for n, t in enumerate(talks)
        ]
        bulk.insert(TurnRecord, turns, merchant_id=shop.pk, number=1, channel="voice", text=text, result=encrypt("{}"))
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def measure(count: int) -> None:
    owner = User.objects.get_or_create(username="owner-big", merchant=find_merchant("big"), role="owner", is_staff=True)
    client = Client(headers={"Host": "localhost"})
    client.force_login(owner[0], "voiceshop.accounts.roles.RoleBackend")
    print("| Page | Median ms | Fastest ms |\n| --- | --- | --- |")
    for name, path in PAGES.items():
        times = []
        for _ in range(REPEATS + 1):
            started = time.perf_counter()
            status = client.get("/admin/" + path.format(middle=count // ScopedAdmin.list_per_page // 2)).status_code
            times.append((time.perf_counter() - started) * 1000)
            if status != 200:
                raise RuntimeError(f"{path} answered {status}")
        print(f"| {name} | {statistics.median(times[1:]):.0f} | {min(times):.0f} |")
