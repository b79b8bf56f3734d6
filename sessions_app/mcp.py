"""The MCP server: the shop's tools over streamable HTTP. It keeps no session, so any process serves any call."""

import json
from typing import Any

import mcp_types as types
from django.core.serializers.json import DjangoJSONEncoder
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from compliance.screening import screen_for
from orders.quoting import Caller
from sessions_app.orchestrator.finishing import Screening
from sessions_app.tools import registry
from voiceshop.accounts import limits, tokens
from voiceshop.accounts.api import bearer
from voiceshop.accounts.failures import error_response, explain
from voiceshop.accounts.origins import check_origin, client_address
from voiceshop.accounts.parsing import MAX_BODY_BYTES, check_json
from voiceshop.core.blocking import in_thread

INSTRUCTIONS = (
    "You act for one customer of one shop. A write takes two steps: a tool returns a pending action with its total; "
    "show that to the customer, and call confirm_action only after they have clearly agreed."
)


def _caller(request: Request) -> Caller:
    headers = request.headers
    peer = request.client.host if request.client else ""
    address = client_address(peer, ",".join(headers.getlist("x-forwarded-for")))
    limits.spend("address", address)
    claims = tokens.read_claims(bearer(headers.get("authorization", "")))
    limits.spend("customer", claims.customer_id)
    customer = tokens.customer_of(claims)
    check_origin(customer.merchant, headers.get("origin"), headers.get("host", ""))
    return Caller(customer, f"mcp:{customer.pk}", network=address)


async def _list_tools(context: ServerRequestContext[Any, Any], params: object) -> types.ListToolsResult:
    return types.ListToolsResult(
        tools=[
            types.Tool(
                name=tool.name,
                description=tool.description,
                input_schema=tool.arguments.model_json_schema(),
                annotations=types.ToolAnnotations(
                    read_only_hint=tool.kind == "read", destructive_hint=tool.kind == "confirm", open_world_hint=False
                ),
            )
            for tool in registry.every_tool().values()
        ]
    )


def _run(caller: Caller, name: str, given: dict[str, Any]) -> types.CallToolResult:
    try:
        check_json(given)
        result = Screening(screen_for(caller.customer.merchant), "").shown(registry.call(name, caller, given))
    except Exception as error:
        told = explain(error)
        result = {"error": {"code": told.code, "message": told.message}}
    text = json.dumps(result, ensure_ascii=False, cls=DjangoJSONEncoder)
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=text)]
    return types.CallToolResult(content=content, structured_content=json.loads(text), is_error="error" in result)


async def _call_tool(
    context: ServerRequestContext[Any, Any], params: types.CallToolRequestParams
) -> types.CallToolResult:
    assert context.request
    return await in_thread(_run, context.request.scope["caller"], params.name, params.arguments or {})


server = Server("voiceshop", instructions=INSTRUCTIONS, on_list_tools=_list_tools, on_call_tool=_call_tool)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    try:
        caller = await in_thread(_caller, Request(scope))
    except Exception as error:
        refusal = error_response(error)
        await Response(refusal.content, refusal.status_code, dict(refusal.headers))(scope, receive, send)
        return
    # Daphne has no lifespan in which to keep one manager running, and a stateless one is cheap to make.
    manager = StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, max_request_body_size=MAX_BODY_BYTES
    )
    async with manager.run():
        await manager.handle_request({**scope, "caller": caller}, receive, send)
