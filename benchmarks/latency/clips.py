"""What the benchmark's shoppers say: synthetic requests, and recordings of people."""

import json
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from benchmarks.recognition import read_pcm
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.engines import tts, vad
from voiceshop.engines.asr import INPUT_RATE

SECOND = 2 * INPUT_RATE  # bytes
BLOCK = INPUT_RATE // 100
MARGIN = 0.15  # seconds kept on each side of the voice
VOICES = {"en": ("en_US-john-medium",), "zh": ("zm_yunxi", "zf_xiaoyi", "zm_yunyang")}


@dataclass(frozen=True)
class Clip:
    pcm: bytes
    text: str  # empty when the recording has no transcript
    starts: float  # the first and last voiced sample, in seconds
    ends: float
    recorded: bool = False

    @property
    def voice(self) -> bytes:
        return self.pcm[2 * int(self.starts * INPUT_RATE) : 2 * int(self.ends * INPUT_RATE)]


def script(language: Language) -> Any:
    return read_yaml(__package__, f"{language}.yaml")


def silence(seconds: float) -> bytes:
    return bytes(2 * int(seconds * INPUT_RATE))


def clip(pcm: bytes, text: str = "", *, recorded: bool = False) -> Clip:
    """Voice is what stands out from both the room and the peak; in a recording, it must also sound like speech."""
    samples = np.frombuffer(pcm, "<i2", len(pcm) // 2 // BLOCK * BLOCK)
    levels = samples.reshape(-1, BLOCK).std(axis=1)
    loud = levels > max(0.03 * levels.max(), min(3 * np.percentile(levels, 5), 0.1 * levels.max()))
    if recorded:
        detector, size = vad.detector(), vad.FRAME_BYTES
        speech = [detector.probability(pcm[at : at + size]) > 0.3 for at in range(0, len(pcm) - size + 1, size)]
        frames = np.flatnonzero(speech) * vad.FRAME_SAMPLES / BLOCK
        if len(frames):
            loud[: max(0, int(frames[0]) - 15)] = loud[int(frames[-1]) + 5 :] = False
    first, last = np.flatnonzero(loud)[[0, -1]] / 100 + (0, 0.01)
    cut = max(0, first - MARGIN)
    kept = pcm[2 * int(cut * INPUT_RATE) : 2 * int((last + MARGIN) * INPUT_RATE)]
    return Clip(kept, text, float(first - cut), float(last - cut), recorded)


async def synthetic(language: Language, text: str, number: int = 0) -> Clip:
    """In voices that the shop does not use."""
    voice = VOICES[language][number % len(VOICES[language])]
    audio = b"".join([piece async for piece in tts.synthesizer(language, voice).stream(text)])
    pcm = soxr.resample(np.frombuffer(audio, "<i2"), tts.OUTPUT_RATE, INPUT_RATE).tobytes()
    return clip(silence(MARGIN) + pcm + silence(MARGIN), text)


def recordings(folder: Path, language: Language, count: int) -> list[Clip]:
    """The shortest first, since requests are short. English draws on read speech and on spoken orders in turn."""
    rows = map(json.loads, (folder / language / "transcripts.jsonl").read_text().splitlines())
    groups = [[(folder / language / row["file"], row["text"]) for row in rows]]
    groups.append([(path, "") for path in sorted(folder.glob(f"{language}_orders/*.wav"))])
    clips = [[clip(read_pcm(path), text, recorded=True) for path, text in group] for group in groups]
    by_length = [sorted(group, key=lambda each: len(each.pcm)) for group in clips]
    return [each for pair in zip_longest(*by_length) for each in pair if each][:count]


async def requests(folder: Path | None, language: Language, size: int) -> list[Clip]:
    people = recordings(folder, language, size // 3) if folder else []
    texts = script(language)["requests"][: size - len(people)]
    return [await synthetic(language, text, number) for number, text in enumerate(texts)] + people


def cough(seed: int) -> Clip:
    """A stand-in: two bursts of noise with a rough, falling pitch under them."""
    random = np.random.default_rng(seed)
    times = np.arange(int(0.22 * INPUT_RATE)) / INPUT_RATE
    bursts = []
    for strength in (9000, 6000):
        noise = np.convolve(random.normal(size=len(times)), np.hanning(int(random.integers(4, 10))), "same")
        pitch = np.cumsum(np.linspace(random.uniform(220, 320), 130, len(times))) / INPUT_RATE % 1 - 0.5
        burst = (noise / noise.std() + 2 * pitch) * np.exp(-times * 14) * np.minimum(times / 0.008, 1)
        bursts.append((burst * strength).clip(-32000, 32000).astype("<i2").tobytes())
    return clip(silence(MARGIN) + silence(0.06).join(bursts) + silence(MARGIN))
