"""This app's routes, from the site's root."""

from django.urls import path

from sessions_app.api import health, products, sessions, turns

urlpatterns = [
    path("api/v1/chat", turns.ChatView.as_view()),
    path("api/v1/chat/stream", turns.ChatStreamView.as_view()),
    path("api/v1/confirm", turns.ConfirmView.as_view()),
    path("api/v1/act", turns.ActView.as_view()),
    path("api/v1/sessions", sessions.SessionsView.as_view()),
    path("api/v1/sessions/<uuid:session_id>", sessions.HistoryView.as_view()),
    path("api/v1/merchant/customer-tokens", sessions.CustomerTokenView.as_view()),
    path("api/v1/products/search", products.ProductSearchView.as_view()),
    path("api/v1/ping", health.PingView.as_view()),
    path("api/v1/ready", health.ReadyView.as_view()),
]
