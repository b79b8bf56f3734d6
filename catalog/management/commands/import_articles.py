from typing import Any

from django.core.management.base import CommandParser

from catalog.articles import embed_articles
from catalog.articles.loading import import_articles
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.core.errors import Unavailable
from voiceshop.models import Merchant


class Command(MerchantCommand):
    help = "Imports policies and FAQ from Markdown files or a question,answer table."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("path", metavar="PATH", help="a file or a folder")

    def run(self, merchant: Merchant, **options: Any) -> None:
        count = import_articles(merchant, options["path"], "command")
        self.stdout.write(f"{count} article{'s' * (count != 1)} imported.")
        try:
            embed_articles(merchant)
        except Unavailable as error:
            self.stderr.write(f"They are found by their words only, until the worker can embed them. {error.message}")
