"""Mixed typed turns over HTTP: one at a time, at a fixed rate, and as fast as the shop answers."""

import argparse
import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import aiohttp

from benchmarks.latency import report
from benchmarks.load import meter
from benchmarks.load.visits import PLACED, Visit, prepare, visits
from tests.live import Installation
from voiceshop.core.language import LANGUAGES

WARM_UP_VISITS = 24
THINKING = 0.5  # seconds between one shopper's turns at a fixed rate


@dataclass
class Shoppers:
    http: aiohttp.ClientSession
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # ms, by kind of turn
    errors: Counter[str] = field(default_factory=Counter)

    @property
    def all_times(self) -> list[float]:
        return [ms for times in self.times.values() for ms in times]

    async def post(self, path: str, token: str = "", **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http.post(path, json=body, headers=headers, raise_for_status=True) as response:
            return await response.json()

    async def visit(self, visit: Visit, thinking: float = 0) -> None:
        try:
            session, due = await self.post("sessions", merchant=visit.shop), time.monotonic()
            for kind, text in visit.turns:
                await asyncio.sleep(due - time.monotonic())
                due, started = due + thinking, time.monotonic()
                result = await self.post("chat", session["token"], session_id=session["session_id"], text=text)
                self.times[kind].append((time.monotonic() - started) * 1000)
                if (kind == PLACED and not result["order"]) or not all(tool["ok"] for tool in result["tools"]):
                    self.errors[f"{text} -> {result['reply']}"] += 1
        except (aiohttp.ClientError, TimeoutError) as error:
            self.errors[str(error) or "timed out"] += 1

    async def at_once(self, coming: Iterator[Visit], shoppers: int, seconds: float) -> None:
        """Each shopper types again as soon as the answer is there."""
        end = time.monotonic() + seconds

        async def keep_coming() -> None:
            while time.monotonic() < end and (visit := next(coming, None)):
                await self.visit(visit)

        await asyncio.gather(*(keep_coming() for _ in range(shoppers)))

    async def at_rate(self, coming: Iterator[Visit], rate: float, seconds: float) -> None:
        """Shoppers arrive on time, however slowly the earlier ones are served."""
        due = started = time.monotonic()
        async with asyncio.TaskGroup() as group:
            while due < started + seconds:
                await asyncio.sleep(due - time.monotonic())
                group.create_task(self.visit(visit := next(coming), THINKING))
                due += len(visit.turns) / rate


@asynccontextmanager
async def shoppers_of(url: str) -> AsyncIterator[Shoppers]:
    connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(60)
    async with aiohttp.ClientSession(f"{url}/api/v1/", connector=connector, timeout=timeout) as http:
        yield Shoppers(http)


@asynccontextmanager
async def _part(shop: Installation, title: str) -> AsyncIterator[Shoppers]:
    print(title, flush=True)
    async with shoppers_of(shop.url) as shoppers:
        with meter.metering(meter.groups_of(shop)) as spent:
            started = time.monotonic()
            yield shoppers
            seconds = time.monotonic() - started
    times = shoppers.all_times
    report.spread("All turns", times)
    report.row("Turns", f"{len(times)} in {seconds:.1f} s: {len(times) / seconds:.0f} a second")
    report.row("Errors", f"{shoppers.errors.total()} {shoppers.errors.most_common(3) or ''}")
    meter.show(spent, "a turn", len(times))


async def measure(shop: Installation, options: argparse.Namespace) -> None:
    coming = visits(options.languages)
    async with shoppers_of(shop.url) as shoppers:
        await shoppers.at_once(islice(coming, WARM_UP_VISITS), 4, 120)
    async with _part(shop, "One turn at a time") as shoppers:
        await shoppers.at_once(coming, 1, options.seconds)
        for kind, times in shoppers.times.items():
            report.spread(kind, times)
    async with _part(shop, f"{options.rate:g} turns a second offered, until the last shopper has left") as shoppers:
        await shoppers.at_rate(coming, options.rate, options.seconds)
    async with _part(shop, f"{options.shoppers} shoppers who never pause") as shoppers:
        await shoppers.at_once(coming, options.shoppers, options.seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=150, help="turns a second")
    parser.add_argument("--shoppers", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=12, help="of each part")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    options = parser.parse_args()
    with Installation(workers=options.workers) as shop:
        prepare(shop)
        asyncio.run(measure(shop, options))


if __name__ == "__main__":
    main()
