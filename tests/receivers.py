"""A mail server and a file server on loopback, for tests of what the shop sends and fetches."""

import email
import email.policy
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import StreamRequestHandler, ThreadingTCPServer


@contextmanager
def _serving(handler):
    with ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Mail(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                raw = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.messages.append(email.message_from_bytes(raw, policy=email.policy.default))
            self.wfile.write(b"451 later\r\n" if self.server.refusing else b"250 ok\r\n")


@contextmanager
def mail_server():
    """`.address` is for a StaffChannel, and `.messages` fills up. The shop must be allowed to reach 127.0.0.1."""
    with _serving(_Mail) as server:
        server.messages, server.refusing = [], False
        server.url = f"mailto://127.0.0.1:{server.server_address[1]}?from=shop@example.com"
        server.address = f"{server.url}&to=staff@example.com"
        yield server


class _File(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *args):
        pass


@contextmanager
def file_server():
    """Answers at `.url` with `.status` and `.body`."""
    with _serving(_File) as server:
        server.status, server.body, server.requests = 200, b"", 0
        server.url = f"http://127.0.0.1:{server.server_address[1]}/feed"
        yield server


class _Hook(_File):
    def do_POST(self):
        self.server.posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.do_GET()


@contextmanager
def hook_server():
    """Answers at `.url` with `.status`, and keeps the headers and body of each request in `.posts`."""
    with _serving(_Hook) as server:
        server.status, server.body, server.requests, server.posts = 200, b"", 0, []
        server.url = f"http://127.0.0.1:{server.server_address[1]}/hook"
        yield server
