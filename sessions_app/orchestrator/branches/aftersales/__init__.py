"""Orders that have been placed: their status, parcels, refunds and payment."""

from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.aftersales import address
from sessions_app.orchestrator.branches.aftersales.answers import answer
from sessions_app.orchestrator.branches.aftersales.matter import NAME
from sessions_app.orchestrator.branches.aftersales.recognising import after, claim, handle
from sessions_app.orchestrator.branches.aftersales.rescue import rescue
from sessions_app.understanding.intents import Intent, Topic

BRANCH = Branch(
    NAME,
    [Intent.ORDER, Intent.LOGISTICS, Intent.REFUND, Intent.PAYMENT],
    [Topic.PAYMENT_METHODS],
    priority=30,
    actions={address.FORM: address.submit},
    answer=answer,
    claim=claim,
    handle=handle,
    after=after,
    rescue=rescue,
)
