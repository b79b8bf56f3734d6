"""Takes a shopper from "I'll take it" to a read-back. Only the consent branch places the order."""

from orders import placing
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.checkout import answers, buttons, requests, telling
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.cart import NAME
from sessions_app.understanding.intents import Intent

consenting.register(
    placing.PLACE_ORDER,
    consenting.Ending(
        NAME,
        Intent.CHECKOUT,
        done=telling.placed,
        declined=telling.declined,
        expired=lambda turn: advance(turn, turn.say("checkout.expired")),
    ),
)

BRANCH = Branch(
    NAME,
    [Intent.CHECKOUT],
    priority=20,
    actions=buttons.BUTTONS,
    answer=answers.answer,
    claim=requests.claim,
    handle=requests.handle,
    after=requests.after,
)
