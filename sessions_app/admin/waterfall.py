"""Lays a turn's timings out on one time axis."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

# In the order in which they happen.
STAGES = {
    "settle": _("Silence"),
    "recognise": _("Recognition"),
    "decide": _("Understanding"),
    "wait": _("Waiting for more speech"),
    "commit": _("Saving"),
}
FIRST_AUDIO = "first_audio"  # counted from the end of speech, so it spans all the others


@dataclass(frozen=True)
class Bar:
    label: StrOrPromise
    ms: float
    left: float  # this and the next in percent
    width: float


def waterfall(timings: Mapping[str, float]) -> list[Bar]:
    spans: list[tuple[StrOrPromise, float, float]] = []
    at = 0.0
    for stage, label in STAGES.items():
        if stage in timings:
            spans.append((label, at, timings[stage]))
            at += timings[stage]
    if FIRST_AUDIO in timings:
        spans.append((_("Until the first audio"), at, max(timings[FIRST_AUDIO] - at, 0)))
    spans += [(stage, at, ms) for stage, ms in timings.items() if stage not in (*STAGES, FIRST_AUDIO)]
    total = max((start + ms for _label, start, ms in spans), default=0) or 1
    return [Bar(label, ms, 100 * start / total, 100 * ms / total) for label, start, ms in spans]
