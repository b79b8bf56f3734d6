"""This app's routes, from the site's root."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
