"""Scores recall on LoCoMo through the product's import command and its HTTP search.

python -m evaluation.locomo DATA
"""

import argparse
import json
import re
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from evaluation import scratch

SHOP = "locomo"
DEVELOPMENT = 2  # the first conversations; the others are held out
_PART = re.compile(r"session_(\d+)")


def _lines(customer: str, talk: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Each part becomes a conversation, in which the first speaker is the shopper and the second the shop."""
    for name in filter(_PART.fullmatch, talk):
        at = datetime.strptime(talk[f"{name}_date_time"] + " +0000", "%I:%M %p on %d %B, %Y %z")
        roles = {talk["speaker_a"]: "shopper", talk["speaker_b"]: "shop"}
        messages = [{"role": roles[turn["speaker"]], "text": turn["text"]} for turn in talk[name]]
        yield {"customer": customer, "conversation": name, "at": at.isoformat(), "messages": messages}


def load(samples: list[dict[str, Any]]) -> None:
    from evaluation import shop

    shop.command("create_merchant", SHOP, "--language", "en")
    lines = [line for at, sample in enumerate(samples) for line in _lines(str(at), sample["conversation"])]
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)
        file.flush()
        shop.command("import_conversations", file.name, "--merchant", SHOP)


def ranks(customer: str, sample: dict[str, Any]) -> Iterator[int | None]:
    """For each question with evidence, the place of the first memory that came from an evidence part."""
    from evaluation import shop
    from sessions_app.memory.importing import conversation_id
    from voiceshop.accounts import tokens

    token = shop.command("issue_token", "--merchant", SHOP, "--customer", customer)
    owner = tokens.customer_of(tokens.read_claims(token))
    for question in sample["qa"]:
        parts = re.findall(r"D:?(\d+)", " ".join(question["evidence"]))
        if wanted := {str(conversation_id(owner, f"session_{part}", [])) for part in parts}:
            found = shop.call("GET", "/me/memories", token, {"q": question["question"], "limit": 10})[1]["results"]
            yield next((place for place, memory in enumerate(found, 1) if memory["conversation"] in wanted), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    samples = json.loads((parser.parse_args().data / "memory" / "locomo.json").read_text())
    with scratch.installation():
        load(samples)
        found = [list(ranks(str(at), sample)) for at, sample in enumerate(samples)]
    for name, group in (("development", found[:DEVELOPMENT]), ("held out", found[DEVELOPMENT:]), ("all", found)):
        places = [place for conversation in group for place in conversation]
        shares = (f"@{k} {sum(0 < (place or 0) <= k for place in places) / len(places):.1%}" for k in (1, 5, 10))
        print(name, f"{len(places)} questions", *shares, sep="  ")


if __name__ == "__main__":
    main()
