"""The one TCP socket that all web processes share."""

import errno
import http.client
import os
import socket

from voiceshop.core.errors import Invalid, Unavailable

BACKLOG = 2048
REMEDIES = {
    errno.EADDRINUSE: "Stop the program that uses it, or set VOICESHOP_PORT to another port.",
    errno.EACCES: "Set VOICESHOP_PORT to a port above 1023.",
}


def listen() -> socket.socket:
    host = os.environ.get("VOICESHOP_HOST") or "127.0.0.1"
    port = os.environ.get("VOICESHOP_PORT") or "8000"
    if not (port.isdecimal() and 0 < int(port) < 65536):
        raise Invalid("bad_port", f"VOICESHOP_PORT is {port!r}. Set it to a number from 1 to 65535.")
    listener = socket.socket()  # IPv4, which is all that Daphne can inherit
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # accepted sockets inherit it
        listener.bind((host, int(port)))
        listener.listen(BACKLOG)
    except OSError as error:
        listener.close()
        remedy = REMEDIES.get(error.errno or 0, "Set VOICESHOP_HOST to an IPv4 address of this machine, or 0.0.0.0.")
        raise Unavailable("cannot_listen", f"Cannot listen on {host}:{port} ({error.strerror}). {remedy}") from error
    return listener


def is_ready(listener: socket.socket) -> bool:
    host, port = listener.getsockname()
    connection = http.client.HTTPConnection("127.0.0.1" if host == "0.0.0.0" else host, port, timeout=1)
    try:
        connection.request("GET", "/api/v1/ready", headers={"Host": "localhost"})
        return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
