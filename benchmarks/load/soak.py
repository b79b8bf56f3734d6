"""Connects and drops many calls, then keeps up a mixed load, and shows what the processes hold as time passes."""

import argparse
import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Iterator

import httpx
import psutil
from websockets import WebSocketException

from benchmarks.latency.shop import new_call
from benchmarks.load import callers, stand_ins
from benchmarks.load.callers import Microphone
from benchmarks.load.text import shoppers_of
from benchmarks.load.visits import prepare, visits
from tests.live import Installation
from voiceshop.core.language import LANGUAGES
from voiceshop.engines import launch

SAMPLES = 10  # in each part
AT_ONCE = 10  # connects
COLUMNS = ("", "Web MB", "Other MB", "Threads", "Descriptors", "Database connections", "Errors")


def sample(shop: Installation, label: str, errors: int) -> None:
    web, held = shop.processes("web"), Counter[str]()
    for process in shop.processes():
        with contextlib.suppress(psutil.NoSuchProcess):
            held["Web MB" if process in web else "Other MB"] += process.memory_full_info().pss >> 20
            if process.name().startswith("postgres"):
                held["Database connections"] += "[local]" in " ".join(process.cmdline())
            else:
                held.update(Threads=process.num_threads(), Descriptors=process.num_fds())
    print("|", " | ".join([label, *(str(held[name]) for name in COLUMNS[1:-1]), str(errors)]), "|", flush=True)


async def drop(shop: Installation, numbers: Iterator[int], speech: bytes) -> None:
    """In turn: a polite close, and a cut line while idle, in mid-sentence and in mid-reply."""
    for number in numbers:
        async with new_call(shop, "en") as phone:
            if number % 4 == 2:
                await phone.socket.send(speech[: len(speech) // 2])
            if number % 4 == 3:
                await phone.send("text", text=f"I need running shoes under ${100 + number}")
                await phone.until(lambda: phone.sounds)
            if number % 4:
                phone.socket.transport.abort()


async def churn(shop: Installation, connects: int, speech: bytes) -> None:
    errors, size = 0, connects // SAMPLES
    for done in range(size, connects + 1, size):
        numbers = iter(range(done - size, done))
        ends = await asyncio.gather(*(drop(shop, numbers, speech) for _ in range(AT_ONCE)), return_exceptions=True)
        errors += sum(end is not None for end in ends)
        sample(shop, f"{done} connects", errors)


async def soak(shop: Installation, microphone: Microphone, options: argparse.Namespace) -> None:
    started, seconds, errors, coming = time.monotonic(), options.minutes * 60, 0, visits(LANGUAGES)

    async def keep_calling() -> None:
        nonlocal errors
        while time.monotonic() < started + seconds:
            try:
                async with callers.connected(lambda: new_call(shop, "en"), options.calls) as phones:
                    unanswered = (await callers.talk(phones, microphone, 2)).count(None)
                errors += unanswered
            except (OSError, WebSocketException, httpx.HTTPError) as error:
                print(f"A call could not be opened: {error!r}")
                errors += 1

    async with shoppers_of(shop.url) as shoppers, asyncio.TaskGroup() as group:
        group.create_task(keep_calling())
        group.create_task(shoppers.at_rate(coming, options.rate, seconds))
        for _ in range(SAMPLES):
            await asyncio.sleep(seconds / SAMPLES)
            label = f"{(time.monotonic() - started) / 60:.1f} min"
            await asyncio.to_thread(sample, shop, label, errors + shoppers.errors.total())
    sample(shop, "Afterwards", errors + shoppers.errors.total())
    for error, times in shoppers.errors.most_common(3):
        print(f"{times} times: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--connects", type=int, default=2000)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--calls", type=int, default=20, help="live at a time")
    parser.add_argument("--rate", type=float, default=30, help="typed turns a second")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    with launch.running():
        request = asyncio.run(stand_ins.request("en"))
    with stand_ins.provider_process() as (provider, _), stand_ins.shop_using(provider, options.workers) as shop:
        prepare(shop)
        print("|", " | ".join(COLUMNS), "|\n" + "| --- " * len(COLUMNS) + "|")
        sample(shop, "At the start", 0)
        if options.connects >= SAMPLES:
            asyncio.run(churn(shop, options.connects, request.pcm))
        if options.minutes:
            asyncio.run(soak(shop, Microphone.of([request], noise=30, frame_ms=32), options))
        print(f"Tracebacks in the log: {shop.log.count('Traceback')}")


if __name__ == "__main__":
    main()
