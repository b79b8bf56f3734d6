"""The ASGI application: pages, the API and WebSockets."""

import os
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
    await (api if scope["path"].startswith("/api/v1/") else pages)(scope, receive, send)


application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(websocket_urlpatterns)})
warming.warm_in_background()
