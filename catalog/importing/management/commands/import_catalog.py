"""Imports a product file."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser
from django.db import transaction

from catalog.importing import mappings
from catalog.importing.formats import open_file, read_drafts
from catalog.importing.saving import Outcome, rehearse, save
from catalog.index import embed_all
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import Problem
from voiceshop.models import Merchant


class Command(MerchantCommand):
    help = "Imports products from CSV, a workbook or a Google feed. Importing again updates them."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="check the file and change nothing")
        parser.add_argument("--wait", action="store_true", help="return only when the products have vectors")
        parser.add_argument("--json", action="store_true", help="print the counts and problems as JSON")
        parser.add_argument(
            "--columns", metavar="FIELDS", help="what each column holds, such as sku,title,price,,brand"
        )

    def run(self, merchant: Merchant, **options: Any) -> None:
        try:
            outcome = self._import(merchant, options)
        except Invalid as error:
            if options["json"]:
                problems = error.details.get("problems") or [Problem(0, "", error.message)]
                assert isinstance(problems, list)
                failure = {"code": error.code, "message": error.message}
                self._json({"products": 0, "variants": 0, "problems": list(map(asdict, problems)), "error": failure})
            if error.code == "needs_mapping":
                hint = "Name them in order, as in --columns sku,title,price,,brand, or upload the file in the admin."
                raise Invalid(error.code, f"{error.message} {hint}") from error
            raise
        if options["wait"] and not options["dry_run"]:
            embed_all(merchant)
        if options["json"]:
            self._json(asdict(outcome))
        else:
            self._report(outcome, options["dry_run"])

    def _import(self, merchant: Merchant, options: dict[str, Any]) -> Outcome:
        file = open_file(options["file"])
        named = options["columns"]
        file = file.remapped([name.strip() for name in named.split(",")]) if named else mappings.recall(file)
        drafts = read_drafts(merchant, file)
        if options["dry_run"]:
            return rehearse(drafts)
        with transaction.atomic():
            if named:
                mappings.remember(merchant, file)
            del file
            return save(merchant, drafts, "import_catalog")

    def _json(self, result: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(result, ensure_ascii=False))

    def _report(self, outcome: Outcome, dry_run: bool) -> None:
        self.list_problems(outcome.problems)
        self.stdout.write(
            f"{'Would import' if dry_run else 'Imported'} {outcome.products} products, {outcome.variants} variants: "
            f"{outcome.created} new, {outcome.updated} changed, {outcome.retired} taken off sale, "
            f"{outcome.skipped} rows left out."
        )
