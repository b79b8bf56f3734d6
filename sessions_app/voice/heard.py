"""Works out how much of a sentence was heard from how much of its audio was played."""

import re

from voiceshop.core.text import HAN

# A number or a word is heard whole or not at all.
_PIECE = re.compile(rf"\d+(?:[.,]\d+)*|[A-Za-z']+|[{HAN}]|.", re.DOTALL)


def _seconds(piece: str) -> float:
    """Roughly how long a piece takes to say."""
    if piece[0].isdigit():
        return 0.35 * len(piece)
    if piece.isalpha():
        return 0.1 + 0.045 * len(piece) if piece.isascii() else 0.22
    return 0 if piece.isspace() else 0.15


def speaking_time(text: str) -> float:
    return sum(map(_seconds, _PIECE.findall(text)))


def heard_part(sentence: str, played: float, length: float | None) -> str:
    """`length` is that of the sentence's audio, or None while it is still being rendered."""
    pieces = _PIECE.findall(sentence)
    left = played * (speaking_time(sentence) / length if length else 0.8)
    for index, piece in enumerate(pieces):
        left -= _seconds(piece)
        if left < 0:
            return "".join(pieces[:index]).rstrip()
    return sentence
