"""The base of commands that work on one merchant."""

from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from voiceshop.accounts.merchants import find_merchant
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant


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
