"""A shopper who talks to the shop through the HTTP API."""

from tests.conftest import Api
from voiceshop.accounts import tokens


class Talk:
    """`Talk(merchant).say("...")` gives the turn result. Without a customer it is a new guest."""

    def __init__(self, merchant, customer=None):
        opener = Api(tokens.customer_token(customer) if customer else None)
        self.session = opener.post("/sessions", {"merchant": merchant.slug}).json()
        self.id = self.session["session_id"]
        self.api = Api(self.session["token"])

    def post(self, path, **body):
        return self.api.post(path, {"session_id": self.id, **body})

    def result(self, path, **body):
        response = self.post(path, **body)
        assert response.status_code == 200, response.content.decode()
        return response.json()

    def say(self, text):
        return self.result("/chat", text=text)

    def confirm(self, pending, accept=True):
        return self.result("/confirm", action_id=pending["action_id"], accept=accept)

    def act(self, action, **data):
        return self.result("/act", action=action, data=data)
