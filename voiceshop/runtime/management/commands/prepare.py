"""`prepare`: every download, ahead of time."""

from typing import Any

from django.core.management.base import BaseCommand

from voiceshop.engines.prepare import prepare_models
from voiceshop.runtime import stores
from voiceshop.runtime.programs import program


class Command(BaseCommand):
    help = "Download and convert the models and the embedded servers, after which nothing needs the network."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if stores.embedded():
            program("postgres")
        prepare_models()
