"""The real SDKs against the stand-ins. The local engine is replaced by one that only says that it was asked."""

import asyncio
import subprocess
import sys
import threading
from contextlib import aclosing

import numpy as np
import pytest

from tests.agents.conftest import until
from voiceshop.core.errors import Unavailable
from voiceshop.engines import asr, breaker, client, embedding, providers, tts
from voiceshop.engines.tts import dashscope, remote
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.usage import Usage
from voiceshop.engines.validation import check_settings

SECOND = bytes(32_000)
LOCAL_AUDIO = b"\x07\x07" * 100
FAULTS = {401: "denied", 429: "throttled", 500: "failed", "stall": "slow", "drop": "unreachable"}


@pytest.fixture(autouse=True)
def local_engine(monkeypatch, tmp_path):
    asked = []

    async def ask(action, fields, audio=b""):
        asked.append((action, len(audio)))
        return {"text": "local", "confidence": 1.0}, LOCAL_AUDIO

    monkeypatch.setattr(client, "ask", ask)
    monkeypatch.setenv("VOICESHOP_CACHE", str(tmp_path))
    monkeypatch.setattr(remote, "_cache", ClauseCache)
    tts.local.create.cache_clear()
    yield asked
    tts.local.create.cache_clear()


@pytest.fixture(params=["task", "realtime", "compatible"])
def speech(request, provider, configure):
    configure(provider.as_compatible("asr", "tts") if request.param == "compatible" else provider.as_dashscope())
    if request.param == "realtime":
        configure(VOICESHOP_ASR_MODEL="qwen3-asr-flash-realtime", VOICESHOP_TTS_MODEL="qwen3-tts-flash-realtime")
    return request.param


@pytest.fixture
def break_with(provider, monkeypatch):
    def inject(fault):
        provider.fault = fault
        if fault == "stall":
            monkeypatch.setattr(asr.remote, "FINAL_SECONDS", 0.1)
            monkeypatch.setattr(remote, "PIECE_SECONDS", 0.1)
            monkeypatch.setattr("voiceshop.engines.embedding.remote.QUERY_SECONDS", 0.1)

    return inject


async def said(synthesizer, text, **options):
    return b"".join([piece async for piece in synthesizer.stream(text, **options)])


def test_the_key_alone_turns_on_every_role(configure):
    assert not providers.any_remote()
    configure(DASHSCOPE_API_KEY="sk-1")
    assert {providers.endpoint(role).url for role in providers.ROLES} == {"https://dashscope.aliyuncs.com"}
    configure(VOICESHOP_TTS_PROVIDER="local", VOICESHOP_LLM_URL="http://127.0.0.1:1/v1", OPENAI_API_KEY="sk-other")
    assert [providers.provider(role) for role in providers.ROLES] == ["dashscope", "local", "dashscope", "openai"]
    with pytest.raises(Unavailable, match="VOICESHOP_LLM_MODEL"):
        providers.endpoint("llm")
    configure(VOICESHOP_LLM_MODEL="small")
    assert providers.endpoint("llm").key == "none"


@pytest.mark.parametrize("name", ["TTS_PROVIDER", "ASR_URL", "ASR_PRICE", "LLM_PATIENCE", "LLM_EXTRA"])
def test_a_bad_setting_stops_the_start_and_is_named(configure, name):
    configure({f"VOICESHOP_{name}": "nan"})
    with pytest.raises(Unavailable, match=name):
        check_settings()


