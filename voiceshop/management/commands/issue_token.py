from typing import Any

from django.core.management.base import CommandParser

from voiceshop.accounts import audit, tokens
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.accounts.customers import customer_by_id
from voiceshop.models import Merchant


class Command(MerchantCommand):
    help = "Prints a shopper's token (making the customer if new), or a merchant API token."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        kind = parser.add_mutually_exclusive_group(required=True)
        kind.add_argument("--customer", metavar="ID", help="the customer's ID in the merchant's own system")
        kind.add_argument("--api", action="store_true")

    def run(self, merchant: Merchant, **options: Any) -> None:
        if options["api"]:
            self.stdout.write(tokens.issue_api_token(merchant))
            audit.record(merchant, "command", "api_token.issued")
        else:
            self.stdout.write(tokens.customer_token(customer_by_id(merchant, options["customer"])))
