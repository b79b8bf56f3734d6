"""Every WebSocket route."""

from django.urls import URLPattern

websocket_urlpatterns: list[URLPattern] = []
