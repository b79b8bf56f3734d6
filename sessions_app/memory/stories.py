"""Tells what happened in a conversation: a short summary, and the lines by which it can be recalled."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sessions_app import wording
from sessions_app.memory import indexing
from sessions_app.memory.describing import joined
from sessions_app.memory.models import Memory, Passage
from sessions_app.models import TurnRecord
from sessions_app.understanding.intents import Intent
from voiceshop.core.privacy import without_contacts
from voiceshop.models import Merchant

Points = dict[str, list[str]]  # by the names under `story` in the wording
Line = dict[str, Any]  # position, day, who ("shopper" or "shop") and text

MAX_POINTS = {"sought": 4, "shown": 3, "ordered": 4, "ticket": 3}
MAX_LINES, MAX_LINE, MAX_QUOTE = 200, 600, 80
MIN_UNITS = 2  # "ok" and 好的 are not worth a vector


def is_fit(record: TurnRecord) -> bool:
    """Requests to memory are left out: they only repeat facts, which must be able to change."""
    return not record.private and record.intent != Intent.MEMORY and record.channel != "staff"


def merged(*many: Points) -> Points:
    """The latest few of each kind."""
    every = {name: dict.fromkeys(value for points in many for value in points.get(name, ())) for name in MAX_POINTS}
    return {name: list(values)[-MAX_POINTS[name] :] for name, values in every.items() if values}


def points_of(record: TurnRecord) -> Points:
    result, points = record.result or {}, Points()
    if record.intent == Intent.RECOMMEND:
        points["sought"] = [category] if (category := result.get("slots", {}).get("category")) else []
        points["shown"] = [card["title"][:MAX_QUOTE] for card in result.get("products", ())[:1]]
    if record.intent in (Intent.CHECKOUT, Intent.FLIGHT) and result.get("order"):
        points["ordered"] = [line.get("title", line["sku"])[:MAX_QUOTE] for line in result["order"]["lines"]]
    if result.get("ticket"):
        points["ticket"] = [result["ticket"]["number"]]
    return points


def lines_of(records: Iterable[TurnRecord], merchant: Merchant) -> list[Line]:
    return [
        {
            "position": 2 * record.number + (who == "shop"),
            "day": record.at.astimezone(merchant.zone).toordinal(),
            "who": who,
            "text": without_contacts(text[:MAX_LINE]),
        }
        for record in records
        for who, text in (("shopper", record.text), ("shop", record.reply))
        if len(indexing.units(text[:MAX_LINE])) >= MIN_UNITS
    ]


def quoted(said: str, merchant: Merchant) -> str:
    return wording.say(merchant.speaks, "memory.story.said", value=said[:MAX_QUOTE] + "…" * (len(said) > MAX_QUOTE))


def summary(points: Points, lines: Sequence[Line], merchant: Merchant) -> str:
    """Where nothing was sought, bought or reported, it quotes the fullest thing that the shopper said."""
    said = [line["text"] for line in lines if line["who"] == "shopper"]
    if not any(points.values()) and said:
        return quoted(max(said, key=lambda text: len(set(indexing.units(text[:MAX_QUOTE])))), merchant)
    language = merchant.speaks
    told = [
        wording.say(language, f"memory.story.{name}", value=wording.listed(language, values))
        for name, values in points.items()
        if values
    ]
    return joined(told, merchant)


def write(story: Memory, points: Points, lines: Sequence[Line], merchant: Merchant) -> None:
    """Saves the story with these contents, or deletes it if nothing is left. Unchanged passages keep their vectors."""
    before = indexing.lines_of(story) if story.pk else {}
    story.data = {"points": points, "lines": list(lines[-MAX_LINES:])}
    story.text = summary(points, story.data["lines"], merchant)
    if not story.text:
        Memory.objects.filter(pk=story.pk).delete()
        return
    story.save()
    same = {position for position, text in indexing.lines_of(story).items() if before.get(position) == text}
    if before:
        Passage.objects.filter(memory=story).exclude(position__in=same).delete()
    Passage.objects.bulk_create(new for new in indexing.passages(story, merchant) if new.position not in same)


def scrub(story: Memory, tells: Callable[[str], bool], merchant: Merchant) -> None:
    """Takes out every line and point that tells something."""
    points = {name: [value for value in values if not tells(value)] for name, values in story.data["points"].items()}
    lines = [line for line in story.data["lines"] if not tells(line["text"])]
    if (points, lines) != (story.data["points"], story.data["lines"]):
        write(story, points, lines, merchant)
