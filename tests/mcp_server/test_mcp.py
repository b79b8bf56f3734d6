"""The SDK's own client against a running shop."""

from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

HOME = {"name": "Test Buyer", "phone": "202 555 0143", "address": "1 Elm St, Salem, OR 97301"}


@asynccontextmanager
async def connected(shop, token, **options):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{shop.url}/mcp", http_client=http), **options) as client,
    ):
        yield client


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error == ("error" in result.structured_content)
    return result.structured_content


async def order_a_lamp(client):
    card = (await call(client, "search_products", query="desk lamp"))["products"][0]
    pending = (await call(client, "quote_order", lines=[{"sku": card["sku"]}], address=HOME))["pending"]
    assert (await call(client, "list_orders"))["orders"] == []
    first, again = [await call(client, "confirm_action", action_id=pending["action_id"]) for _ in range(2)]
    assert first == again and first["order"]["total"] == pending["total"]
    return first["order"]["number"], pending["action_id"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_tools_are_listed_and_none_takes_an_identity(live_shop, mode):
    async with connected(live_shop, live_shop.session("demo-en")["token"], mode=mode) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        answers = (await call(client, "search_policies", question="How do I return something?"))["answers"]
        refused = await call(client, "list_orders", customer="somebody")
    flights = {"search_flights", "query_price", "hold_seat", "book_ticket", "cancel_order", "query_order_by_id"}
    assert flights | {"search_products", "payment_status", "request_refund", "open_ticket"} <= set(tools)
    assert [name for name, tool in tools.items() if tool.annotations.destructive_hint] == ["confirm_action"]
    assert not any({"customer", "merchant"} & set(tool.input_schema["properties"]) for tool in tools.values())
    assert "return" in answers[0]["title"].lower()
    assert refused["error"]["code"] == "bad_arguments"


async def test_writes_take_two_steps_and_belong_to_the_token(live_shop):
    own, other = (live_shop.session("demo-en")["token"] for _ in range(2))
    async with connected(live_shop, own) as client, connected(live_shop, other) as stranger:
        number, action_id = await order_a_lamp(client)
        for tool in ("query_order_by_id", "payment_status", "cancel_order", "request_refund"):
            assert await call(stranger, tool, number=number) == await call(stranger, tool, number="404")
        assert "error" in await call(stranger, "confirm_action", action_id=action_id)

        pending = (await call(client, "cancel_order", number=number))["pending"]
        assert (await call(client, "query_order_by_id", number=number))["order"]["status"] == "placed"
        await call(client, "confirm_action", action_id=pending["action_id"])
        assert [order["status"] for order in (await call(client, "list_orders"))["orders"]] == ["cancelled"]


def test_no_token_and_a_foreign_origin_are_refused(live_shop):
    token, ping = live_shop.session("demo-en")["token"], {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    for headers, status in (({}, 401), ({"Authorization": f"Bearer {token}", "Origin": "https://else.example"}, 403)):
        answer = httpx2.post(f"{live_shop.url}/mcp", json=ping, headers=headers, trust_env=False, timeout=60)
        assert answer.status_code == status
