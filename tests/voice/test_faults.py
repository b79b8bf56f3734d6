import asyncio
import json

import numpy as np
import pytest
from django.db import OperationalError
from hypothesis import given
from hypothesis import strategies as st

from sessions_app.orchestrator.reply import Reply
from sessions_app.voice.concurrency import now
from sessions_app.voice.microphone import Microphone
from tests.voice.timeline import LISTING, play, scripted
from voiceshop.accounts.tokens import bad_token
from voiceshop.core.errors import Refused, Unavailable


@scripted
async def test_audio_is_paced_and_done_waits_for_playback(scene):
    await scene.playing()
    await scene.finish()
    sent = 0
    for sound in scene.audio:
        sent += sound.seconds
        assert 0 < sent - (sound.at - scene.audio[0].at) <= 0.51
    assert scene.of("done")[0]["at"] == pytest.approx(scene.audio[0].at + sent, abs=0.01)


@scripted
async def test_a_player_that_is_held_up_loses_nothing(scene):
    await scene.playing(seconds=0.1)
    for _ in range(40):
        scene.send("played", turn=1, ms=0)
        await asyncio.sleep(0.25)
    assert sum(sound.seconds for sound in scene.audio) < 1
    await scene.finish()
    assert len(scene.of("subtitle")) == len(LISTING) and not scene.of("interrupted")


@pytest.mark.parametrize("fault", [{"synthesis_error": RuntimeError()}, {"synthesis_seconds": 600}])
@scripted
async def test_cards_and_subtitles_come_when_synthesis_fails(scene, fault):
    vars(scene.shop).update(fault)
    await scene.playing()
    await scene.finish()
    assert scene.of("cards") and len(scene.of("subtitle")) == len(LISTING)
    assert scene.errors == ["speech_failed"]


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"recognition_seconds": 600}, "timeout"),
        ({"plan_seconds": 600}, "timeout"),
        ({"commit_seconds": 600}, "timeout"),
        ({"recognition_error": Unavailable("engine_down", "")}, "engine_down"),
        ({"plan_error": OperationalError()}, "unavailable"),
    ],
)
@scripted
async def test_a_failed_turn_gets_a_spoken_apology_and_the_call_goes_on(scene, fault, code):
    healthy = {name: getattr(scene.shop, name) for name in fault}
    vars(scene.shop).update(fault)
    await scene.say("有没有跑鞋")
    await scene.until(lambda: scene.of("done"))
    assert scene.errors == [code]
    assert scene.of("subtitle")[0]["text"].startswith("抱歉") and scene.audio
    vars(scene.shop).update(healthy)
    await scene.say("有没有耳机")
    await scene.quiet(1)
    assert scene.committed == ["有没有耳机"]


@scripted
async def test_a_refused_button_is_an_error_and_a_done(scene):
    scene.shop.plan_error = Refused("action_replaced", "No.")
    scene.send("confirm", action_id="a", accept=True)
    await scene.finish()
    assert [event["type"] for event in scene.events] == ["ready", "error", "done"]


@scripted
async def test_a_revoked_token_ends_the_call(scene):
    scene.shop.plan_error = bad_token()
    await scene.playing()
    assert (scene.errors, scene.closed_with) == (["bad_token"], 4401)


@scripted
async def test_past_capacity_speech_is_turned_away_and_text_is_answered(scene):
    scene.shop.has_room = False
    await scene.say("有没有跑鞋")
    await scene.quiet(1)
    assert scene.errors == ["busy"] and not scene.committed
    await scene.playing()
    assert len(scene.of("subtitle")) == len(LISTING) and not scene.audio


@scripted
async def test_a_reply_with_no_sentences_just_ends(scene):
    scene.shop.replies["在吗"] = Reply([])
    await scene.playing("在吗", 0.1)
    assert [event["type"] for event in scene.events] == ["ready", "view", "done"]


@scripted
async def test_speed_privacy_and_muting_reach_the_synthesizer(scene):
    scene.shop.replies["地址"] = Reply(LISTING, private=True)
    scene.send("settings", speed=1.25)
    await scene.playing("地址", 1)
    assert {(each.private, each.speed) for each in scene.shop.spoken} == {(True, 1.25)}
    scene.send("settings", speech=False)
    muted = now()
    await scene.finish()
    await scene.playing(seconds=0.1)
    assert len(scene.of("subtitle")) == 2 * len(LISTING) and scene.audio[-1].at <= muted


