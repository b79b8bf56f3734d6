"""Times spoken turns over a real socket, in Voiceshop and in stock Pipecat.

Parts: latency (first audio, stages, recognition errors), pauses (cut-off rates), replies (first product name, silence
between clauses), overlap (talking over a reply, noise), uncached (latency with the clause cache off).
"""

import argparse
import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from benchmarks.latency import answering, clips, peer, turn_taking
from benchmarks.latency.clips import Clip
from benchmarks.latency.shop import render_wording, scratch_shop
from tests.live import Installation
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.engines import launch

PARTS = ("latency", "pauses", "replies", "overlap", "uncached")


@dataclass(frozen=True)
class Material:
    language: Language
    warm_up: Clip
    requests: list[Clip]
    paused: list[turn_taking.Paused]
    remarks: dict[str, list[Clip]]
    cached: list[str]


async def prepare(language: Language, options: argparse.Namespace) -> Material:
    return Material(
        language,
        await clips.synthetic(language, clips.script(language)["warm_up"]),
        await clips.requests(options.speech, language, options.size),
        await turn_taking.paused_sentences(language, options.size),
        await turn_taking.remarks(options.speech, language),
        await render_wording(language),
    )


async def measure(shop: Installation, material: Material, options: argparse.Namespace) -> None:
    language, parts, verbose = material.language, options.parts, options.verbose
    print(f"\n{language}", flush=True)
    if "replies" in parts:  # first, while no product has been spoken
        await answering.whole_replies(shop, language, [clip for clip in material.requests if not clip.recorded][:12])
    async with AsyncExitStack() as stack:
        theirs = None
        if not options.ours_only and {"latency", "pauses"} & set(parts):
            theirs = await stack.enter_async_context(peer.pipecat_call(options.pipecat or peer.environment(), language))
        if "latency" in parts:
            await answering.first_audio(shop, theirs, language, material.requests, material.warm_up, verbose)
        if "pauses" in parts:
            await turn_taking.pauses(shop, theirs, language, material.paused, verbose)
    if "overlap" in parts:
        await turn_taking.talking_over(shop, language, material.remarks, verbose)
        if options.speech:
            await turn_taking.noise(shop, language, options.speech)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", nargs="?", type=Path, help="recordings, laid out as docs/performance.md says")
    parser.add_argument("--parts", nargs="+", choices=(*PARTS, "all"), default=["latency"])
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=["en", "zh"])
    parser.add_argument("--size", type=int, default=30, help="utterances a language")
    parser.add_argument("--ours-only", action="store_true")
    parser.add_argument("--pipecat", type=Path, help="a Python that has Pipecat; by default one is installed")
    parser.add_argument("--verbose", action="store_true", help="print each trial")
    options = parser.parse_args()
    options.parts = PARTS if "all" in options.parts else options.parts
    started = time.monotonic()
    with launch.running():
        materials = [asyncio.run(prepare(language, options)) for language in options.languages]
    if set(options.parts) != {"uncached"}:
        with scratch_shop([key for material in materials for key in material.cached]) as shop:
            for material in materials:
                asyncio.run(measure(shop, material, options))
    if "uncached" in options.parts:
        with scratch_shop(None) as shop:
            for each in materials:
                print(f"\n{each.language}, clause cache off", flush=True)
                asyncio.run(
                    answering.first_audio(shop, None, each.language, each.requests, each.warm_up, options.verbose)
                )
    print(f"\nTook {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
