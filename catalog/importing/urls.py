"""This app's routes, from the site's root."""

from django.urls import path, re_path

from catalog.importing import api
from catalog.importing.demo.pictures import picture

urlpatterns = [
    path("api/v1/merchant/products", api.Products.as_view()),
    path("api/v1/merchant/variants", api.Levels.as_view()),
    re_path(r"^demo/pictures/(?P<name>[a-z]+)-(?P<colour>[0-9a-f]{6})\.svg$", picture),
]
