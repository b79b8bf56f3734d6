"""A scratch Voiceshop whose clause cache holds the fixed wording and nothing that an earlier run has said."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from unittest.mock import patch

from benchmarks.latency.phone import Phone, dial
from sessions_app.voice.wording_clauses import fixed_clauses
from tests.live import Installation
from voiceshop.core.home import cache_home
from voiceshop.core.language import Language
from voiceshop.engines import tts
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.tts.clauses import clauses
from voiceshop.engines.tts.local import Rendition
from voiceshop.engines.tts.voices import local_voices


async def render_wording(language: Language) -> list[str]:
    """Does what a new installation does in its first idle minutes; once, since it is kept. Gives the cache keys."""
    texts = [text for group in fixed_clauses(language) for text in group]
    parts = {clause.words + clause.mark: text for text in texts for clause in clauses(text, language)}
    keys = {Rendition(language, local_voices(language)[0], 1.0, part).key: text for part, text in parts.items()}
    if missing := [text for key, text in keys.items() if not ClauseCache().has(key)]:
        print(f"Rendering {len(missing)} clauses of fixed wording ({language}); later runs skip this.", flush=True)
    for text in missing:
        async for _ in tts.synthesizer(language).stream(text):
            pass
    return list(keys)


@contextmanager
def scratch_shop(cached: list[str] | None, workers: int = 1, **env: str) -> Iterator[Installation]:
    """`cached` are the keys to start with; None switches the clause cache off."""
    with tempfile.TemporaryDirectory(prefix="shop-cache-") as name:
        cache = Path(name)
        cache.chmod(0o755)  # PostgreSQL's programs are in it, and may run as another user
        for entry in cache_home().iterdir():
            if entry.name != "clauses":
                (cache / entry.name).symlink_to(entry)
        with patch.dict(os.environ, VOICESHOP_CACHE=name):
            fresh = ClauseCache()
        for key in cached or ():
            fresh.put(key, ClauseCache().get(key) or b"")
        off = {"VOICESHOP_TTS_CACHE_MB": "0"} if cached is None else {}
        with Installation(workers=workers, env={"VOICESHOP_CACHE": name, **off, **env}) as shop:
            yield shop


@asynccontextmanager
async def new_call(shop: Installation, language: Language) -> AsyncIterator[Phone]:
    session = await asyncio.to_thread(shop.session, f"demo-{language}")
    async with dial(shop.socket_url(session), [f"Bearer-{session['token']}"]) as phone:
        yield phone


@contextmanager
def frozen(shop: Installation) -> Iterator[None]:
    """Keeps our idle rendering off the processor while the other system is timed."""
    engines = shop.processes("engines")
    for process in engines:
        process.suspend()
    try:
        yield
    finally:
        for process in engines:
            process.resume()
