"""Imports a merchant's schedule, fares and seats."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from orders.flights.importing import DAYS_AHEAD, import_flights
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.core.errors import Invalid
from voiceshop.models import Merchant


class Command(MerchantCommand):
    help = "Imports flights, fares and seats from CSV or a workbook. Importing again updates them."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--days", type=int, default=DAYS_AHEAD, help="how far ahead repeating rows are made")
        parser.add_argument("--dry-run", action="store_true", help="check the file and change nothing")
        parser.add_argument("--json", action="store_true", help="print the counts and problems as JSON")

    def run(self, merchant: Merchant, **options: Any) -> None:
        dry_run = options["dry_run"]
        outcome = import_flights(merchant, options["file"], "import_flights", dry_run=dry_run, days=options["days"])
        if options["json"]:
            self.stdout.write(json.dumps(asdict(outcome), ensure_ascii=False))
        else:
            self.list_problems(outcome.problems)
            verb = "Would import" if dry_run else "Imported"
            self.stdout.write(f"{verb} {outcome.flights} flights, {outcome.fares} fares.")
        if not outcome.fares:
            raise Invalid("no_flights", "The file has no flight that can be imported.")
