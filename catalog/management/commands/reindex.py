from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from catalog import articles, index
from voiceshop.accounts.merchants import find_merchant
from voiceshop.models import Merchant


class Command(BaseCommand):
    help = "Rebuilds the search index of products and articles. Search keeps working meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--merchant", metavar="SLUG", dest="slug", help="every merchant, if left out")
        parser.add_argument("--vectors", action="store_true", help="make all vectors again, not only stale ones")
        parser.add_argument("--wait", action="store_true", help="return once everything has its vectors too")

    def handle(self, *args: Any, slug: str | None, vectors: bool, wait: bool, **options: Any) -> None:
        for merchant in [find_merchant(slug, open_only=False)] if slug else Merchant.objects.order_by("slug"):
            count = index.reindex(merchant, vectors_too=vectors)
            if wait:
                index.embed_all(merchant)
                articles.embed_articles(merchant)
            self.stdout.write(f"{merchant.slug}: {count} products indexed" + ("." if wait else "; vectors follow."))
