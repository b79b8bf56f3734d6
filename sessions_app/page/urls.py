"""This app's routes, from the site's root."""

from django.urls import path

from sessions_app.page import views

urlpatterns = [
    path("", views.home),
    path("widget.js", views.widget_script),
    path("shop/<slug:slug>/", views.shop, name="shop"),
    path("shop/<slug:slug>/order/", views.shop, {"mode": "order"}),
    path("shop/<slug:slug>/embed/", views.shop, {"mode": "embed"}),
    path("shop/<slug:slug>/widget.json", views.widget_settings),
    path("shop/<slug:slug>/poster/", views.poster, name="shop-poster"),
]
