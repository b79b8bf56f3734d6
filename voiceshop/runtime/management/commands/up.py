"""`up`: the whole shop in one command."""

import sys
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser

from voiceshop.core.cores import core_count
from voiceshop.core.errors import Invalid
from voiceshop.core.home import data_home
from voiceshop.engines.validation import check_settings
from voiceshop.runtime.launching import launch

MOST_WORKERS = 64
USUAL_WORKERS = min(2, core_count())  # a process uses one core, and takes 300 MB


class Command(BaseCommand):
    help = "Start the stores, the speech engines, the web server and the background workers. Ctrl-C stops them."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--workers", type=int, default=USUAL_WORKERS, metavar="N", help="web processes (default: %(default)s)"
        )
        parser.add_argument("--no-beat", action="store_true", help="leave the timed jobs to another machine")

    def handle(self, *args: Any, workers: int, no_beat: bool, **options: Any) -> None:
        if not 1 <= workers <= MOST_WORKERS:
            raise Invalid("bad_workers", f"--workers takes a number from 1 to {MOST_WORKERS}.")
        # Reading the settings here reports a bad variable once, and not from every child.
        self.public_url = settings.PUBLIC_URL
        check_settings()
        sys.exit(launch(workers=workers, beat=not no_beat, announce=self.announce))

    def announce(self) -> None:
        url = self.public_url
        self.stdout.write(f"Voiceshop is ready. Ctrl-C stops it.\n  Shop:  {url}/\n  Admin: {url}/admin/")
        self.stdout.write(f"  Data:  {data_home()}")
        self.stdout.flush()
