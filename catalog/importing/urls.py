"""This app's routes, from the site's root."""

from django.urls import re_path

from catalog.importing.demo.pictures import picture

urlpatterns = [
    re_path(r"^demo/pictures/(?P<name>[a-z]+)-(?P<colour>[0-9a-f]{6})\.svg$", picture),
]
