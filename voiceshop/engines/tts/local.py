"""Synthesis by Kokoro and Piper in the engine process, behind the clause cache."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from dataclasses import asdict, astuple, dataclass
from functools import lru_cache

from voiceshop.core.errors import Invalid
from voiceshop.core.language import Language
from voiceshop.engines import client
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.tts.clauses import Clause, clauses
from voiceshop.engines.tts.voices import local_voices

SOUND_VERSION = 1  # Raise it when the same clause would come out differently.
MIN_SPEED, MAX_SPEED = 0.5, 2.0
MAX_TEXT = 4000
MAX_PRERENDER = 2000


@dataclass(frozen=True)
class Rendition:
    """All that decides how a clause sounds."""

    language: Language
    voice: str
    speed: float
    text: str

    @property
    def key(self) -> str:
        return repr(("local", SOUND_VERSION, *astuple(self)))


class LocalSynthesizer:
    def __init__(self, language: Language, voice: str, speed: float) -> None:
        choices = local_voices(language)
        self._language = language
        self._voice = voice if voice in choices else choices[0]
        self.speed = round(min(max(float(speed), MIN_SPEED), MAX_SPEED), 2)
        self._cache = ClauseCache()

    async def stream(self, text: str, *, private: bool = False) -> AsyncGenerator[bytes, None]:
        if len(text) > MAX_TEXT:
            raise Invalid("text_too_long", f"At most {MAX_TEXT} characters can be spoken at a time.")
        parts = clauses(text, self._language)
        rendered: asyncio.Queue[bytes | Exception] = asyncio.Queue()

        async def render_ahead() -> None:
            try:
                for clause in parts:
                    rendered.put_nowait(await self._audio(clause, cached=self._cache.enabled and not private))
            except Exception as error:
                rendered.put_nowait(error)

        task = asyncio.create_task(render_ahead())
        try:
            for clause in parts:
                audio = await rendered.get()
                if isinstance(audio, Exception):
                    raise audio
                if audio:
                    yield audio + clause.pause
        finally:
            task.cancel()

    async def prerender(self, texts: Sequence[str]) -> None:
        if self._cache.enabled and (missing := await asyncio.to_thread(self._missing, texts)):
            await client.ask("prerender", {"renditions": [asdict(rendition) for rendition in missing]})

    def _missing(self, texts: Sequence[str]) -> list[Rendition]:
        parts = (clause for text in texts[:MAX_PRERENDER] for clause in clauses(text[:MAX_TEXT], self._language))
        renditions = dict.fromkeys(self._rendition(clause.words + clause.mark) for clause in parts)
        return [rendition for rendition in renditions if not self._cache.has(rendition.key)][:MAX_PRERENDER]

    async def _audio(self, clause: Clause, *, cached: bool) -> bytes:
        """A private clause is still looked up: its fixed parts are there from other replies."""
        if self._cache.enabled and (audio := await asyncio.to_thread(self._stored, clause)):
            return audio
        rendition = self._rendition(clause.words + clause.mark)
        return (await client.ask("speak", {"rendition": asdict(rendition), "cached": cached}))[1]

    def _stored(self, clause: Clause) -> bytes | None:
        audio = self._cache.get(self._rendition(clause.words + clause.mark).key)
        if audio is None and clause.mark == ".":
            # A name that was rendered ahead, with no mark after it, serves at the end of a sentence too.
            return self._cache.get(self._rendition(clause.words + ",").key)
        return audio

    def _rendition(self, text: str) -> Rendition:
        return Rendition(self._language, self._voice, self.speed, text)


@lru_cache(256)
def create(language: Language, voice: str = "", speed: float = 1.0) -> LocalSynthesizer:
    return LocalSynthesizer(language, voice, speed)
