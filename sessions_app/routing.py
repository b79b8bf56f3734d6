"""Every WebSocket route."""

from channels.auth import AuthMiddlewareStack
from django.urls import path

from sessions_app.handoff.consumers import InboxConsumer

websocket_urlpatterns = [
    path("ws/inbox", AuthMiddlewareStack(InboxConsumer.as_asgi())),
]
