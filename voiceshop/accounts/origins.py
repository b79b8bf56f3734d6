"""Where a call comes from: its network address and its browser origin."""

import ipaddress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

from voiceshop.core.errors import Forbidden
from voiceshop.models import Merchant


def client_address(peer: str, forwarded_for: str) -> str:
    """Only the entries that our own proxies added to X-Forwarded-For count; a client can write the others."""
    hops = [hop.strip() for hop in forwarded_for.split(",") if hop.strip()]
    claimed = hops[-settings.TRUSTED_PROXIES] if 0 < settings.TRUSTED_PROXIES <= len(hops) else peer
    try:
        address = ipaddress.ip_address(claimed)
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv6Address):
        # One subscriber holds a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


def request_address(request: HttpRequest) -> str:
    return client_address(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))


def is_own_origin(origin: str, host: str) -> bool:
    try:
        named = urlsplit(origin).netloc
    except ValueError:
        return False
    ours = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return origin == settings.PUBLIC_URL or (ours and named.lower() == host.lower())


def check_origin(merchant: Merchant, origin: str | None, host: str) -> None:
    """A client that names no origin is not a browser, and is judged by its token."""
    if origin is not None and not is_own_origin(origin, host) and origin.lower() not in merchant.origins:
        raise Forbidden("origin_not_allowed", "This site is not among the merchant's allowed origins.")
