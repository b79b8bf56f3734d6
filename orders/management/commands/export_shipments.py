"""Writes the courier sheet."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from orders.importing.courier import courier_sheet
from orders.models import Order
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.models import Merchant


class Command(MerchantCommand):
    help = "Exports the orders that are ready to ship, as CSV or .xlsx. import_tracking reads the filled sheet back."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def run(self, merchant: Merchant, **options: Any) -> None:
        self.write_table(options["file"], courier_sheet(merchant, Order.objects.all()))
