"""HTTP requests to addresses that merchants typed in, kept away from private networks."""

import ipaddress
import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO

import httpx
from django.conf import settings
from django.utils.translation import gettext as _

from voiceshop.core.errors import Invalid, Unavailable

MAX_REDIRECTS = 5
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


def is_allowed(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour or ip
    opened = any(ip in ipaddress.ip_network(network, strict=False) for network in settings.PRIVATE_ADDRESSES)
    return opened or (ip.is_global and not ip.is_multicast)


def resolve(url: str) -> str:
    """The IP address to connect to. Connecting by name would let the name change its answer after the check."""
    try:
        parsed = httpx.URL(url)
        if parsed.scheme not in {"http", "https"} or not parsed.host:
            raise httpx.InvalidURL("not HTTP")
        found = [str(info[4][0]) for info in socket.getaddrinfo(parsed.raw_host, None, type=socket.SOCK_STREAM)]
    except (httpx.InvalidURL, UnicodeError) as error:
        raise Invalid("bad_url", _("Give a full address that starts with https:// or http://.")) from error
    except OSError as error:
        raise Unavailable("unreachable", _("The name %s could not be looked up.") % parsed.host) from error
    if not all(is_allowed(address) for address in found):
        raise Invalid("private_address", _("That address is on a private network; see VOICESHOP_PRIVATE_ADDRESSES."))
    return min(found, key=lambda address: ":" in address)


@contextmanager
def _request(method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> Iterator[httpx.Response]:
    address, named = resolve(url), httpx.URL(url)
    try:
        with (
            httpx.Client(timeout=10, trust_env=False) as client,
            client.stream(
                method,
                named.copy_with(host=address),
                content=body,
                headers={"User-Agent": "Voiceshop", **headers, "Host": named.netloc.decode()},
                extensions={"sni_hostname": named.raw_host.decode()},
            ) as response,
        ):
            yield response
    except httpx.HTTPError as error:
        message = _("%(host)s did not answer (%(cause)s).") % {"host": named.host, "cause": type(error).__name__}
        raise Unavailable("unreachable", message) from error


def post(url: str, body: bytes, headers: Mapping[str, str]) -> int:
    """The answer's status. Redirects are not followed."""
    with _request("POST", url, body, headers) as response:
        return response.status_code


def download(url: str, into: IO[bytes], max_bytes: int, seconds: float = 300) -> None:
    deadline, size = time.monotonic() + seconds, 0
    for _hop in range(MAX_REDIRECTS + 1):
        with _request("GET", url, None, {}) as response:
            if response.has_redirect_location:
                url = str(httpx.URL(url).join(response.headers["Location"]))
                continue
            if not response.is_success:
                raise Unavailable("bad_status", _("The server answered with status %d.") % response.status_code)
            for chunk in response.iter_bytes():
                size += into.write(chunk)
                if size > max_bytes:
                    raise Invalid("too_large", _("The file is larger than %d MB.") % (max_bytes // 2**20))
                if time.monotonic() > deadline:
                    raise Unavailable("too_slow", _("The download took longer than %d seconds.") % seconds)
            return
    raise Unavailable("too_many_redirects", _("The address redirects more than %d times.") % MAX_REDIRECTS)
