"""`model_bundle`: models for a machine that cannot reach the hub."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from voiceshop.engines import bundles
from voiceshop.engines.prepare import missing_models


class Command(BaseCommand):
    help = "Pack the local models into one file, or install them from such a file."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", choices=["make", "install"])
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        making = options["action"] == "make"
        for name in (bundles.make if making else bundles.install)(options["file"]):
            self.stdout.write(f"{'Packed' if making else 'Installed'} {name}")
        for model in missing_models():
            self.stdout.write(f"Still missing: {model.part or model.source}. Do both machines have the same settings?")
