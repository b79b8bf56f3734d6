"""A start that cannot work ends at once, with one line of cause and remedy."""

import socket

import pytest

from voiceshop.runtime import database, stores


def complaint(done):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    last = done.stderr.splitlines()[-1]
    assert last.startswith("Error: ")
    return last


def test_a_busy_port(unstarted):
    with socket.create_server(("127.0.0.1", unstarted.port)):
        line = complaint(unstarted.run("up"))
    assert f"127.0.0.1:{unstarted.port}" in line
    assert "VOICESHOP_PORT" in line
    assert not (unstarted.home / "stores").exists()


@pytest.mark.parametrize(
    ("name", "value"),
    [("VOICESHOP_PORT", "http"), ("VOICESHOP_PORT", "70000"), ("VOICESHOP_HOST", "::1"), ("DATABASE_URL", "s3cret")],
)
def test_a_bad_variable(unstarted, name, value):
    line = complaint(unstarted.run("up", **{name: value}))
    assert name in line
    assert "s3cret" not in line


def test_a_failed_download_of_the_servers(unstarted, closed_port):
    unstarted.folder.chmod(0o755)
    proxy = f"http://127.0.0.1:{closed_port}"
    offline = {"HTTPS_PROXY": proxy, "https_proxy": proxy, "NO_PROXY": "", "no_proxy": ""}
    line = complaint(unstarted.run("up", VOICESHOP_CACHE=str(unstarted.folder / "cache"), **offline))
    assert "conda-forge" in line
    assert "Check the network" in line
    assert not list(unstarted.folder.rglob("installed"))


def test_an_outside_database_whose_user_may_not_add_extensions(unstarted, running_stores):
    with database.connect() as server:
        server.execute("CREATE ROLE humble LOGIN")
        server.execute("CREATE DATABASE humble OWNER humble")
    url = stores.database_url().replace("//voiceshop@", "//humble@").rpartition("/")[0] + "/humble"
    line = complaint(unstarted.run("setup", DATABASE_URL=url, REDIS_URL=stores.redis_url()))
    assert "CREATE EXTENSION vector" in line
