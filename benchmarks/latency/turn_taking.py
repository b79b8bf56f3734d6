"""Pauses inside a sentence, talking over a reply, and noise."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.latency import clips, report
from benchmarks.latency.clips import SECOND, Clip, silence
from benchmarks.latency.phone import Phone
from benchmarks.latency.shop import frozen, new_call
from benchmarks.recognition import read_pcm
from tests.live import Installation
from voiceshop.core.language import Language

PAUSES = (0.3, 0.75, 1.2, 0.5, 1.0, 0.4, 0.9, 0.6, 1.1)
NOISE_SECONDS, NOISE_CALLS = 30, 2


@dataclass(frozen=True)
class Paused:
    first: Clip
    pause: float
    rest: Clip
    plain: bool

    @property
    def opening(self) -> bytes:
        return silence(clips.MARGIN) + self.first.voice + silence(self.pause)

    def cut_off(self, phone: Phone, start: float) -> bool:
        resumes = start + len(self.opening) / SECOND
        return (phone.first_audible(resumes - self.pause) or resumes) < resumes


async def paused_sentences(language: Language, size: int) -> list[Paused]:
    groups = clips.script(language)["paused"]
    part = min(1, size / sum(map(len, groups.values())))
    chosen = [(text, kind == "plain") for kind, texts in groups.items() for text in texts[: round(len(texts) * part)]]
    sentences = []
    for number, (text, plain) in enumerate(chosen):
        first, rest = [await clips.synthetic(language, half, number) for half in text.split(" | ")]
        sentences.append(Paused(first, PAUSES[number % len(PAUSES)], rest, plain))
    return sentences


async def pauses(
    shop: Installation, peer: Phone | None, language: Language, sentences: Sequence[Paused], verbose: bool
) -> None:
    cut: dict[str, list[bool]] = {"Voiceshop": [], "Pipecat": []}
    whole = []
    for sentence in sentences:
        pcm = sentence.opening + sentence.rest.voice
        async with new_call(shop, language) as phone:
            start = await phone.say(pcm, lambda at: phone.finals(at + len(pcm) / SECOND), 5)  # noqa: B023
        finals = phone.finals()
        standing = {final["turn"] for final in finals if final["text"]} - {final.get("replaces") for final in finals}
        whole.append(len(standing) == 1 and finals[-1]["at"] > start + len(pcm) / SECOND)
        cut["Voiceshop"].append(sentence.cut_off(phone, start))
        if verbose:
            print(f"    cut={cut['Voiceshop'][-1]} whole={whole[-1]} {sentence.pause}", [f["text"] for f in finals])
        if peer:
            with frozen(shop):
                ends = len(pcm) / SECOND
                start = await peer.say(pcm, lambda at: peer.first_audible(at + ends))  # noqa: B023
                cut["Pipecat"].append(sentence.cut_off(peer, start))
    report.share("Voiceshop, paused sentences that end as one request", whole)
    for name, outcomes in cut.items():
        if outcomes:
            report.share(f"{name}, cut off in the pause", outcomes)
            report.share("  words plainly unfinished", [o for o, s in zip(outcomes, sentences, strict=True) if s.plain])


async def remarks(folder: Path | None, language: Language) -> dict[str, list[Clip]]:
    script = clips.script(language)
    made = {
        kind: [await clips.synthetic(language, text, number) for number, text in enumerate(script[kind])]
        for kind in ("backchannels", "interruptions")
    }
    if folder and language == "zh":
        for kind, pattern in (("backchannels", "backchannel_*"), ("interruptions", "wait_*")):
            made[kind] += [
                clips.clip(read_pcm(path), recorded=True) for path in sorted(folder.glob(f"turns/{pattern}"))
            ]
    return made | {"coughs": [clips.cough(seed) for seed in range(4)]}


async def _talk_over(shop: Installation, language: Language, clip: Clip) -> tuple[float | None, bool]:
    """How soon playback paused, in ms, and whether the reply went on."""
    async with new_call(shop, language) as phone:
        await phone.send("text", text=clips.script(language)["listing"])
        await phone.until(lambda: phone.sounds)

        def settled(_: float) -> bool:
            return bool(phone.of("interrupted")) or len(phone.of("resume")) == len(phone.of("pause"))

        lead = 0.5
        start = await phone.say(silence(lead) + clip.pcm + silence(0.2), settled)
        paused = phone.of("pause")
        delay = (paused[0]["at"] - start - lead - clip.starts) * 1000 if paused else None
        return delay, settled(0) and not phone.of("interrupted")


async def talking_over(shop: Installation, language: Language, sounds: dict[str, list[Clip]], verbose: bool) -> None:
    results = {kind: [await _talk_over(shop, language, clip) for clip in group] for kind, group in sounds.items()}
    if verbose:
        for kind, group in sounds.items():
            print("   ", kind, [(clip.text, *result) for clip, result in zip(group, results[kind], strict=True)])
    spoken = results["backchannels"] + results["interruptions"]
    report.spread("Shopper starts talking to playback pausing", [delay for delay, _ in spoken if delay is not None])
    report.share(
        "Backchannels and coughs that the reply survives", [on for _, on in results["backchannels"] + results["coughs"]]
    )
    report.share("Interruptions that stop it", [not went_on for _, went_on in results["interruptions"]])


async def noise(shop: Installation, language: Language, folder: Path) -> None:
    pcm, size = b"".join(map(read_pcm, sorted(folder.glob("noise/*.wav")))), NOISE_SECONDS * SECOND

    async def turns(piece: bytes) -> int:
        async with new_call(shop, language) as phone:
            await phone.say(piece + silence(1.5), bool)
            return len(phone.finals())

    first = NOISE_CALLS * (language == "zh")
    made = await asyncio.gather(*(turns(pcm[n * size : (n + 1) * size]) for n in range(first, first + NOISE_CALLS)))
    report.row(f"Turns made by {NOISE_CALLS * NOISE_SECONDS} s of noise", str(sum(made)))
