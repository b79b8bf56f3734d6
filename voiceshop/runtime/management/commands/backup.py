"""`backup`: the database, keys and uploads in one file."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from voiceshop.core.errors import Refused
from voiceshop.runtime import backups, stores


class Command(BaseCommand):
    help = "Save the database, the keys and the uploads in one file, and print its path. The shop may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a new file, or a folder (default: the backup folder, which keeps seven)"
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if file and file.is_dir():
            file /= f"{backups.stamped('voiceshop-backup')}.zip"
        if file and file.exists():
            raise Refused("exists", f"{file} exists. Choose another name.")
        with stores.running():
            if file:
                backups.back_up(file)
            self.stdout.write(str(file or backups.back_up_in_rotation()))
