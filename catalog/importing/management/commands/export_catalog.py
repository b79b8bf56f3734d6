"""Writes a shop's products to a file."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from catalog.importing.exporting import catalog_rows
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.models import Merchant


class Command(MerchantCommand):
    help = "Exports the products as CSV, or as a workbook when FILE ends in .xlsx. import_catalog reads both back."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def run(self, merchant: Merchant, **options: Any) -> None:
        self.write_table(options["file"], catalog_rows(merchant))
