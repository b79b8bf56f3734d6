"""`restore`: an installation from a backup."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from voiceshop.runtime.restoring import restore


class Command(BaseCommand):
    help = "Load a backup's database, keys and uploads. The shop must be stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="back up the present data, then replace it")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        notes = restore(file, replace=replace)
        self.stdout.write("\n".join([f"Restored {file}.", *notes]))
