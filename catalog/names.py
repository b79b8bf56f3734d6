"""Shortens a title to a name that can be said."""


def short_name(title: str, brand: str = "", category: str = "") -> str:
    return " ".join(title.split()[:6]) if title.isascii() else title[:14]
