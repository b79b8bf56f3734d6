from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from voiceshop.accounts.merchants import create_merchant
from voiceshop.core.language import LANGUAGES


class Command(BaseCommand):
    help = "Makes a merchant. Safe to repeat: one that exists is left as it is."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--language", required=True, choices=LANGUAGES)
        parser.add_argument("--currency", default="", metavar="CODE", help="CNY or USD by language, unless given")
        parser.add_argument("--name", default="", help="the name that shoppers see")

    def handle(self, *args: Any, **options: Any) -> None:
        merchant, new = create_merchant(options["slug"], options["language"], options["currency"], options["name"])
        outcome = "Made" if new else "Left unchanged:"
        self.stdout.write(f"{outcome} merchant {merchant.slug} ({merchant.language}, {merchant.currency})")
