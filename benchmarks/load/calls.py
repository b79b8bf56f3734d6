"""More and more live calls, until answers come late: with stand-ins beside Pipecat, or with the local engines."""

import argparse
import asyncio
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle

import numpy as np
import psutil

from benchmarks.latency import clips, peer, report
from benchmarks.latency.phone import dial
from benchmarks.latency.shop import new_call, render_wording, scratch_shop
from benchmarks.load import callers, meter, stand_ins
from benchmarks.load.callers import PERIOD, Dial, Microphone
from benchmarks.load.visits import prepare
from tests.stand_ins.provider import KEY
from voiceshop.engines import launch

MOST_ADDED_MS = 100  # to the first step's p95, with stand-ins
MOST_LOCAL_MS = 1500
LOCAL_STEPS = {"en": [24, 36, 48, 64, 80, 100], "zh": [16, 32, 40, 48, 56]}
LEAST_TURNS = 10  # in a step; a step of few calls lasts longer


async def climb(
    name: str,
    call: Dial,
    groups: meter.Groups,
    microphone: Microphone,
    steps: Sequence[int],
    seconds: float,
    limit: Callable[[float], float],
) -> int:
    """The most calls that were all answered, with a p95 within `limit(the first step's p95)`."""
    print(name, flush=True)
    async with callers.connected(call, min(4, steps[0])) as phones:
        await callers.talk(phones, microphone, 1)  # warms up
    held, first = 0, 0.0
    for calls in steps:
        turns = max(round(seconds / PERIOD), min(5, LEAST_TURNS // calls), 1)
        async with callers.connected(call, calls) as phones:
            with meter.metering(groups) as spent:
                waits = await callers.talk(phones, microphone, turns)
        answered = [ms for ms in waits if ms is not None]
        report.spread(f"{calls} calls, {len(waits) - len(answered)} turns unanswered", answered)
        meter.show(spent, "a second of a call", calls * (turns + 0.5) * PERIOD)
        p95 = float(np.percentile(answered or [np.inf], 95))
        first = first or p95
        if len(answered) < len(waits) or p95 > limit(first):
            break
        held = calls
    report.row("Calls held", f"{held}{' or more' if held == steps[-1] else ''}")
    return held


def with_stand_ins(options: argparse.Namespace) -> None:
    language = options.language
    with launch.running():
        microphone = Microphone.of([asyncio.run(stand_ins.request(language))], options.noise, options.frame_ms)

    def measure(name: str, call: Dial, groups: meter.Groups, steps: Sequence[int]) -> int:
        groups = {**groups, "stand-ins": lambda: [psutil.Process(pid)]}
        return asyncio.run(climb(name, call, groups, microphone, steps, options.seconds, lambda p: p + MOST_ADDED_MS))

    with stand_ins.provider_process() as (provider, pid):
        with stand_ins.shop_using(provider, options.workers) as shop:
            prepare(shop)
            answer = shop.say(f"demo-{language}", provider.heard[language])["reply"]
            steps = options.calls or [10, 100, 130]
            ours = measure("Voiceshop", partial(new_call, shop, language), meter.groups_of(shop), steps)
        if options.ours_only:
            return
        python = peer.environment()
        settings = {"language": language, "answer": answer, "url": f"{provider.url}/v1", "key": KEY}
        with ExitStack() as stack:
            servers = dict(stack.enter_context(peer.serving(python, settings)) for _ in range(options.workers))
            urls, groups = cycle(servers), {"pipecat": lambda: [psutil.Process(pid) for pid in servers.values()]}
            theirs = measure("Pipecat", lambda: dial(next(urls)), groups, options.pipecat_calls)
    print(f"Voiceshop held {ours} calls, and Pipecat {theirs}.")


def with_local_engines(options: argparse.Namespace) -> None:
    language = options.language
    with launch.running():
        microphone = Microphone.of(asyncio.run(clips.requests(None, language, 30)), options.noise, options.frame_ms)
        cached = asyncio.run(render_wording(language))
    with scratch_shop(cached, options.workers, VOICESHOP_MAX_CALLS="10000") as shop:
        prepare(shop)
        call, steps = partial(new_call, shop, language), options.calls or LOCAL_STEPS[language]
        name, groups = f"Voiceshop, local engines, {language}", meter.groups_of(shop)
        asyncio.run(climb(name, call, groups, microphone, steps, options.seconds, lambda _: MOST_LOCAL_MS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--local", action="store_true", help="the local speech engines")
    parser.add_argument("--language", choices=LOCAL_STEPS, default="en")
    parser.add_argument("--calls", type=int, nargs="+", help="the steps; the first is the baseline")
    parser.add_argument("--pipecat-calls", type=int, nargs="+", default=[5, 10, 15, 20, 30, 50, 70, 100])
    parser.add_argument("--ours-only", action="store_true")
    parser.add_argument("--seconds", type=float, default=20, help="that each call of a step lasts")
    parser.add_argument("--workers", type=int, default=2, help="processes, for either system")
    parser.add_argument("--noise", type=float, default=30, help="RMS of the room in 16-bit steps; 0 is digital silence")
    parser.add_argument("--frame-ms", type=int, default=32, help="the shop page sends 32")
    options = parser.parse_args()
    (with_local_engines if options.local else with_stand_ins)(options)


if __name__ == "__main__":
    main()
