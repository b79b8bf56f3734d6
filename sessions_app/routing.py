"""Every WebSocket route."""

from channels.auth import AuthMiddlewareStack
from django.urls import path, re_path

from sessions_app.consumers import no_socket, voice_socket
from sessions_app.handoff.consumers import InboxConsumer

websocket_urlpatterns = [
    path("ws/inbox", AuthMiddlewareStack(InboxConsumer.as_asgi())),
    re_path(r"^ws/voice/?$", voice_socket),  # type: ignore[arg-type]
    re_path("", no_socket),  # type: ignore[arg-type]
]
