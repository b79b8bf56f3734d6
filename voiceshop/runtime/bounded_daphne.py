"""Daphne's command line, with a fair share of connections and a limit on request bodies, which it otherwise lacks."""

import asyncio
import gc
import json
import os
import sys
from typing import Any

import uvloop

from voiceshop.runtime import balancing, services

# Importing Daphne makes Twisted's event loop, and it takes no loop as an argument.
_usual_loop, asyncio.new_event_loop = asyncio.new_event_loop, uvloop.new_event_loop
from daphne.cli import CommandLineInterface  # noqa: E402  # isort: skip
from daphne import http_protocol, server  # noqa: E402

asyncio.new_event_loop = _usual_loop

BODY_BYTES = 128 << 20  # above every upload limit of the application, whose messages say more
# The event loop lets go of the interpreter at each socket call, and waits this long for it behind a turn.
SWITCH_SECONDS = 0.001
# A turn makes thousands of objects that die with it. Young collections are made rarer, and full ones are not.
COLLECT_AFTER = (8000, 2, 3)


class BoundedRequest(http_protocol.WebRequest):
    size = 0

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        if length:
            self.refuse_past_limit(length)

    def handleContentChunk(self, data: bytes) -> None:
        if self.size <= BODY_BYTES:
            self.size += len(data)
            super().handleContentChunk(data)
            self.refuse_past_limit(self.size)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self.size <= BODY_BYTES:
            super().requestReceived(command, path, version)

    def refuse_past_limit(self, size: int) -> None:
        if size <= BODY_BYTES:
            return
        self.size = size
        error = {"code": "too_large", "message": f"A request may be at most {BODY_BYTES >> 20} MB."}
        body = json.dumps({"error": error})
        head = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nConnection: close"
        self.channel.write(f"HTTP/1.1 413 Content Too Large\r\n{head}\r\n\r\n{body}".encode())
        self.channel.loseConnection()


class SharingServer(server.Server):
    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        place = int(os.environ[services.WEB_NUMBER])
        balancing.Sharing(port, balancing.Tally(services.metrics_folder() / "connections", place))


if __name__ == "__main__":
    sys.setswitchinterval(SWITCH_SECONDS)
    http_protocol.WebRequest = BoundedRequest
    CommandLineInterface.server_class = SharingServer
    gc.set_threshold(*COLLECT_AFTER)
    CommandLineInterface.entrypoint()
