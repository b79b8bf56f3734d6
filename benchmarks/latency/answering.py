"""From the last voiced sample sent to the first audible sample played."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.latency import report
from benchmarks.latency.clips import Clip
from benchmarks.latency.phone import Phone
from benchmarks.latency.shop import frozen, new_call
from benchmarks.recognition import units
from sessions_app.voice.heard import speaking_time
from tests.live import Installation
from voiceshop.core.language import Language

STAGES = ("settle", "recognise", "decide", "wait", "commit")


@dataclass
class Trial:
    clip: Clip
    ms: float | None  # None: no answer
    text: str
    stages: dict[str, float] = field(default_factory=dict)
    reply: str = ""


async def ask(phone: Phone, clip: Clip) -> tuple[Trial, float]:
    """Also gives the moment at which the voice ended."""
    start = await phone.say(clip.pcm, lambda start: phone.first_audible(start + clip.ends))
    ended, finals = start + clip.ends, phone.finals(start)
    replaced = {final.get("replaces", 0) for final in finals}
    text = " ".join(final["text"] for final in finals if final.get("turn") not in replaced)
    heard = phone.first_audible(ended)
    return Trial(clip, (heard - ended) * 1000 if heard else None, text), ended


async def ask_ours(shop: Installation, language: Language, clip: Clip) -> Trial:
    async with new_call(shop, language) as phone:
        trial, ended = await ask(phone, clip)
        if trial.ms:
            await phone.send("interrupt")
            await phone.until(lambda: phone.of("done", ended + (trial.ms or 0) / 2000))
            done = phone.of("done")[-1]
            trial.stages, trial.reply = done.get("timings", {}), done["result"]["reply"]
        return trial


def _summarise(name: str, trials: Sequence[Trial], language: Language) -> float:
    times = [trial.ms for trial in trials if trial.ms]
    report.spread(name, times)
    for label, recorded in (("synthetic", False), ("recorded", True)):
        group = [trial for trial in trials if trial.clip.recorded == recorded]
        if pairs := [(units(t.text, language), units(t.clip.text, language)) for t in group if t.clip.text]:
            report.spread(f"  {label}", [trial.ms for trial in group if trial.ms])
            errors, total = sum(Levenshtein.distance(*pair) for pair in pairs), sum(len(pair[1]) for pair in pairs)
            report.row(f"  {label}, recognition errors", f"{errors / total:.1%} ({errors}/{total})")
    report.row("  unanswered", str(len(trials) - len(times)))
    for stage in STAGES:
        if stage_times := [trial.stages[stage] for trial in trials if stage in trial.stages]:
            report.spread(f"  stage: {stage}", stage_times)
    return float(np.median(times))


async def first_audio(
    shop: Installation, peer: Phone | None, language: Language, clips: Sequence[Clip], warm_up: Clip, verbose: bool
) -> None:
    """The systems take each utterance in turn, so that both meet the same machine."""
    ours, theirs = [], []
    for clip in (warm_up, *clips):
        ours.append(trial := await ask_ours(shop, language, clip))
        if peer:
            with frozen(shop):
                theirs.append((await ask(peer, clip))[0])
        if verbose:
            print(
                f"    {trial.ms or 0:5.0f} {trial.text} -> {trial.reply[:40]} {[trial.stages.get(s) for s in STAGES]}"
            )
    median = _summarise("Voiceshop, first audio", ours[1:], language)
    if peer:
        report.row(
            "Voiceshop is sooner by, p50", f"{_summarise('Pipecat, first audio', theirs[1:], language) / median:.1f}x"
        )


def _first_name_at(phone: Phone) -> float | None:
    """The sentence's audio is timed; the name's place inside it is estimated from the text."""
    names = [card.get("name") or card["title"] for event in phone.of("cards") for card in event["products"]]
    for number, subtitle in enumerate(phone.of("subtitle"), 1):
        text, sounds = subtitle["text"], [sound for sound in phone.sounds if sound.subtitle == number]
        # A name is shortened further when it is read out in a list.
        shared = (SequenceMatcher(None, text, name, autojunk=False).find_longest_match() for name in names)
        if sounds and (places := [found.a for found in shared if len(text[found.a :][: found.size].encode()) >= 9]):
            starts = [(sound.plays_at, sound.ends_at - sound.plays_at) for sound in sounds]
            left = speaking_time(text[: min(places)]) / speaking_time(text) * sum(length for _, length in starts)
            for plays_at, length in starts:
                if left < length:
                    return plays_at + left
                left -= length
    return None


async def whole_replies(shop: Installation, language: Language, clips: Sequence[Clip]) -> None:
    """Each request names another kind of product, so that no product has been spoken before."""
    names: list[float] = []
    gaps: list[float] = []
    stalls: list[float] = []
    for clip in clips:
        async with new_call(shop, language) as phone:
            phone.hurry = True
            _, ended = await ask(phone, clip)
            await phone.until(lambda: phone.of("done"))
        if name_at := _first_name_at(phone):
            names.append((name_at - ended) * 1000)
            silences = np.diff(np.concatenate([sound.audible() for sound in phone.sounds])) * 1000
            gaps += silences[silences > 120].tolist()  # shorter ones are inside words
            pairs = zip(phone.sounds, phone.sounds[1:], strict=False)
            stalls.append(sum(later.plays_at - earlier.ends_at for earlier, later in pairs) * 1000)
    report.spread("First product name", names)
    report.spread("Silence between clauses, new products", gaps)
    report.spread("  of which waiting for synthesis, per reply", stalls)
