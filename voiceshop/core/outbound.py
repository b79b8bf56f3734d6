"""HTTP requests to addresses that merchants typed in, kept away from private networks."""

import ipaddress
import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO

import httpx
from django.conf import settings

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
        raise Invalid("bad_url", "Give a full address that starts with https:// or http://.") from error
    except OSError as error:
        raise Unavailable("unreachable", f"The name {parsed.host} could not be looked up.") from error
    if not all(is_allowed(address) for address in found):
        raise Invalid("private_address", "That address is on a private network; see VOICESHOP_PRIVATE_ADDRESSES.")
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
        raise Unavailable("unreachable", f"{named.host} did not answer ({type(error).__name__}).") from error


def post(url: str, body: bytes, headers: Mapping[str, str]) -> int:
    """The answer's status. Redirects are not followed."""
    with _request("POST", url, body, headers) as response:
        return response.status_code


def download(url: str, into: IO[bytes], max_bytes: int, seconds: float = 300) -> None:
    deadline, size = time.monotonic() + seconds, 0
    for _ in range(MAX_REDIRECTS + 1):
        with _request("GET", url, None, {}) as response:
            if response.has_redirect_location:
                url = str(httpx.URL(url).join(response.headers["Location"]))
                continue
            if not response.is_success:
                raise Unavailable("bad_status", f"The server answered with status {response.status_code}.")
            for chunk in response.iter_bytes():
                size += into.write(chunk)
                if size > max_bytes:
                    raise Invalid("too_large", f"The file is larger than {max_bytes // 2**20} MB.")
                if time.monotonic() > deadline:
                    raise Unavailable("too_slow", f"The download took longer than {seconds:.0f} seconds.")
            return
    raise Unavailable("too_many_redirects", f"The address redirects more than {MAX_REDIRECTS} times.")
