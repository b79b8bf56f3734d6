import json
import logging

from voiceshop.accounts import tokens
from voiceshop.core import logs


def test_a_line_is_tagged_and_holds_no_phone_or_token(customer):
    token = tokens.customer_token(customer)
    try:
        raise ValueError("call 138 0013 8000 or a@shop.example")
    except ValueError as error:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "with %s", (token,), (ValueError, error, None))
    with logs.tagged(conversation="c", turn=3):
        line = json.loads(logs.JsonFormatter().format(record))
    assert (line["conversation"], line["turn"], line["message"]) == ("c", 3, "with ***")
    assert line["trace"] == "ValueError: call *** or ***"