@scripted
async def test_typed_turns_are_committed_in_order_up_to_a_limit(scene):
    for number in range(20):
        scene.send("text", text=str(number))
    await scene.finish()
    assert scene.committed == [str(number) for number in range(16)]
    assert scene.errors == ["too_many_turns"] * 4


@scripted
async def test_floods_are_cut_off(scene):
    scene.call.on_audio(bytes(2**20 + 2))
    for _ in range(6):
        scene.call.on_audio(bytes(2**20))
    await asyncio.sleep(0.1)
    assert scene.errors == ["too_large", "too_fast"]
    for _ in range(1100):
        scene.send("interrupt")
    await asyncio.sleep(0.1)
    assert scene.closed_with == 4429


@pytest.mark.parametrize("rate", [8000, 44_100, 48_000])
async def test_a_declared_rate_is_resampled(rate):
    microphone = Microphone(rate)
    tone = (8000 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype("<i2").tobytes()
    heard = np.frombuffer(b"".join(microphone.take(tone[at : at + 999]) for at in range(0, len(tone), 999)), "<i2")
    assert len(heard) == pytest.approx(16_000, abs=1000)
    assert np.abs(np.fft.rfft(heard, 16_000)).argmax() == 440


@pytest.mark.parametrize(("rate", "errors"), [(44_100, ["wrong_rate"]), (48_000, ["wrong_rate"]), (16_000, [])])
@scripted
async def test_an_undeclared_rate_is_named(scene, rate, errors):
    for _ in range(250):
        await asyncio.sleep(0.02)
        scene.call.on_audio(bytes(rate // 25))
    assert scene.errors == errors


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)
FIELDS = ("text", "turn", "ms", "action", "action_id", "accept", "data", "speed", "speech", "push_to_talk")
KINDS = st.sampled_from(["text", "played", "confirm", "act", "settings", "interrupt", "end"]) | VALUES
MESSAGES = st.builds(
    lambda kind, fields: {"type": kind, **fields}, KINDS, st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=3)
)
ODD = [
    "[" * 5000,
    '{"type":"played","turn":1,"ms":1e999999}',
    '{"type":"text","text":"\\ud800"}',
    "9" * 5000,
    "x" * 70_000,
]
ODD += ['{"type":"played","turn":1,"ms":1e99999999999999999999}', '{"type":"text","text":"%s"}' % ("a" * 1001)]
FRAMES = MESSAGES.map(json.dumps) | VALUES.map(json.dumps) | st.text(max_size=8) | st.binary() | st.sampled_from(ODD)


@given(st.lists(FRAMES, max_size=8))
def test_no_frame_breaks_a_call(frames):
    async def script(scene):
        scene.send("text", text="有没有跑鞋")
        for frame in frames:
            (scene.call.on_audio if isinstance(frame, bytes) else scene.call.on_text)(frame)
            await asyncio.sleep(0.01)
        scene.send("text", text="还在吗")
        await asyncio.sleep(1)
        assert scene.committed[-1] == "还在吗"
        assert "server_error" not in scene.errors and scene.closed_with is None

    play(script)


STEPS = st.sampled_from(
    ["想买跑鞋", "我想买", "嗯", "等一下", "", "就要第一个", "确认", "<text", "<interrupt", "<end", "<staff"]
)


@given(st.lists(st.tuples(STEPS, st.sampled_from([0, 0.1, 0.3, 0.6, 1.5])), max_size=6), st.sampled_from([0.01, 0.4]))
def test_every_turn_ends_once_whatever_the_order_of_events(steps, slowness):
    async def script(scene):
        scene.shop.commit_seconds = scene.shop.recognition_seconds = slowness
        for step, pause in steps:
            if step == "<staff":
                scene.call.on_staff({"type": "staff", "text": "您好。"})
            elif step.startswith("<"):
                scene.send(step[1:], text="耳机")
            else:
                await scene.say(step, 0.8)
            await asyncio.sleep(pause)
        await asyncio.sleep(60)
        turns = list(dict.fromkeys(event["turn"] for event in scene.events if "turn" in event))
        assert turns == sorted(turns) == sorted(event["turn"] for event in scene.of("done"))
        assert not scene.errors and scene.closed_with is None

    play(script)
