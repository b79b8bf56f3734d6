"""Reads the dialogue files and plays their cases. docs/evaluation.md describes the format."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Any

import time_machine
import yaml
from django.utils import timezone

from evaluation import checks, shop
from voiceshop.core.tables import write_csv

FOLDER = Path(__file__).parent / "dialogues"
_VARIABLE = re.compile(r"\$([a-z_]+)")
_MODIFIERS = {"expect", "keep", "data", "body", "as", "status", "action_id"}


@dataclass(frozen=True)
class Script:
    """One file. With a `catalog`, its shop is made for it; otherwise the shop is a demo."""

    name: str
    shop: str
    cases: list[dict[str, Any]]
    catalog: str = ""
    terms: object = None  # YAML anchors that the cases share

    @property
    def language(self) -> str:
        return self.name.rpartition("_")[2]


@dataclass(frozen=True)
class Played:
    name: str
    problems: list[str]
    transcript: list[str]


def scripts() -> list[Script]:
    paths = sorted(FOLDER.glob("*.yaml"))
    return [Script(path.stem, **yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)) for path in paths]


@dataclass
class _Stage:
    """Has a method for each kind of step, which returns a status and the answer to check."""

    slug: str
    cleanup: ExitStack
    identity: str = ""  # the customer's ID; empty for a guest
    kept: dict[str, Any] = field(default_factory=lambda: {"folder": FOLDER})
    transcript: list[str] = field(default_factory=list)
    pending: dict[str, Any] = field(default_factory=dict)  # the latest that any turn offered
    guest_token: str = ""
    talk: shop.Shopper | None = None

    @property
    def shopper(self) -> shop.Shopper:
        if self.talk is None:
            signed_in = self.identity and shop.command(
                "issue_token", "--merchant", self.slug, "--customer", self.identity
            )
            self.talk = shop.Shopper(self.slug, signed_in or self.guest_token)
            self.guest_token = self.talk.session.get("guest_token", "")
        return self.talk

    def filled(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.filled(part) for key, part in value.items()}
        if isinstance(value, list):
            return [self.filled(part) for part in value]
        if not isinstance(value, str):
            return value
        if whole := _VARIABLE.fullmatch(value):
            return self.kept[whole[1]]
        return _VARIABLE.sub(lambda name: str(self.kept[name[1]]), value)

    def _turn(self, said: str, path: str, **body: object) -> tuple[int, Any]:
        status, result = self.shopper.post(path, **body)
        self.pending = result.get("pending") or self.pending
        cards = "".join(f"\n      {card['title']} {card['price']}" for card in result.get("products", ()))
        self.transcript += [f"> {said}", f"  [{result.get('intent', status)}] {result.get('reply', result)}{cards}"]
        return status, result

    def do_say(self, text: object, step: dict[str, Any]) -> tuple[int, Any]:
        return self._turn(str(text), "/chat", text=str(text))

    def do_confirm(self, accept: bool, step: dict[str, Any]) -> tuple[int, Any]:
        action_id = step.get("action_id") or self.pending.get("action_id", "none")
        return self._turn(f"(confirm {accept})", "/confirm", action_id=action_id, accept=accept)

    def do_act(self, action: str, step: dict[str, Any]) -> tuple[int, Any]:
        return self._turn(f"({action})", "/act", action=action, data=step.get("data", {}))

    def do_call(self, line: str, step: dict[str, Any]) -> tuple[int, Any]:
        method, path = line.split(maxsplit=1)
        if step.get("as") == "merchant":
            token = shop.command("issue_token", "--merchant", self.slug, "--api")
            return shop.call(method, path, token, step.get("body"))
        return shop.call(method, path, self.shopper.session["token"], step.get("body"))

    def do_address(self, address: dict[str, str], step: dict[str, Any]) -> tuple[int, Any]:
        return self.do_call("PUT /me/address", {"body": address})

    def do_command(self, arguments: list[str], step: dict[str, Any]) -> tuple[int, Any]:
        return 200, {"output": shop.command(*arguments)}

    def do_orders(self, lines: list[dict[str, Any]], step: dict[str, Any]) -> tuple[int, Any]:
        rows = [{"customer": self.identity, "quantity": 1, **line} for line in lines]
        for row in rows:
            row.setdefault("placed_at", (timezone.now() - timedelta(days=row.pop("days_ago", 1))).isoformat())
        columns = list(dict.fromkeys(name for row in rows for name in row))
        path = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory())) / "orders.csv"
        path.write_bytes(write_csv([columns, *([row.get(name, "") for name in columns] for row in rows)]))
        return self.do_command(["import_orders", str(path), "--merchant", self.slug], step)

    def do_conversation(self, who: object, step: dict[str, Any]) -> tuple[int, Any]:
        if who != "new":
            self.identity, self.guest_token = "" if who == "guest" else str(who), ""
        self.talk = None
        self.transcript.append(f"--- {who}")
        return 200, None

    def do_wait(self, span: dict[str, float], step: dict[str, Any]) -> tuple[int, Any]:
        self.cleanup.enter_context(time_machine.travel(timezone.now() + timedelta(**span)))
        return 200, None

    def do_task(self, name: str, step: dict[str, Any]) -> tuple[int, Any]:
        shop.run_task(name)
        return 200, None

    def take(self, written: dict[str, Any]) -> list[str]:
        step = self.filled(written)
        (kind,) = step.keys() - _MODIFIERS
        status, answer = getattr(self, f"do_{kind}")(step[kind], step)
        self.kept |= {name: checks.pick(answer, path) for name, path in step.get("keep", {}).items()}
        if status != step.get("status", status if status < 400 else None):
            return [f"{kind} {step[kind]}: status {status}, {answer}"]
        return [f"{kind} {step[kind]}: {failure}" for failure in checks.failures(answer, step.get("expect", {}))]


def _play_case(slug: str, case: dict[str, Any]) -> Played:
    with shop.leaving_no_trace(), ExitStack() as cleanup:
        stage = _Stage(slug, cleanup, str(case.get("customer", "")))
        problems = next(filter(None, map(stage.take, case["steps"])), [])
    return Played(case["name"], problems, stage.transcript)


def play(script: Script) -> Iterator[Played]:
    """The demo shops must be loaded. Every case starts from the same data and stops at its first wrong step."""
    with shop.leaving_no_trace():
        if script.catalog:
            shop.command("create_merchant", script.shop, "--language", script.language)
            shop.command("import_catalog", FOLDER / script.catalog, "--merchant", script.shop, "--wait")
        for case in script.cases:
            yield _play_case(script.shop, case)
