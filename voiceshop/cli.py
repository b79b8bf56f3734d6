"""The `voiceshop` command: Django's commands, each given the stores that it needs."""

import os
import sys
import warnings

import django
from django.conf import settings
from django.core.management import execute_from_command_line, get_commands, load_command_class

from voiceshop.core.errors import ShopError
from voiceshop.runtime import stores

# These load no app, which keeps the start quick and the supervisor small.
WITHOUT_APPS = {"backup", "model_bundle", "prepare", "restore", "up"}
WITHOUT_STORES = {
    "check",
    "collectstatic",
    "compilemessages",
    "diffsettings",
    "doctor",  # starts them itself, to report a failure among its checks
    "findstatic",
    "makemessages",
    "makemigrations",
    "spectacular",
    "startapp",
    "update_messages",
}
WITHOUT_MIGRATING = {"dbshell", "migrate", "showmigrations", "sqlmigrate"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voiceshop.settings")
    try:
        _run(sys.argv)
    except ShopError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit("Error: " + " ".join(error.message.splitlines()))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(argv: list[str]) -> None:
    name = argv[1] if len(argv) > 1 else "help"
    if name in WITHOUT_APPS:
        load_command_class("voiceshop.runtime", name).run_from_argv(argv)
        return
    django.setup()
    if name == "makemigrations":
        # It looks at the database only if one is there; through the pool, finding out would take a long time-out.
        settings.DATABASES["default"].get("OPTIONS", {}).pop("pool", None)
        warnings.filterwarnings("ignore", "Got an error checking a consistent migration history")
    if name in WITHOUT_STORES or name not in get_commands() or {"-h", "--help"} & set(argv):
        execute_from_command_line(argv)
        return

    from voiceshop.runtime import database

    with stores.running():
        try:
            if name not in WITHOUT_MIGRATING:
                database.migrate()
            execute_from_command_line(argv)
        finally:
            database.disconnect()
