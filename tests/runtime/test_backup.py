import inspect
import stat
import zipfile

import psycopg
import pytest
from django.conf import settings

from tests.live import Installation
from voiceshop.core import keys
from voiceshop.core.errors import Invalid, Refused, Unavailable
from voiceshop.core.home import cache_home, data_home
from voiceshop.runtime import backups, database, stores, tasks
from voiceshop.runtime.launching import alone
from voiceshop.runtime.restoring import restore

SEED = """
from django.core.management import call_command
call_command("create_merchant", "acme", "--language", "zh")
call_command("issue_token", "--merchant", "acme", "--customer", "顾客-1")
call_command("import_catalog", "catalog.csv", "--merchant", "acme", "--wait")
"""
READ = """
from voiceshop.models import Customer
from django_scopes import scopes_disabled
with scopes_disabled():
    print(Customer.objects.get().external_id)
"""


def use(monkeypatch, installation):
    monkeypatch.setenv("VOICESHOP_CACHE", str(cache_home()))
    monkeypatch.setenv("VOICESHOP_HOME", str(installation.home))
    for name in ("DATABASE_URL", "REDIS_URL", "VOICESHOP_DATA_KEY", "VOICESHOP_BACKUP_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(keys, "data_key", inspect.unwrap(keys.data_key))  # not cached: each folder has its own


def contents():
    """Every row, sequence, index and kept file of the installation that the environment names."""
    with stores.running(), database.connect() as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        found = {name: sorted(connection.execute(f'SELECT t::text FROM "{name}" t')) for (name,) in tables}
        found["sequences"] = sorted(connection.execute("SELECT sequencename, last_value FROM pg_sequences"))
        found["indexes"] = sorted(connection.execute("SELECT indexname FROM pg_indexes WHERE schemaname = 'public'"))
    files = [path for folder in ("keys", "uploads") for path in (data_home() / folder).rglob("*") if path.is_file()]
    return found | {str(path.relative_to(data_home())): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def original(models):
    """An installation with some data, its backup, and what it held."""
    shop = Installation()
    (shop.folder / "catalog.csv").write_text("title,price,stock\n羽绒被 \\. COMMIT;,399.00,3\n")
    try:
        with pytest.MonkeyPatch.context() as patch:
            use(patch, shop)
            with stores.running():
                shop.python(SEED)
                (shop.home / "uploads/imports").mkdir(parents=True, exist_ok=True)
                (shop.home / "uploads/imports/商品 表.csv").write_bytes(b"\xff\x00")
                shop.file = shop.folder / "shop.zip"
                assert shop.command("backup", shop.file) == str(shop.file)
                shop.contents = contents()
        yield shop
    finally:
        shop.remove()


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return target


def test_a_restore_into_an_empty_folder_equals_the_original(original, unstarted, monkeypatch):
    assert stat.S_IMODE(original.file.stat().st_mode) == 0o600
    assert original.contents["catalog_product"]
    use(monkeypatch, unstarted)
    with stores.running():
        unstarted.command("restore", original.file)
        assert contents() == original.contents
        assert unstarted.python(READ) == "顾客-1"
    assert stat.S_IMODE((unstarted.home / "keys/data").stat().st_mode) == 0o600


def test_data_is_replaced_only_on_request_whole_and_after_a_backup(original, unstarted, monkeypatch, tmp_path):
    use(monkeypatch, unstarted)
    with stores.running():
        with database.connect() as connection:
            connection.execute("CREATE TABLE precious AS SELECT 1 AS n")
        keys.data_key()
        before = contents()

        with pytest.raises(Refused, match="--replace"):
            restore(original.file, replace=False)
        with alone(), pytest.raises(Refused, match="already running"):
            restore(original.file, replace=True)
        failing = rewritten(
            original.file,
            tmp_path / "failing.zip",
            lambda name, data: data + b"SELECT 1/0;" * (name == backups.DATABASE),
        )
        with pytest.raises(Unavailable, match="division by zero"):
            restore(failing, replace=True)
        with monkeypatch.context() as patch, pytest.raises(Refused, match="VOICESHOP_DATA_KEY"):
            patch.setenv("VOICESHOP_DATA_KEY", "another key")
            restore(original.file, replace=True)
        assert contents() == before

        restore(original.file, replace=True)
        assert contents() == original.contents
        restore(max(backups.backup_folder().glob("before-restore-*")).rename(tmp_path / "undo.zip"), replace=True)
        assert contents() == before


def test_a_restore_into_an_outside_database(original, unstarted, monkeypatch):
    use(monkeypatch, original)
    with stores.running(), psycopg.connect(stores.database_url(), autocommit=True) as server:
        server.execute("CREATE DATABASE outside")
        urls = {"DATABASE_URL": stores.database_url().rpartition("/")[0] + "/outside", "REDIS_URL": stores.redis_url()}
        use(monkeypatch, unstarted)
        for name, url in urls.items():
            monkeypatch.setenv(name, url)
        assert "FLUSHDB" in restore(original.file, replace=False)[0]
        assert contents() == original.contents
    assert not (unstarted.home / "stores").exists()


@pytest.mark.parametrize("damage", [lambda b: b[:-100], lambda b: b[:900] + bytes(40) + b[940:], lambda b: b""])
def test_a_damaged_file_changes_nothing(original, unstarted, monkeypatch, tmp_path, damage):
    use(monkeypatch, unstarted)
    (tmp_path / "bad.zip").write_bytes(damage(original.file.read_bytes()))
    with pytest.raises(Invalid, match="damaged"):
        restore(tmp_path / "bad.zip", replace=True)
    assert not unstarted.home.exists()


def test_the_nightly_job_keeps_seven_and_a_failure_drops_none(original, monkeypatch, tmp_path):
    use(monkeypatch, original)
    monkeypatch.setenv("VOICESHOP_BACKUP_DIR", str(tmp_path))
    old = [tmp_path / f"voiceshop-2020010{day}-033000.zip" for day in range(1, 10)]
    for path in (*old, tmp_path / "mine.zip"):
        path.touch()
    with pytest.raises(Unavailable):
        tasks.back_up()
    assert len(list(tmp_path.iterdir())) == 10

    with stores.running():
        tasks.back_up()
    mine, *kept, newest = sorted(tmp_path.iterdir())
    assert (mine.name, kept) == ("mine.zip", old[3:])
    assert zipfile.is_zipfile(newest)


def test_beat_knows_the_job_and_the_folders_are_those_in_use():
    assert tasks.back_up.name in tasks.back_up.app.conf.beat_schedule
    assert (keys.key_folder(), settings.MEDIA_ROOT) == tuple(data_home() / name for name in backups.FOLDERS)
