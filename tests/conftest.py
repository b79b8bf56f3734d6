import contextvars
import ipaddress
import socket

import pytest
from django.db import connections
from django.test import Client
from hypothesis import settings as hypothesis_settings

from voiceshop.accounts import tokens
from voiceshop.accounts.customers import customer_by_id
from voiceshop.accounts.merchants import create_merchant
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import redis
from voiceshop.runtime import stores

pytest_plugins = ["tests.demo", "tests.live"]

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
hypothesis_settings.load_profile("quick")


@pytest.fixture(scope="session")
def running_stores():
    with stores.running():
        yield


@pytest.fixture(scope="session")
def django_db_modify_db_settings(running_stores):
    """The test database is made on the embedded server, which has to be up first."""


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    connect = socket.socket.connect

    def guarded(self, address):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            host = address[0]
            assert host == "localhost" or ipaddress.ip_address(host).is_loopback, f"A test tried to reach {host}"
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", guarded)


@pytest.fixture
def closed_port():
    """A port of ours on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture(scope="session")
def models():
    """Downloads the local models once. Session fixtures run before connections are restricted."""
    from voiceshop.engines.prepare import prepare_models

    prepare_models()


@pytest.fixture
def stores_ready(db):
    """A clean database and Redis. Add `transactional_db` to a test that uses threads or sockets."""
    redis.client().flushdb()


@pytest.fixture
def merchant(stores_ready):
    """A Mandarin shop; the test runs inside its scope."""
    shop, _ = create_merchant("shop-zh", "zh")
    with merchant_scope(shop):
        yield shop


@pytest.fixture
def english_merchant(stores_ready):
    """An English shop; the test runs inside its scope."""
    shop, _ = create_merchant("shop-en", "en")
    with merchant_scope(shop):
        yield shop


@pytest.fixture
def other_merchant(stores_ready):
    """Somebody else's shop; its scope is not entered."""
    return create_merchant("other", "zh")[0]


@pytest.fixture
def customer(merchant):
    return customer_by_id(merchant, "customer-1")


class Browser(Client):
    """Makes each request outside the test's merchant scope, as a real one would be."""

    def request(self, **request):
        shared = {alias: connections[alias] for alias in connections}

        def send():
            for alias, connection in shared.items():
                connections[alias] = connection
            return super(Browser, self).request(**request)

        return contextvars.Context().run(send)


class Api:
    """JSON calls under /api/v1: `Api(token).post("/chat", {...})`."""

    def __init__(self, token=None):
        self.token = token
        self.client = Browser(headers={"Authorization": f"Bearer {token}"} if token else {})

    def __getattr__(self, method):
        def call(path, body=None, **headers):
            extra = {} if method == "get" else {"content_type": "application/json"}
            return getattr(self.client, method)("/api/v1" + path, body, headers=headers, **extra)

        return call


@pytest.fixture
def client():
    return Browser()


@pytest.fixture
def shopper_api(customer):
    return Api(tokens.customer_token(customer))


@pytest.fixture
def merchant_api(merchant):
    return Api(tokens.issue_api_token(merchant))
