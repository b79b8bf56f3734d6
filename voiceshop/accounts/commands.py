"""The base of commands that work on one merchant."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from voiceshop.accounts.merchants import find_merchant
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.core.tables.writing import Rows
from voiceshop.models import Merchant

SHOWN_PROBLEMS = 20


class MerchantCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--merchant", required=True, metavar="SLUG", dest="slug")

    def handle(self, *args: Any, **options: Any) -> None:
        merchant = find_merchant(options["slug"], open_only=False)
        with merchant_scope(merchant):
            self.run(merchant, **options)

    def run(self, merchant: Merchant, **options: Any) -> None:
        raise NotImplementedError

    def list_problems(self, problems: Sequence[tables.Problem]) -> None:
        for problem in sorted(problems, key=lambda problem: not problem.skipped)[:SHOWN_PROBLEMS]:
            self.stdout.write(f"{'Left out' if problem.skipped else 'Note'}: {problem}")
        if len(problems) > SHOWN_PROBLEMS:
            self.stdout.write(f"... and {len(problems) - SHOWN_PROBLEMS} more; --json lists them.")

    def write_table(self, path: Path, rows: Rows) -> None:
        write = tables.write_xlsx if path.suffix.lower() == ".xlsx" else tables.write_csv
        try:
            path.write_bytes(write(rows))
        except OSError as error:
            raise Invalid("unwritable", f"Cannot write {path}: {error.strerror}.") from error