def test_no_sdk_is_imported_without_a_model():
    code = (
        "import django, sys; django.setup(); import voiceshop.urls, sessions_app.warming, sessions_app.consumers;"
        "import sessions_app.assisting.remembering; print({'agentscope', 'dashscope', 'openai'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


async def test_speech_that_goes_on_is_heard_whole(speech, provider):
    usage = Usage()
    utterance = asr.recognizer("zh", usage).listen()
    utterance.feed(SECOND)
    while speech != "compatible" and (await utterance.partial()).text != "我想买":
        await asyncio.sleep(0.01)
    assert (await utterance.final()).text == (await utterance.final()).text == "我想买一双跑鞋"
    utterance.feed(SECOND)
    assert (await utterance.final()).text == "我想买一双跑鞋"
    await utterance.aclose()
    assert [request["bytes"] for request in provider.seen["asr"]] == [32_000, 64_000]
    assert usage.take_counts() == {"asr_calls": 2, "asr_ms": 3000}
    await until(lambda: not provider.open_requests)


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_failure_is_named_and_the_local_engines_take_over(speech, break_with, fault, local_engine):
    break_with(fault)
    for alone in (
        asr.transcribe(asr.recognizer("en", alone=True), SECOND),
        said(tts.synthesizer("en", alone=True), "Hi."),
    ):
        with pytest.raises(Unavailable) as raised:
            await alone
        assert raised.value.code == f"provider_{FAULTS[fault]}"
    assert (await asr.transcribe(asr.recognizer("en"), SECOND)).text == "local"
    assert local_engine == [("recognize", len(SECOND))]
    assert LOCAL_AUDIO in await said(tts.synthesizer("en"), "It costs $5.")


async def test_the_breaker_opens_and_closes(provider, configure, monkeypatch):
    configure(provider.as_dashscope())
    provider.fault = 429
    for _ in range(5):
        assert (await asr.transcribe(asr.recognizer("en"), SECOND)).text == "local"
    assert len(provider.seen["asr"]) == breaker.FAILURES_TO_OPEN
    provider.fault = None
    monkeypatch.setattr(breaker.breaker(providers.endpoint("asr")), "_retry_at", 0)
    for _ in range(2):
        assert (await asr.transcribe(asr.recognizer("en"), SECOND)).text == "I need running shoes"


async def test_past_the_cap_nothing_is_sent(speech, provider):
    usage = Usage()
    usage.capped = True
    assert (await asr.transcribe(asr.recognizer("en", usage), SECOND)).text == "local"
    assert LOCAL_AUDIO in await said(tts.synthesizer("en", usage=usage), "Hello.")
    assert not provider.seen


async def test_a_reply_takes_one_task_and_is_cached_unless_private(speech, provider):
    usage = Usage()
    synthesizer = tts.synthesizer("zh", "zf_xiaoni", 1.2, usage)
    first = await said(synthesizer, "好的。这双399元。")
    await said(synthesizer, "寄到人民路。", private=True)
    assert first and LOCAL_AUDIO not in first and len(first) % 2 == 0
    assert len(provider.seen["tts"]) == (2 if speech == "compatible" else 1)
    assert "三百九十九" in str(provider.seen["tts"])
    assert await said(synthesizer, "好的。这双399元。") == first
    await said(synthesizer, "寄到人民路。", private=True)
    counts = usage.take_counts()
    assert (counts["tts_calls"], counts["audio_cache_hits"]) == (3, 1)


async def test_an_opening_clause_is_rendered_ahead(provider, configure, monkeypatch):
    configure(provider.as_dashscope())
    monkeypatch.setattr(remote, "PRERENDER_GAP", 0)
    await tts.synthesizer("en").prerender(["Sure,", "Here you are."])
    await until(lambda: provider.seen["tts"] and not remote._prerendering.locked())
    provider.fault = "stall"
    async with aclosing(tts.synthesizer("en").stream("Sure, it costs $5.")) as pieces:
        assert LOCAL_AUDIO not in await anext(pieces)
    assert [task["texts"] for task in provider.seen["tts"]] == [["Sure,", "Here you are."]]


async def test_text_that_the_service_holds_back_is_released(provider, configure, monkeypatch):
    configure(provider.as_dashscope())
    provider.flushes = False
    monkeypatch.setattr(dashscope, "HELD_BACK_SECONDS", 0.05)
    synthesizer = tts.synthesizer("en", alone=True)
    assert await said(synthesizer, "One.") and await said(synthesizer, "Two.")
    assert [task["texts"] for task in provider.seen["tts"]] == [["One."], ["Two."]]


async def test_an_interruption_cancels_synthesis_and_frees_its_threads(provider, configure):
    configure(provider.as_dashscope())
    before = set(threading.enumerate())
    async with aclosing(tts.synthesizer("en").stream("This is a sentence that is cut off early.")) as pieces:
        await anext(pieces)
    await until(lambda: not provider.open_requests)
    await until(lambda: not [t for t in set(threading.enumerate()) - before if t.name.startswith("dashscope")])
    assert len(await said(tts.synthesizer("en"), "This is a sentence that is cut off early.")) > 90_000
    assert len(provider.seen["tts"]) == 2


async def test_one_shops_wrong_voice_does_not_silence_another(provider, configure):
    configure(provider.as_dashscope())
    provider.rate_limits = False
    for _ in range(4):
        assert LOCAL_AUDIO in await said(tts.synthesizer("en", "nobody"), "Hello.")
    assert LOCAL_AUDIO not in await said(tts.synthesizer("en"), "Hello.")


@pytest.mark.parametrize("native", [True, False])
def test_embeddings_are_batched_ordered_and_cached(provider, configure, native):
    configure(provider.as_dashscope() if native else provider.as_compatible("embedding"))
    embedder, texts, usage = embedding.embedder(), [f"product {n * 'x'}" for n in range(22)] + [""], Usage()
    rows = embedder.documents(texts)
    assert rows.shape == (23, 1024 if native else 768) and np.allclose(np.linalg.norm(rows, axis=1), 1)
    with usage.metering():
        assert np.allclose(embedder.queries([texts[13], texts[13]]), rows[13])
        embedder.queries(["call me on 138 0013 8000"])
    assert len(provider.seen["embedding"]) == 5 and "8000" not in str(provider.seen["embedding"])
    assert usage.take_counts()["embedding_cache_hits"] == 1


@pytest.mark.parametrize("native", [True, False])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_embedding_costs_one_request(provider, configure, break_with, native, fault):
    configure(provider.as_dashscope() if native else provider.as_compatible("embedding"))
    break_with(fault)
    with pytest.raises(Unavailable) as raised:
        embedding.embedder().queries(["shoes"])
    assert raised.value.code == f"provider_{FAULTS[fault]}"
    assert len(provider.seen["embedding"]) + len(provider.seen["denied"]) <= 1
