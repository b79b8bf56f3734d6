"""Signed-in staff, and forms filled in as a browser would send them."""

import re
from html.parser import HTMLParser

from tests.conftest import Browser
from voiceshop.models import User


def signed_in(merchant, role="owner", name=""):
    """With no merchant, a superuser."""
    user = User.objects.create(
        username=name or f"{role}-{merchant.slug if merchant else 'platform'}",
        merchant=merchant,
        role=role,
        is_staff=True,
        is_superuser=merchant is None,
    )
    client = Browser()
    client.force_login(user, "voiceshop.accounts.roles.RoleBackend")
    client.user = user
    return client


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.open = {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "input" and name and kind not in ("file", "submit") and (kind != "checkbox" or "checked" in attrs):
            self.values[name] = attrs.get("value") or ("on" if kind == "checkbox" else "")
        elif tag in ("textarea", "select") and name:
            self.open, self.values[name] = (tag, name), ""
        elif tag == "option" and "selected" in attrs and self.open:
            self.values[self.open[1]] = attrs["value"]

    def handle_endtag(self, tag):
        if self.open and tag == self.open[0]:
            self.open = None

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]] += data.removeprefix("\n")


def form_of(response):
    assert response.status_code == 200
    fields = _Fields()
    fields.feed(response.text)
    return {name: re.sub("\r?\n", "\r\n", value) for name, value in fields.values.items()}


def submit(client, url, /, **changes):
    return client.post(url, form_of(client.get(url)) | changes)
