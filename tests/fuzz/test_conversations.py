"""Seeded walks that mix real sentences, spoilt ones and odd button data, over HTTP and the socket."""

import json
import random
import re
from pathlib import Path

import pytest

from sessions_app.orchestrator.branch import every_branch
from tests.fuzz.conftest import EXAMPLES, ODD_TEXT
from tests.live import wait_for
from tests.visiting import HOME, Visitor
from voiceshop.core.resources import read_yaml

DIALOGUES = Path(__file__).parents[2] / "evaluation/dialogues"
# "human" would leave the rest of the walk to staff.
ACTIONS = sorted({action for branch in every_branch() for action in branch.actions} - {"human"})
FIELDS = [
    "sku",
    "skus",
    "quantity",
    "name",
    "phone",
    "address",
    "code",
    "text",
    "number",
    "action_id",
    "accept",
    "passengers",
    "name_1",
    "document_1",
]
ODD_VALUES = [None, True, 0, -1, 2, 1.5, 2**31, 10**30, "", "2", "x" * 3000, [], [[]], [None, {}], {}, {"a": 1}]
ODD_VALUES += ODD_TEXT


def said_in(node):
    if isinstance(node, dict) and isinstance(node.get("say"), str):
        return [node["say"]]
    parts = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [text for part in parts for text in said_in(part)]


def scripts(pattern):
    cases = [
        case
        for file in sorted(DIALOGUES.glob(pattern))
        for case in read_yaml("evaluation", f"dialogues/{file.name}")["cases"]
    ]
    return [lines for case in cases if (lines := said_in(case))]


def spoilt(chance, text, other):
    start = chance.randrange(len(text) + 1)
    end, odd = chance.randint(start, len(text)), chance.choice(ODD_TEXT)
    numbers = re.sub(r"\d+|[一二两三四五]|\b(one|two|first|second)\b", lambda _: odd, text)
    cuts = [text[:start] + odd + text[start:], text[:start] + text[end:], text[:start] + other, f"{text}, {other}"]
    return chance.choice([*cuts, numbers, numbers, odd, ((text[start:end] or odd) * 1000)[:1000]])


def button(chance, shown):
    skus = [card["sku"] for card in shown] or ["none"]
    data = {**HOME, "sku": chance.choice(skus), "skus": skus[:2], "quantity": 1, "code": "A", "text": "a"}
    data["passengers"] = [{"name": chance.choice(["张三", *ODD_VALUES]), "document": "E12345678"}]
    for field in chance.sample(FIELDS, chance.choice([0, 2, 6])):
        data[field] = chance.choice([odd := chance.choice(ODD_VALUES), [odd, odd], [odd, skus[0]]])
    return {"action": chance.choice(ACTIONS), "data": data}


@pytest.mark.timeout(0 if EXAMPLES > 20 else 300)
@pytest.mark.parametrize(
    ("merchant", "pattern", "home"),
    [
        ("demo-zh", "*_zh.yaml", {"name": "张三", "phone": "13800138000", "address": "浙江省杭州市西湖区文三路100号"}),
        ("demo-en", "*_en.yaml", HOME),
        ("travel", "flights_zh.yaml", None),
    ],
    ids=["zh", "en", "flights"],
)
def test_no_words_or_button_data_break_a_turn(site, clean_log, merchant, pattern, home):
    chance, dialogues = random.Random(merchant), scripts(pattern)
    for _ in range(EXAMPLES):
        visitor, shown = Visitor(site, merchant), []
        if home and chance.random() < 0.5:
            visitor.api("PUT", "/me/address", home).raise_for_status()
        for text in [line for lines in chance.sample(dialogues, 4) for line in lines]:
            steps = [("/chat", {"text": text})]
            steps.insert(chance.randint(0, 1), ("/chat", {"text": spoilt(chance, text, chance.choice(dialogues)[0])}))
            for path, body in [*steps, ("/act", button(chance, shown))][: chance.randint(1, 3)]:
                answer = visitor.post(path, **body)
                assert answer.status_code in (200, 400, 404, 409), (body, answer.text)
                shown = answer.json().get("products") or shown


def test_no_message_breaks_a_socket(site, clean_log):
    chance = random.Random(0)
    for _ in range(EXAMPLES):
        with Visitor(site, "demo-zh").call() as call:
            for _ in range(40):
                message = chance.choice(
                    [
                        {"type": "text", "text": "你好"},
                        {"type": "act", **button(chance, [])},
                        {"type": "confirm", "action_id": "a", "accept": True},
                        {"type": "played", "turn": 1, "ms": 10},
                        {"type": "settings", "speech": False, "speed": 1, "push_to_talk": chance.random() < 0.5},
                        {"type": chance.choice(["interrupt", "end"])},
                    ]
                )
                whole = json.dumps(message)
                odd = json.dumps(message | {chance.choice([*message]): chance.choice(ODD_VALUES)})
                noise = chance.randbytes(chance.choice([0, 1, 641]))
                call.socket.send(chance.choice([whole, odd, odd, whole[: chance.randrange(len(whole))], noise]))
            wait_for(lambda call=call: is_answered(call))


def is_answered(call):
    """Whether a plain question gets its answer, rather than being told to wait for the turns before it."""
    call.send("text", text="想买双跑鞋")
    while (event := call.read()).get("code") != "too_many_turns":
        if event["type"] == "cards":
            return True
    return False
