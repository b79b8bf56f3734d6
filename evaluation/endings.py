"""Scores the wait at the end of a sentence, from text: `python -m evaluation.endings [DATA_FOLDER]`."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from evaluation import scratch
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.resources import read_yaml


def waited_for(texts: Sequence[str], language: Language) -> float:
    """The share after which the shop outwaits a pause of 1.2 s."""
    from sessions_app.voice import waiting
    from sessions_app.voice.wordlists import wordlists

    words = wordlists(language)
    waits = (words.sounds_unfinished(t) or waiting.by_odds(t, words.kind(t), words) == waiting.LONGEST for t in texts)
    return sum(waits) / len(texts)


def unfinished(language: Language) -> list[str]:
    return list(read_yaml(__package__, "unfinished.yaml")[language])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, nargs="?", help="the folder that holds routing/zh.jsonl and routing/en.jsonl"
    )
    folder = parser.parse_args().data
    with scratch.installation():
        for language in LANGUAGES:
            sets = {"that break off": unfinished(language)}
            if folder:
                lines = (folder / "routing" / f"{language}.jsonl").read_text(encoding="utf-8").splitlines()
                sets["that are whole"] = [json.loads(line)["text"] for line in lines]
            for name, texts in sets.items():
                print(f"{language}: waits after {waited_for(texts, language):.1%} of {len(texts)} sentences {name}")


if __name__ == "__main__":
    main()
