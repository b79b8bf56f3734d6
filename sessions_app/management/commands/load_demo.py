"""Loads the demo shops."""

from typing import Any

from django.core.management.base import BaseCommand

from sessions_app.demo_shops import load_demo


class Command(BaseCommand):
    help = "Loads the demo shops. What is already loaded is left as it is, with its edits and sales."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if loaded := load_demo():
            self.stdout.write(f"Loaded the demo shops: {', '.join(loaded)}")
