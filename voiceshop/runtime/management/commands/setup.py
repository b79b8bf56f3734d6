"""`setup`: what a database needs before the shop can open."""

import secrets
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.core.management.base import BaseCommand

from voiceshop.runtime import database

ADMIN = "admin"


class Command(BaseCommand):
    help = "Migrate, load the demo shops and create the first administrator. `up` runs it; repeating it is safe."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        database.check_redis()
        with database.schema_lock():
            if settings.DEMO_SHOPS:
                call_command("load_demo", stdout=self.stdout)
            self.create_admin()

    def create_admin(self) -> None:
        users = get_user_model().objects
        if users.filter(is_superuser=True).exists() or users.filter(username=ADMIN).exists():
            return
        password = secrets.token_hex(10)
        users.create_superuser(ADMIN, email="", password=password)
        self.stdout.write(f"\nAdmin user: {ADMIN}\nAdmin password: {password}")
        self.stdout.write(f"It is shown only this once. The command `changepassword {ADMIN}` sets a new one.\n\n")
