"""Asks the intent agent about words that the local classifier could not place."""

import asyncio
import hashlib
from contextlib import suppress
from dataclasses import replace

from django.conf import settings
from redis import RedisError

from sessions_app.assisting import spending
from sessions_app.assisting.redacting import HIDDEN, Redactor
from sessions_app.orchestrator.deciding import Plan, decide
from sessions_app.understanding.classifier import Guess
from sessions_app.understanding.intents import Topic
from sessions_app.voice.wordlists import wordlists
from voiceshop.core import metrics, redis
from voiceshop.core.blocking import in_thread
from voiceshop.core.errors import Unavailable
from voiceshop.engines import llm, providers
from voiceshop.engines.llm import loop

CACHE_SECONDS = 24 * 3600
CONFIDENCE = 0.5  # the agent gives none


def is_wanted(plan: Plan) -> bool:
    turn, asked = plan.turn, plan.turn.state.expect
    if not (plan.unsure and turn.text and llm.is_set()) or (asked and asked.shape in {"address", "digits", "consent"}):
        return False
    # A short remark over our own voice has to be judged at once.
    return not (turn.request.channel == "voice" and wordlists(turn.language).is_short(turn.text))


async def reconsider(plan: Plan) -> Plan:
    """The plan for the agent's topic, or the same plan if the agent does not help."""
    turn, usage = plan.turn, plan.turn.request.usage
    text = Redactor(turn.customer).text(turn.text)
    digest = hashlib.sha256(f"{providers.endpoint('llm').model} {turn.folded}".encode()).hexdigest()
    key = f"intent:{turn.merchant.pk}:{digest}"

    def known() -> str | None:
        if turn.guess.sure or HIDDEN in text:
            return Topic.UNCLEAR
        with suppress(RedisError):
            cached = redis.client().get(key)
            metrics.count_lookup("intent", bool(cached))
            if isinstance(cached, bytes):
                usage.add(intent_cache_hits=1)
                return cached.decode()
        return None if spending.charge(turn.merchant, usage) else Topic.UNCLEAR

    def keep(name: str) -> None:
        spending.charge(turn.merchant, usage)
        with suppress(RedisError):
            redis.client().set(key, name, ex=CACHE_SECONDS)

    async def ask() -> str:
        from sessions_app.agents.intent import topic_of

        return await topic_of(text, usage)

    if not (name := await in_thread(known)):
        try:
            name = await asyncio.wait_for(loop.start(ask()), settings.TURN_SECONDS / 2)
        except (Unavailable, TimeoutError):
            metrics.FALLBACKS.labels("intent").inc()
            usage.add(fallbacks=1)
            return plan
        await in_thread(keep, name)
    if (topic := Topic(name)) is Topic.UNCLEAR:
        return plan
    guess = Guess(topic.intent, topic, CONFIDENCE, True, ((topic, CONFIDENCE),))
    second = await in_thread(decide, turn.conversation, replace(turn.request, guess=guess))
    # A model's guess never leads to what cannot be undone.
    return plan if second.final else replace(second, ms=plan.ms + second.ms)
