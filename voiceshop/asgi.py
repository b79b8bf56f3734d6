"""The ASGI application: pages, the API and WebSockets."""

import asyncio
import os
from importlib import import_module
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voiceshop.settings")
pages = get_asgi_application()

from sessions_app import warming  # noqa: E402
from sessions_app.routing import websocket_urlpatterns  # noqa: E402
from voiceshop.api_handler import ApiHandler  # noqa: E402

api = ApiHandler()


async def http(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["path"].rstrip("/") == "/mcp":
        # Imported on first use: the SDK is large, and most shops never call it.
        await (await asyncio.to_thread(import_module, "sessions_app.mcp")).application(scope, receive, send)
    else:
        await (api if scope["path"].startswith("/api/v1/") else pages)(scope, receive, send)


application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(websocket_urlpatterns)})
warming.start()
