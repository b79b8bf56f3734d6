"""Recognition errors and time through the engine socket, against the same weights at Whisper's full 30 s window.

The folder holds zh/ and en/, each with WAV files and a transcripts.jsonl of {"file", "text"}, and may hold noise/.
"""

import argparse
import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr
from rapidfuzz.distance import Levenshtein

from benchmarks.ctranslate_whisper import FullWindow
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.text import fold
from voiceshop.engines import asr, launch
from voiceshop.engines.speakable import speakable

SECOND = asr.INPUT_RATE * 2  # Bytes.
DRAFT_LAG = SECOND * 7 // 10


def read_pcm(path: Path) -> bytes:
    audio, rate = soundfile.read(path, dtype="int16", always_2d=True)
    return bytes(
        soxr.resample(audio[:, 0].copy(), rate, asr.INPUT_RATE) if rate != asr.INPUT_RATE else audio[:, 0].copy()
    )


def units(text: str, language: Language) -> list[str]:
    """Characters or words, with numbers spelled out so that 10 and ten agree."""
    return re.findall(r"\w" if language == "zh" else r"[\w']+", fold(speakable(text, language)))


async def ours(language: Language, pcm: bytes, *, drafted: bool) -> tuple[str, float]:
    utterance = asr.recognizer(language).listen()
    early = max(0, len(pcm) - DRAFT_LAG) if drafted else 0
    utterance.feed(pcm[:early])
    await utterance.partial()
    utterance.feed(pcm[early:])
    start = time.perf_counter()
    return (await utterance.final()).text, time.perf_counter() - start


async def yardstick(model: FullWindow, pcm: bytes) -> tuple[str, float]:
    start = time.perf_counter()
    return model(pcm), time.perf_counter() - start


async def measure(folder: Path, language: Language, limit: int, *, compare: bool) -> None:
    rows = [json.loads(line) for line in (folder / language / "transcripts.jsonl").read_text().splitlines()][:limit]
    clips = [(read_pcm(folder / language / row["file"]), units(row["text"], language)) for row in rows]
    ways: dict[str, Callable[[bytes], Awaitable[tuple[str, float]]]] = {
        "Voiceshop": partial(ours, language, drafted=False),
        "Voiceshop, after a partial": partial(ours, language, drafted=True),
    }
    if compare:
        ways["CTranslate2, 30 s window"] = partial(yardstick, FullWindow(language))
    for name, recognize in ways.items():
        results = [await recognize(pcm) for pcm, _ in clips]
        pairs = zip(results, clips, strict=True)
        errors = sum(Levenshtein.distance(units(text, language), truth) for (text, _), (_, truth) in pairs)
        total = sum(len(truth) for _, truth in clips)
        p50, p95 = np.percentile([seconds * 1000 for _, seconds in results], [50, 95])
        print(
            f"{language:9}{name:28}{len(clips):6}{errors / total:8.1%} ({errors}/{total}){p50:8.0f}{p95:8.0f}",
            flush=True,
        )
    noise = b"".join(read_pcm(path) for path in sorted(folder.glob("noise/*.wav")))
    if pieces := [noise[start : start + 2 * SECOND] for start in range(0, len(noise), 6 * SECOND)][:limit]:
        invented = [text for piece in pieces if (text := (await ours(language, piece, drafted=False))[0])]
        print(f"{language:9}noise with words: {len(invented)} of {len(pieces)}", *invented)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=int, default=1000, help="clips a language")
    parser.add_argument("--ours-only", action="store_true", help="skip the slow full window")
    options = parser.parse_args()
    print(f"{'Language':9}{'Engine':28}{'Clips':>6}{'Errors':>17}{'p50 ms':>8}{'p95 ms':>8}")
    with launch.running():
        for language in LANGUAGES:
            asyncio.run(measure(options.folder, language, options.size, compare=not options.ours_only))


if __name__ == "__main__":
    main()
