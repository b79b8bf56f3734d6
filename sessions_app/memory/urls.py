"""This app's routes, from the site's root."""

from django.urls import path

from sessions_app.memory import api

urlpatterns = [
    path("api/v1/me/memories", api.MemoriesView.as_view()),
    path("api/v1/me/memories/export", api.ExportView.as_view()),
    path("api/v1/me/memories/settings", api.SettingsView.as_view()),
    path("api/v1/me/memories/<int:memory_id>", api.MemoryView.as_view()),
]
