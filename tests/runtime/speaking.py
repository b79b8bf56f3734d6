"""One spoken turn with a running installation, for checks that need no recording."""

import json
from typing import Any

import numpy as np
import soxr
from websockets.sync.client import connect
from websockets.typing import Subprotocol

from tests.live import Installation

REQUESTS = {"demo-en": "I am looking for running shoes", "demo-zh": "想买双 500 元以内的跑鞋"}
RATE = 16_000


def turn(shop: Installation, merchant: str, message: str | bytes) -> tuple[dict[str, Any], bytes]:
    """The events and the 16 kHz audio with which a new call answers."""
    session, audio = shop.session(merchant), b""
    events: dict[str, Any] = {}
    with connect(
        shop.socket_url(session), subprotocols=[Subprotocol(f"Bearer-{session['token']}")], proxy=None
    ) as call:
        rate = json.loads(call.recv(60))["output_rate"]
        call.send(message)
        while "done" not in events:
            if isinstance(message := call.recv(120), bytes):
                audio += message
            else:
                events[json.loads(message)["type"]] = json.loads(message)
    return events, soxr.resample(np.frombuffer(audio, "<i2"), rate, RATE).tobytes()


def check_speech(shop: Installation, merchant: str) -> None:
    """The shop's own spoken answer to a typed request is then said back to it."""
    events, speech = turn(shop, merchant, json.dumps({"type": "text", "text": REQUESTS[merchant]}))
    assert events["subtitle"]["text"]
    events, answer = turn(shop, merchant, speech[: 4 * RATE] + bytes(4 * RATE))
    assert events["transcript"]["text"]
    assert len(answer) > RATE
    print(f"{merchant} heard {events['transcript']['text']!r} and said {events['done']['result']['reply']!r}")
