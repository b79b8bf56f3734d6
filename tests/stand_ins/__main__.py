"""Runs the stand-ins as a process, and prints the variables that point an installation at them."""

import argparse
import asyncio
import contextlib

from tests.stand_ins import listen
from tests.stand_ins.provider import Provider


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--first-token-ms", type=float, default=400)
    parser.add_argument("--token-ms", type=float, default=10)
    parser.add_argument("--speech-ms", type=float, default=0, help="until a final transcript, or the first audio")
    parser.add_argument("--heard-zh", default=Provider().heard["zh"], help="the transcript of any Mandarin audio")
    parser.add_argument("--heard-en", default=Provider().heard["en"])
    parser.add_argument("--no-rate-limits", action="store_true", help="as for an account with a raised quota")
    given = parser.parse_args()
    provider = Provider(
        first_token=given.first_token_ms / 1000,
        per_token=given.token_ms / 1000,
        speech_delay=given.speech_ms / 1000,
        heard={"zh": given.heard_zh, "en": given.heard_en},
        rate_limits=not given.no_rate_limits,
    )
    await listen(provider, given.port)
    print(" ".join(f"{name}={value}" for name, value in provider.as_dashscope().items()), flush=True)
    await asyncio.Event().wait()


with contextlib.suppress(KeyboardInterrupt):
    asyncio.run(main())
