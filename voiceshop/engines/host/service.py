"""What the engine process does for each kind of request."""

import asyncio
import logging
import time
from dataclasses import asdict
from functools import partial
from itertools import islice
from typing import Any

from voiceshop.core.errors import Invalid
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.engines import store, wire
from voiceshop.engines.asr import local as recognition
from voiceshop.engines.asr.transcriber import Transcriber
from voiceshop.engines.asr.whisper import Whisper
from voiceshop.engines.host.scheduler import Priority, Scheduler
from voiceshop.engines.inference import Run
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.tts.local import Rendition
from voiceshop.engines.tts.renderer import Renderer

log = logging.getLogger(__name__)
MAX_BACKLOG = 4000  # Clauses; about as many as the cache holds by default.
QUIET_SECONDS = 1.5


class Service:
    def __init__(self) -> None:
        folders = {language: store.ready(recognition.model(language)) for language in LANGUAGES}
        models = {folder: Whisper(folder) for folder in set(folders.values())}
        self._transcribers: dict[Language, Transcriber] = {
            language: Transcriber(models[folder], language) for language, folder in folders.items()
        }
        self._renderer = Renderer()
        self._cache = ClauseCache()
        self._scheduler = Scheduler()
        self._backlog: dict[Rendition, None] = {}
        self._backlog_filled = asyncio.Event()
        # The first run of each network allocates its buffers; no shopper should wait for that.
        for transcriber in self._transcribers.values():
            transcriber.warm()
        self._renderer.warm()

    async def handle(self, fields: dict[str, Any], audio: bytes) -> wire.Message:
        match fields["action"]:
            case "recognize":
                work = partial(
                    self._transcribers[fields["language"]], audio, hints=fields["hints"], draft=fields["draft"]
                )
                priority = Priority.FINAL if fields["final"] else Priority.PARTIAL
                return asdict(await self._scheduler.submit(priority, work)), b""
            case "speak":
                speak = partial(self._speak, Rendition(**fields["rendition"]), cached=fields["cached"])
                return {}, await self._scheduler.submit(Priority.LIVE, speak)
            case "prerender":
                # The newest request comes first: it is for the shop that somebody is talking to.
                merged = dict.fromkeys(Rendition(**rendition) for rendition in fields["renditions"]) | self._backlog
                self._backlog = dict.fromkeys(islice(merged, MAX_BACKLOG))
                self._backlog_filled.set()
                return {}, b""
            case "status":
                return {"waiting": self._scheduler.waiting(), "backlog": len(self._backlog)}, b""
        raise Invalid("unknown_action", "The speech engine does not know this request. Restart it.")

    async def prerender_forever(self) -> None:
        while await self._backlog_filled.wait():
            while self._backlog:
                while (wait := self._scheduler.last_busy + QUIET_SECONDS - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                rendition = next(iter(self._backlog))
                try:
                    await self._scheduler.submit(Priority.IDLE, partial(self._speak, rendition, cached=True, idle=True))
                except Exception:
                    log.exception("A clause could not be rendered ahead")
                self._backlog.pop(rendition, None)
            self._backlog_filled.clear()

    def _speak(self, rendition: Rendition, run: Run, *, cached: bool, idle: bool = False) -> bytes:
        # Looked up again here, since the job ahead in the queue may have been for the same clause.
        if cached and (audio := self._cache.get(rendition.key)) is not None:
            return audio
        audio = self._renderer.render(rendition, run, idle=idle)
        if cached:
            self._cache.put(rendition.key, audio)
        return audio
