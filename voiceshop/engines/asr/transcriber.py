"""Audio in, trustworthy text out: Whisper with its guards against loops and invented words."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import opencc

from voiceshop.core.errors import Unavailable
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import syllable
from voiceshop.engines import vad
from voiceshop.engines.asr.base import INPUT_RATE, Transcript
from voiceshop.engines.asr.bias import Bias, Homophones
from voiceshop.engines.asr.decoding import Decoded, decode
from voiceshop.engines.asr.whisper import Decoder, Whisper
from voiceshop.engines.asr.window import Window
from voiceshop.engines.inference import Floats, Run

LEAD_IN = INPUT_RATE // 10  # Silence put first: a word that starts at the very first sample is often dropped.
PIECE = 28 * INPUT_RATE
SILENT = 0.001  # Peak level, -60 dB.
QUIET = 0.25  # Softer audio is raised to this peak.
SECOND_TRY = Window(margin=100, samples=200)
MAX_TOKENS = 400  # With the prompt and a guess, this fits the decoder's 448 positions.
LOOPED_CONFIDENCE = 0.2
NOTHING = Transcript("", 0.0)
_SIMPLIFIER, _TRADITIONAL = opencc.OpenCC("t2s"), opencc.OpenCC("s2tw")


class Transcriber:
    def __init__(self, model: Whisper, language: Language, window: Window | None = None) -> None:
        self._model, self._language, self._window = model, language, window or Window()
        self._rules = read_yaml(__package__, "whisper.yaml")[language]
        self._invented = re.compile("|".join(self._rules["invented"]), re.IGNORECASE)
        self._bias = lru_cache(64)(self._make_bias)
        if not model.settings["multilingual"] and language != "en":
            raise Unavailable(
                "model_unsupported",
                f"The recognition model knows only English. Set VOICESHOP_ASR_MODEL_{language.upper()}.",
            )
        task = [language, "transcribe"] if model.settings["multilingual"] else []
        self._prompt = [model.special(name) for name in ("startoftranscript", *task, "notimestamps")]

    def __call__(self, pcm: bytes, run: Run, hints: Sequence[str] = (), draft: str = "") -> Transcript:
        audio = np.divide(np.frombuffer(pcm, "<i2", len(pcm) // 2), 32768, dtype=np.float32)
        bias, homophones = self._bias(tuple(hints))
        heard = [part for piece in _pieces(audio) if (part := self._piece(piece, run, bias, draft)).text]
        if not heard:
            return NOTHING
        text = self._rules["joiner"].join(part.text for part in heard)
        return Transcript(homophones.restore(text), min(part.confidence for part in heard))

    def warm(self) -> None:
        syllable("好")
        decoder = Decoder(self._model, np.zeros(6 * INPUT_RATE, np.float32), self._window, Run())
        decoder.step(0, self._prompt, [0])

    def _piece(self, audio: Floats, run: Run, bias: Bias, draft: str) -> Transcript:
        peak = float(np.abs(audio).max(initial=0))
        if peak < SILENT:
            return NOTHING
        audio = np.pad(audio * max(1, QUIET / peak), (LEAD_IN, 0))
        limit = min(8 + len(audio) * self._rules["tokens_per_second"] // INPUT_RATE, MAX_TOKENS)
        guess = self._model.tokens(self._rules["joiner"] + draft) if draft else []

        def attempt(window: Window) -> Decoded:
            return decode(self._model, Decoder(self._model, audio, window, run), self._prompt, guess, bias, limit)

        decoded = attempt(self._window)
        if not _spoken(decoded, audio):
            return NOTHING
        if decoded.looped:
            decoded = attempt(SECOND_TRY)
        text = self._model.text(decoded.tokens).strip()
        if self._language == "zh":
            text = _SIMPLIFIER.convert(text)
        if not re.search(r"\w", text) or self._invented.search(text):
            return NOTHING
        return Transcript(text, min(decoded.confidence, LOOPED_CONFIDENCE) if decoded.looped else decoded.confidence)

    def _make_bias(self, hints: tuple[str, ...]) -> tuple[Bias, Homophones]:
        # Whisper may write a word in either script, and with or without a capital.
        forms = {form for hint in hints for form in (hint, hint.lower(), hint.title(), _TRADITIONAL.convert(hint))}
        return Bias(self._model.tokens(self._rules["joiner"] + form) for form in forms if form), Homophones(hints)


def _spoken(decoded: Decoded, audio: Floats) -> bool:
    """Whisper writes something for any sound. The less sure it is, the surer Silero has to be of a voice."""
    if decoded.no_speech < 0.1 and decoded.confidence > 0.6 and not decoded.looped:
        return True
    if decoded.no_speech > 0.6 and decoded.confidence < 0.35:
        return False
    needed = 0.5 if decoded.no_speech < 0.3 and decoded.confidence > 0.35 else 0.95
    return vad.clearest(audio, enough=needed) >= needed


def _pieces(audio: Floats) -> list[Floats]:
    """Whisper takes 30 s at most: longer audio is cut at the quietest tenth of a second near that limit."""
    if len(audio) <= PIECE:
        return [audio]
    start, block = PIECE - 8 * INPUT_RATE, INPUT_RATE // 10
    cut = start + int(np.abs(audio[start:PIECE]).reshape(-1, block).mean(axis=1).argmin()) * block + block // 2
    return [audio[:cut], *_pieces(audio[cut:])]
