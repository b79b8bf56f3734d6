"""The vector of a request, if it can be had: searching goes on by words alone while the embedder fails."""

import logging
import time
from dataclasses import dataclass

from voiceshop.engines import embedding
from voiceshop.engines.inference import Floats

log = logging.getLogger(__name__)

REST_SECONDS = 20  # so that a provider's time-out is not paid on every turn
_resting_until = 0.0


@dataclass(frozen=True)
class Meaning:
    model: str
    vector: Floats


def meaning_of(text: str) -> Meaning | None:
    global _resting_until
    if not text.strip() or time.monotonic() < _resting_until:
        return None
    try:
        embedder = embedding.embedder()
        return Meaning(embedder.name, embedder.queries([text])[0])
    except Exception:
        log.exception("The embedder failed; searching by words alone for %d s", REST_SECONDS)
        _resting_until = time.monotonic() + REST_SECONDS
        return None
