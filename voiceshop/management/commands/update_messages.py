"""Brings the admin's translations up to date with the source."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from voiceshop.core import catalogue


class Command(BaseCommand):
    help = "For developers: adds new strings to each .po file, drops unused ones, and compiles the .mo file."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        left = {path: catalogue.refresh(path) for path in catalogue.paths()}
        if lists := ["\n  ".join([f"Translate these in {path}:", *ids]) for path, ids in left.items() if ids]:
            raise CommandError("\n".join(lists))
