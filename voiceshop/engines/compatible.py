"""Clients for OpenAI-compatible speech servers."""

import asyncio
import ssl

import openai
import openai.resources.audio  # The client would import it during the first call, on the event loop.

from voiceshop.engines.providers import Endpoint

TIMEOUT = 30  # Callers set the deadlines that matter.
_CERTIFICATES = ssl.create_default_context()  # Slow too.
_clients: dict[tuple[asyncio.AbstractEventLoop, Endpoint], openai.AsyncOpenAI] = {}


def client(endpoint: Endpoint) -> openai.AsyncOpenAI:
    """One for each event loop, since its connections belong to the loop that opened them."""
    key = asyncio.get_running_loop(), endpoint
    if key not in _clients:
        for old in [old for old in list(_clients) if old[0].is_closed()]:
            _clients.pop(old, None)
        http = openai.DefaultAsyncHttpxClient(verify=_CERTIFICATES)
        _clients[key] = openai.AsyncOpenAI(
            api_key=endpoint.key, base_url=endpoint.url, timeout=TIMEOUT, max_retries=0, http_client=http
        )
    return _clients[key]
