import contextlib
import socket

import numpy as np

from tests.live import wait_for
from tests.runtime.test_kills import suspended


@contextlib.contextmanager
def connections(shop, count):
    """Gives how many of them each web process has accepted."""
    with contextlib.ExitStack() as stack:
        opened = [stack.enter_context(socket.create_connection(("127.0.0.1", shop.port))) for _ in range(count)]
        ports, web = {each.getsockname()[1] for each in opened}, shop.processes("web")

        def held():
            counts = [sum(bool(c.raddr) and c.raddr.port in ports for c in each.net_connections("tcp")) for each in web]
            return counts if sum(counts) == count else None

        yield wait_for(held)


def test_a_burst_of_connections_is_shared(shop):
    # The shop is ready with one web process; each enters its count when it starts to listen.
    wait_for(lambda: np.count_nonzero(np.fromfile(shop.home / "metrics/connections", np.uint32)) == 2)
    with connections(shop, 80) as held:
        assert min(held) >= 20


def test_a_stopped_process_holds_nobody_up(shop):
    with suspended(shop.processes("web")[0]), connections(shop, 30) as held:
        assert held == [0, 30]
