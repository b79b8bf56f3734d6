"""Shoppers, a merchant's server and the admin, as they reach a running installation over the network."""

import json
import re
import uuid

import httpx
from websockets.sync.client import connect

from tests.live import wait_for

HOME = {"name": "Ann Lee", "phone": "2025550143", "address": "1 Elm St, Salem, OR 97301"}
PATIENCE = 60  # seconds


class Site:
    """One network client: of the shop's own port, or of the proxy whose certificate it is given to `trust`."""

    def __init__(self, url, trust=None, *, source=None):
        self.url, self.trust = url, trust
        transport = httpx.HTTPTransport(verify=trust or False, local_address=source)
        self.http = httpx.Client(base_url=url, transport=transport, timeout=PATIENCE, trust_env=False)

    def api(self, method, path, token=None, body=None):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        return self.http.request(method, f"/api/v1{path}", content=body and json.dumps(body), headers=headers)

    def is_ready(self):
        return self.api("GET", "/ready").is_success

    def submit(self, path, files=None, *, form=None, **fields):
        """Opens a form of the admin, at `path` unless `form` is given, and sends it to `path`."""
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.http.get(form or path).text)[1]
        fields["csrfmiddlewaretoken"] = token
        return self.http.post(path, data=fields, files=files, headers={"Origin": self.url})

    def sign_in(self, password, username="admin"):
        return self.submit("/admin/login/", username=username, password=password)


class Seller:
    """A new merchant, and the calls of its server."""

    def __init__(self, shop, site, slug, language="en"):
        self.site, self.slug = site, slug
        self.token = shop.python(
            "from voiceshop.accounts import merchants, scope, tokens\n"
            f"shop, _ = merchants.create_merchant({slug!r}, {language!r})\n"
            "with scope.merchant_scope(shop): print(tokens.issue_api_token(shop))"
        )

    def api(self, method, path, body=None):
        return self.site.api(method, f"/merchant{path}", self.token, body).raise_for_status().json()

    def offer(self, stock):
        """The SKU of a new product."""
        sku = uuid.uuid4().hex[:8]
        variants = [{"sku": sku, "price": "30.00", "stock": stock}]
        self.api("POST", "/products", {"products": [{"title": "Morning Mist Mug", "variants": variants}]})
        return sku

    def stock(self, sku):
        return self.api("GET", f"/products?sku={sku}")["results"][0]["variants"][0]["stock"]

    def customer(self, outside_id=None, home=HOME):
        token = self.api("POST", "/customer-tokens", {"customer": outside_id or uuid.uuid4().hex})["token"]
        visitor = Visitor(self.site, self.slug, token)
        if home:
            visitor.api("PUT", "/me/address", home).raise_for_status()
        return visitor


class Visitor:
    """One conversation; a guest's, without a token."""

    def __init__(self, site, merchant, token=None):
        session = site.api("POST", "/sessions", token, {"merchant": merchant}).raise_for_status().json()
        self.site, self.id, self.token = site, session["session_id"], session["token"]

    def api(self, method, path, body=None):
        return self.site.api(method, path, self.token, body)

    def post(self, path, **body):
        return self.api("POST", path, {"session_id": self.id, **body})

    def say(self, text):
        return self.post("/chat", text=text).raise_for_status().json()

    def act(self, action, **data):
        return self.post("/act", action=action, data=data).raise_for_status().json()

    def confirm(self, pending):
        return self.post("/confirm", action_id=pending["action_id"], accept=True)

    def insist(self, pending):
        """Presses the button again for as long as the shop says that it is away, and returns the order."""
        wait_for(lambda: self.confirm(pending).status_code != 503)
        return self.confirm(pending).raise_for_status().json()["order"]

    def orders(self):
        return [order["number"] for order in self.api("GET", "/orders").raise_for_status().json()["results"]]

    def call(self, *, aloud=False):
        return Call(self, aloud)


class Call:
    """An open voice socket. `events` and `audio` hold all that has been read from it."""

    def __init__(self, visitor, aloud):
        url = f"{visitor.site.url.replace('http', 'ws', 1)}/ws/voice?session_id={visitor.id}"
        options = {"ssl": visitor.site.trust, "proxy": None, "open_timeout": PATIENCE, "max_queue": None}
        self.socket = connect(url, subprotocols=[f"Bearer-{visitor.token}"], **options).__enter__()
        self.events, self.audio = [], b""
        self.until("ready")
        self.send("settings", speech=aloud)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self):
        """The next event; a frame of audio is one of the type `audio`."""
        message = self.socket.recv(PATIENCE)
        if isinstance(message, bytes):
            self.audio += message
            return {"type": "audio"}
        self.events.append(json.loads(message))
        return self.events[-1]

    def until(self, kind):
        while (event := self.read())["type"] != kind:
            pass
        return event

    def turn(self, kind, **fields):
        self.send(kind, **fields)
        return self.until("done")["result"]

    def drop(self):
        """Ends the connection as a lost network does, with no closing handshake."""
        self.socket.close_socket()
