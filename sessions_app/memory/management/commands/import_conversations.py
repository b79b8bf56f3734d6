from typing import Any

from django.core.management.base import CommandParser

from sessions_app.memory import importing, indexing, transcripts
from voiceshop.accounts.commands import MerchantCommand
from voiceshop.core.errors import Invalid, Unavailable
from voiceshop.models import Merchant

MAX_SHOWN = 20


class Command(MerchantCommand):
    help = "Imports past conversations from JSON Lines or a table, and learns from them."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE")

    def run(self, merchant: Merchant, **options: Any) -> None:
        found = transcripts.read(options["file"], merchant)
        for problem in found.problems[:MAX_SHOWN]:
            self.stderr.write(str(problem))
        if not any(found.conversations.values()):
            raise Invalid("no_conversations", "The file holds no conversation that could be read.")
        report = importing.import_conversations(merchant, found.conversations, "command")
        self.stdout.write(
            f"Conversations imported: {report.conversations}, with {report.messages} messages. "
            f"Already there: {report.known}. Rows not read: {len(found.problems)}."
        )
        if report.expired:
            self.stderr.write(
                f"{report.expired} are older than the {merchant.retention_days} days that this shop keeps "
                "conversations. The patrol will delete them unless you raise that period in the admin."
            )
        try:
            indexing.embed_missing()
        except Unavailable as error:
            self.stderr.write(f"They are found by their words only, until the worker can embed them. {error.message}")
