"""When a branch or one of its tools fails, staff get a high-priority ticket with the trace."""

import traceback

from orders.aftersales import tickets
from sessions_app.orchestrator.consenting import ENDINGS, Asked, is_asking
from sessions_app.orchestrator.reply import Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent


def rescue(turn: Turn, error: Exception) -> Write:
    calls = [f"{call.name}: {'ok' if call.ok else 'failed'}, {call.ms} ms" for call in turn.tools]
    trace = "\n".join([*calls, "", *traceback.format_exception(error)])
    ending = ENDINGS.get(turn.state.of(Asked).executor) if is_asking(turn) else None
    intent = ending.intent if ending else turn.guess.intent if turn.text else Intent.UNCLEAR

    def report() -> Reply:
        with turn.tool("open_ticket"):
            words = turn.request.text or turn.request.action
            ticket = tickets.report_failure(turn.customer, turn.conversation.pk, words, trace)
        sentences = [turn.say("order.failed"), turn.say("order.failure_ticket", number=ticket.number)]
        return Reply(sentences, intent, ticket=tickets.ticket_json(ticket), failed=True)

    return Write(report, final=True)
