from typing import Any

from django.core.management.base import CommandParser

from sessions_app.memory.simulating import make_customers
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.core.errors import Invalid
from voiceshop.models import Merchant

MAX_COUNT = 10_000


class Command(MerchantCommand):
    help = "Makes customers with invented histories, marked as demo data."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--count", type=int, default=20)
        parser.add_argument("--seed", type=int, default=0)

    def run(self, merchant: Merchant, **options: Any) -> None:
        if not 1 <= options["count"] <= MAX_COUNT:
            raise Invalid("bad_count", f"The count is from 1 to {MAX_COUNT}.")
        made = make_customers(merchant, options["count"], options["seed"])
        self.stdout.write(f"Demo customers {made[0].name} to {made[-1].name} are ready. `issue_token` signs one in.")
