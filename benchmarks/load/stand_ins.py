"""A shop whose speech engines are stand-ins in another process, which answer at once."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.latency import clips
from benchmarks.latency.clips import Clip
from tests.live import Installation, free_port
from tests.stand_ins.provider import Provider
from voiceshop.core.language import Language

# Every clause goes to the engine, and nobody is turned away.
UNAIDED = {"VOICESHOP_TTS_CACHE_MB": "0", "VOICESHOP_MAX_CALLS": "10000"}
# Or the shop would reach its daily cap within minutes, and turn to the local engines.
FREE = {"VOICESHOP_ASR_PRICE": "0", "VOICESHOP_TTS_PRICE": "0"}


async def request(language: Language) -> Clip:
    """A plainly finished sentence. The stand-ins hear one request for running shoes, whatever is said."""
    return await clips.synthetic(language, clips.script(language)["requests"][0])


@contextmanager
def provider_process() -> Iterator[tuple[Provider, int]]:
    """The provider's address, and its process id."""
    port = free_port()
    command = [sys.executable, "-m", "tests.stand_ins", "--port", str(port), "--no-rate-limits"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout and process.stdout.readline()
            yield Provider(f"http://127.0.0.1:{port}"), process.pid
        finally:
            process.kill()


def shop_using(provider: Provider, workers: int) -> Installation:
    return Installation(workers=workers, env={**provider.as_compatible("asr", "tts"), **UNAIDED, **FREE})
