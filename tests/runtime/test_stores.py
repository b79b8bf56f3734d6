import shutil
import stat

import psutil
import pytest
import redis

from tests.live import wait_for
from voiceshop.core.errors import Unavailable
from voiceshop.core.home import cache_home, socket_dir
from voiceshop.runtime import database, stores
from voiceshop.runtime.servers import POSTGRES, VALKEY


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An awkward folder: too long for a socket's path, and not fit for a URL."""
    folder = tmp_path / ("我的 shop, 100% " + "x" * 100)
    monkeypatch.setenv("VOICESHOP_CACHE", str(cache_home()))
    monkeypatch.setenv("VOICESHOP_HOME", str(folder))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.delenv("REDIS_URL", raising=False)
    yield folder
    shutil.rmtree(socket_dir(), ignore_errors=True)


def server_of(lease):
    (process,) = psutil.Process(lease.process.pid).children()
    return process


def test_stores_are_private_come_back_when_killed_and_stop_with_the_last_user(home):
    with stores.running() as leases:
        with stores.running(), database.connect() as connection:
            connection.execute("CREATE EXTENSION vector; CREATE EXTENSION pg_trgm; CREATE TABLE kept AS SELECT 7 AS n")
            assert connection.execute("SELECT similarity('跑步鞋', '跑步鞋子') > 0").fetchone() == (True,)
        with redis.Redis.from_url(stores.redis_url()) as client:
            client.set("kept", 7)
        assert stat.S_IMODE(socket_dir().stat().st_mode) == 0o700

        for lease in leases:
            server = server_of(lease)
            assert server.uids().effective != 0
            assert server.net_connections("inet") == []
            server.kill()
            wait_for(lambda server=server: not server.is_running())
            lease.wait_until_ready()

        for lease in leases:
            server = server_of(lease)
            lease.process.kill()
            lease.process.wait()
            wait_for(lambda lease=lease: not lease.server.answers())
            lease.revive()
            lease.wait_until_ready()

        with database.connect() as connection, redis.Redis.from_url(stores.redis_url()) as client:
            assert connection.execute("SELECT n FROM kept").fetchone() == (7,)
            assert client.get("kept") == b"7"
    assert not POSTGRES.answers()
    assert not VALKEY.answers()


def test_outside_servers_start_nothing_and_failures_hide_passwords(home, monkeypatch, closed_port):
    monkeypatch.setenv("DATABASE_URL", f"postgresql://shop:hunter2@127.0.0.1:{closed_port}/shop")
    monkeypatch.setenv("REDIS_URL", f"redis://:hunter2@127.0.0.1:{closed_port}")
    with stores.running() as leases:
        assert leases == []
        for check, variable in ((database.connect, "DATABASE_URL"), (database.check_redis, "REDIS_URL")):
            with pytest.raises(Unavailable, match=f"Check {variable}") as caught:
                check()
            assert "hunter2" not in caught.value.message
    assert not home.exists()
