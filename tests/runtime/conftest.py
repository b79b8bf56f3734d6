import socket

import pytest

from tests.live import Installation


@pytest.fixture
def unstarted():
    installation = Installation()
    yield installation
    installation.remove()


@pytest.fixture
def closed_port():
    """A port of ours on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
