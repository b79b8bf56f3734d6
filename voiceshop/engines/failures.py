"""Says what a provider's failure means and what to do about it, whichever client raised it."""

from voiceshop.core.errors import Unavailable
from voiceshop.engines.providers import Endpoint

# Kind, HTTP statuses, parts of an error's code or class name, and the message. The first that fits is taken.
KINDS = (
    ("unpaid", (402,), ("arrearage", "freetieronly"), "says that the account is out of credit"),
    ("denied", (401, 403), ("apikey", "accessdenied"), "refused the API key. Check the key and its region"),
    ("throttled", (429,), ("throttling", "limitrequests", "ratelimit"), "is over its rate limit"),
    ("unknown", (404,), ("modelnotfound",), "was not found. Check the model's name and the address"),
    ("slow", (408, 504), ("timeout",), "did not answer in time"),
    ("refused", (400, 413, 422), ("invalidparameter", "datainspection"), "refused the request"),
    ("garbage", (), ("structuredoutput", "validationerror", "tooljsondecode"), "gave an answer that cannot be used"),
    ("unreachable", (), ("connect", "gaierror", "address", "protocol"), "cannot be reached, or dropped the connection"),
)


class ProviderError(Exception):
    """An error that arrived as an event, or an answer of the wrong shape."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def explain(error: BaseException, endpoint: Endpoint) -> Unavailable:
    """The provider's own message is left out: it may quote the key or the shopper."""
    if isinstance(error, Unavailable):
        return error
    # A failed DashScope task has status 200, and a refused handshake is not one of that SDK's errors.
    status, code = getattr(error, "status_code", None), str(getattr(error, "code", None) or "")[:60]
    name = type(error).__name__
    clues = f"{code} {name}".lower().replace("_", "")
    for kind, statuses, signs, meaning in KINDS:
        if status in statuses or any(sign in clues for sign in signs):
            return Unavailable(f"provider_{kind}", f"{endpoint} {meaning} ({code or name}).")
    return Unavailable("provider_failed", f"{endpoint} failed ({code or name}).")
