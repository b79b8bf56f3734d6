"""Daphne's command line, with a limit on request bodies, which Daphne otherwise takes in whole at any size."""

import json
import sys

# First, because importing it picks Twisted's event loop.
from daphne.cli import CommandLineInterface  # isort: skip
from daphne import http_protocol

BODY_BYTES = 128 << 20  # above every upload limit of the application, whose messages say more
# The event loop lets go of the interpreter at each socket call, and waits this long for it behind a turn.
SWITCH_SECONDS = 0.001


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


if __name__ == "__main__":
    sys.setswitchinterval(SWITCH_SECONDS)
    http_protocol.WebRequest = BoundedRequest
    CommandLineInterface.entrypoint()
