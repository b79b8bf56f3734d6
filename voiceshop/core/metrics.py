"""The Prometheus series. Labels come from code, never from users."""

from prometheus_client import Counter, Gauge, Histogram

STAGE_SECONDS = Histogram(
    "voiceshop_stage_seconds",
    "Time taken by each stage of a turn",
    ["stage"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.5, 2.5, 5, 10),
)
TURNS = Counter("voiceshop_turns", "Turns answered", ["channel", "intent"])
CONVERSATIONS = Counter("voiceshop_conversations", "Conversations started")
CONVERSATION_TURNS = Histogram(
    "voiceshop_conversation_turns", "Turns in each finished conversation", buckets=(1, 2, 3, 5, 8, 13, 21, 50)
)
CONVERSIONS = Counter("voiceshop_conversions", "Conversations that led to an order")
CALLS = Gauge("voiceshop_calls", "Open voice calls", multiprocess_mode="livesum")
CALLS_TURNED_AWAY = Counter("voiceshop_calls_turned_away", "Times that a call found the speech engines full")
VOICE_EVENTS = Counter("voiceshop_voice_events", "Interruptions, reopened turns and sounds that made no turn", ["kind"])
LOOKUPS = Counter("voiceshop_lookups", "Lookups in a cache or in memory", ["store", "result"])
FALLBACKS = Counter("voiceshop_fallbacks", "Times that a side path failed and the turn went on without it", ["path"])
ERRORS = Counter("voiceshop_errors", "Unexpected errors", ["place"])


def count_lookup(store: str, hit: bool) -> None:
    LOOKUPS.labels(store, "hit" if hit else "miss").inc()
