"""Uses a filled shop over the network, as shoppers, a merchant's server and staff do. Times are medians."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

import httpx

from benchmarks.features.commands import SHOP, TRAVEL, Timings
from tests.live import Installation
from tests.visiting import Site, Visitor

ROUNDS = 9  # after one that warms up
HOME = {"name": "张三", "phone": "13800138000", "address": "浙江省杭州市西湖区文三路100号"}
# {n} differs in each round, so that no embedding comes from a cache.
TURNS = {
    "recommend": "想买双{n}元以内的跑鞋，平时跑步穿",
    "compare": "对比一下前两个，我看了{n}遍",
    "product question": "第一个多少钱，我带了{n}",
    "policy": "买了{n}元的跑鞋怎么保养",
    "order status": "查一下我最近{n}天的订单",
    "memory": "我之前说过穿多大码的鞋吗，问了{n}遍",
}
ADMIN = {
    "dashboard": "",
    "products, searched": "catalog/product/?q=跑鞋",
    "a product": "catalog/product/1/change/",
    "orders": "orders/order/",
    "an order": "orders/order/1/change/",
    "customers": "voiceshop/customer/",
    "conversations": "sessions_app/conversation/",
    "articles": "catalog/article/",
}

Steps = Iterator[tuple[str, Callable[[], object]]]


def _shopping(site: Site, key: str, number: int) -> Steps:
    token = site.api("POST", "/merchant/customer-tokens", key, {"customer": f"c{number}"}).json()["token"]
    visitor, traveller, n = Visitor(site, SHOP, token), Visitor(site, TRAVEL), 900 + number
    yield "Shop page", partial(site.http.get, f"/shop/{SHOP}/")
    yield "`POST /sessions`", partial(Visitor, site, SHOP, token)
    yield "`GET /products/search`", partial(visitor.api, "GET", f"/products/search?q=轻便保暖被子{n}")
    for name, text in TURNS.items():
        yield f"`/chat`: {name}", partial(visitor.say, text.format(n=n))
    yield "`/chat`: flights", partial(traveller.say, f"后天北京到上海{n}元以内的机票")
    yield "`/chat/stream`: recommend", partial(visitor.post, "/chat/stream", text=f"有没有{n}元以内的蓝牙耳机")
    with visitor.call() as call:
        yield "Socket, typed: recommend", partial(call.turn, "text", text=f"想要{n}元以内的台灯")
    yield "`PUT /me/address`", partial(visitor.api, "PUT", "/me/address", HOME)
    asked = {}
    yield "`/act`: buy", lambda: asked.update(visitor.act("buy", sku=f"S{10 + number:07}"))
    yield "`/confirm`", partial(visitor.confirm, asked["pending"])
    for path in ("/orders", "/me/memories"):
        yield f"`GET {path}`", partial(visitor.api, "GET", path)
    for tool, arguments in (("search_products", {"query": f"保温杯{n}"}), ("list_orders", {})):
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        headers = {"Authorization": f"Bearer {visitor.token}", "Accept": "application/json, text/event-stream"}
        yield f"MCP `{tool}`", partial(site.http.post, "/mcp", json=body, headers=headers)


def _managing(site: Site, key: str, number: int) -> Steps:
    product = {"title": f"新款保温杯{number}", "variants": [{"sku": f"N{number}", "price": "30.00"}]}
    yield "`GET /merchant/products`", partial(site.api, "GET", "/merchant/products", key)
    yield "`POST /merchant/products`", partial(site.api, "POST", "/merchant/products", key, {"products": [product]})
    for name, path in ADMIN.items():
        yield f"Admin: {name}", partial(site.http.get, f"/admin/{path}")


def serving(shop: Installation) -> Timings:
    site, key, times = Site(shop.url), shop.command("issue_token", "--merchant", SHOP, "--api"), defaultdict(list)
    site.sign_in(shop.admin_password)
    site.submit("/admin/shops/", shop=SHOP)
    for steps in (_shopping, _managing):
        for number in range(ROUNDS + 1):
            for name, step in steps(site, key, number):
                started = time.perf_counter()
                answer = step()
                times[name].append((time.perf_counter() - started) * 1000)
                if isinstance(answer, httpx.Response):
                    answer.raise_for_status()
    for name, taken in times.items():
        yield name, statistics.median(taken[1:])
