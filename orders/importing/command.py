"""The base of the commands that take a file about orders."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser

from orders.importing.drafts import Outcome
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.models import Merchant


class OrderFileCommand(MerchantCommand):
    take: Callable[[Merchant, str, str], Outcome]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--json", action="store_true", help="print the counts and problems as JSON")

    def run(self, merchant: Merchant, **options: Any) -> None:
        outcome = self.take(merchant, options["file"], "command")
        if options["json"]:
            self.stdout.write(json.dumps(asdict(outcome), ensure_ascii=False))
            return
        self.list_problems(outcome.problems)
        left_out = sum(problem.skipped for problem in outcome.problems)
        counts = f"{outcome.created} new, {outcome.updated} changed, {left_out} left out"
        self.stdout.write(f"Imported {outcome.orders} orders: {counts}.")
