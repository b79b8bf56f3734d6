import asyncio

import numpy as np
import pytest

from sessions_app.orchestrator.reply import Reply
from sessions_app.understanding.intents import Intent
from sessions_app.voice.call import IDLE_SECONDS
from sessions_app.voice.concurrency import now
from tests.voice.timeline import LISTING, SOFT, scripted


@scripted
async def test_a_turn_gives_transcript_cards_subtitles_and_done_in_order(scene):
    await scene.say("有没有跑鞋")
    await scene.finish()
    assert [e["type"] for e in scene.events] == ["ready", "transcript", "cards", "view", *["subtitle"] * 4, "done"]
    assert tuple(event["text"] for event in scene.of("subtitle")) == LISTING
    assert scene.of("cards")[0]["at"] <= scene.audio[0].at
    assert scene.shop.amended[0]["reply_heard"] is None
    assert scene.shop.amended[0]["latency_ms"] == pytest.approx(scene.latency * 1000, abs=25)


@pytest.mark.parametrize("recognition", [0, 0.12])
@pytest.mark.parametrize("seconds", [0.6, 0.61, 0.625, 0.633])
@scripted
async def test_recognition_overlaps_the_shortest_wait(scene, recognition, seconds):
    scene.shop.recognition_seconds = recognition
    await scene.say("有没有跑鞋", seconds)
    await scene.quiet(0.5)
    assert 0.32 <= scene.latency <= 0.37


@pytest.mark.parametrize("before", [0, 10])
@scripted
async def test_a_soft_first_syllable_is_kept(scene, before):
    await scene.quiet(before)
    await scene.say("不", 0.25, level=SOFT)
    await scene.say("要了", 0.4)
    await scene.quiet(1)
    assert scene.committed == ["不要了"]


@scripted
async def test_audio_that_stops_dead_keeps_its_last_syllable_and_counts_as_silence(scene):
    await scene.say("我要退", 0.5)
    await scene.say("货", 0.13)
    await asyncio.sleep(0.5)
    assert scene.committed == ["我要退货"]
    assert 0.32 <= scene.latency <= 0.37


@scripted
async def test_a_recording_may_come_at_once_in_odd_pieces(scene):
    pcm = scene.wave("有没有跑鞋", 2).astype("<i2").tobytes()
    for piece in (pcm[:1], b"", pcm[1:30_001], pcm[30_001:]):
        scene.call.on_audio(piece)
    await asyncio.sleep(1)
    assert scene.committed == ["有没有跑鞋"]


@scripted
async def test_the_gap_between_large_frames_is_not_silence(scene):
    for frame in np.split(scene.wave("有没有跑鞋", 2), 5):
        await asyncio.sleep(0.4)
        scene.call.on_audio(frame.astype("<i2").tobytes())
    assert not scene.shop.planned
    await asyncio.sleep(1)
    assert scene.committed == ["有没有跑鞋"]


@pytest.mark.parametrize("pause", [0.3, 0.8, 1.2])
@scripted
async def test_nothing_plays_in_a_pause_after_unfinished_words(scene, pause):
    await scene.say("我想买")
    await scene.quiet(pause)
    await scene.say("三百以内的耳机", 1.2)
    assert not scene.audio
    await scene.finish()
    assert scene.committed == [final["text"] for final in scene.finals] == ["我想买三百以内的耳机"]


@scripted
async def test_a_phone_number_in_groups_is_one_turn(scene):
    scene.shop.expect = "digits"
    for group in ("138", "0013"):
        await scene.say(group)
        await scene.quiet(1)
    await scene.say("8000")
    assert not scene.audio
    await scene.quiet(1)
    assert scene.committed == ["13800138000"]
    assert scene.latency < 0.37


@pytest.mark.parametrize("pause", [0.4, 0.7, 1.2])
@pytest.mark.parametrize("commit_seconds", [0.01, 0.9])
@scripted
async def test_a_turn_answered_too_soon_is_undone_and_replaced(scene, pause, commit_seconds):
    scene.shop.commit_seconds = commit_seconds
    await scene.say("想买双跑鞋")
    await scene.quiet(pause)
    await scene.say("五百以内", 0.8)
    await scene.finish()
    first, second = scene.finals
    assert (second["text"], second["replaces"]) == ("想买双跑鞋五百以内", first["turn"])
    assert [event["turn"] for event in scene.of("interrupted")] == [first["turn"]]
    assert scene.committed == ["想买双跑鞋五百以内"]
    assert scene.shop.record[0].heard == ""


@scripted
async def test_a_later_request_interrupts_and_replaces_nothing(scene):
    await scene.say("想买双跑鞋")
    await scene.quiet(2.5)
    await scene.say("有没有耳机", 0.8)
    await scene.finish()
    assert scene.committed == ["想买双跑鞋", "有没有耳机"]
    assert "replaces" not in scene.finals[1]


@scripted
async def test_a_one_word_answer_is_heard_at_the_usual_speed(scene):
    scene.shop.expect = "short"
    await scene.say("对", 0.15)
    await scene.quiet(1)
    assert scene.committed == ["对"]
    assert scene.latency < 0.37


@scripted
async def test_what_cannot_be_undone_waits(scene):
    scene.shop.expect = "consent"
    await scene.say("好的", 0.3)
    await scene.quiet(1.19)
    assert scene.committed == []
    await scene.quiet(0.1)
    assert scene.committed == ["好的"]


@scripted
async def test_a_yes_that_goes_on_is_never_committed(scene):
    scene.shop.expect = "consent"
    await scene.say("好的", 0.3)
    await scene.quiet(1.1)
    await scene.say("我再想想")
    await scene.finish()
    assert scene.committed == ["好的我再想想"]


@scripted
async def test_a_doubtful_yes_is_asked_for_again(scene):
    scene.shop.expect = "consent"
    await scene.say("好", 0.2, confidence=0.25)
    await scene.finish()
    assert scene.committed == []
    assert "再说一遍" in scene.of("subtitle")[0]["text"]


@pytest.mark.parametrize("recognition", [0.05, 0.5])
@pytest.mark.parametrize("heard_as", ["", "咳咳", "(咳嗽)"])
@scripted
async def test_a_cough_after_the_question_leaves_one_answer(scene, recognition, heard_as):
    scene.shop.recognition_seconds = recognition
    await scene.say("有没有蓝牙耳机")
    await scene.quiet(0.3)
    await scene.say(heard_as, 0.3)
    await scene.finish()
    assert len(scene.committed) == len(scene.of("done")) == 1
    assert not scene.of("interrupted")
    assert len(scene.of("subtitle")) == len(LISTING)


@pytest.mark.parametrize(
    ("heard_as", "confidence"), [("", 0), ("嗯", 0.3), ("哎", 0.3), ("[敲门声]", 0.9), ("确认", 0.1)]
)
@scripted
async def test_a_knock_makes_no_turn_while_consent_is_awaited(scene, heard_as, confidence):
    scene.shop.expect = "consent"
    await scene.say(heard_as, 0.2, confidence=confidence)
    await scene.quiet(3)
    assert [event["type"] for event in scene.events] == ["ready"]


@scripted
async def test_a_mumble_is_asked_about_and_the_idle_timer_still_runs(scene):
    opened = now()
    await scene.quiet(5)
    await scene.say("", 1)
    await scene.finish()
    assert "再说一遍" in scene.of("subtitle")[0]["text"]
    assert scene.of("done")[0]["result"]["local"]
    await asyncio.sleep(opened + IDLE_SECONDS + 1 - now())
    assert scene.closed_with == 4408


@scripted
async def test_a_few_words_that_mean_nothing_yet_are_given_time(scene):
    scene.shop.replies["上次"] = Reply(["抱歉。"], Intent.UNCLEAR, unsure=True)
    await scene.say("上次")
    await scene.quiet(1)
    await scene.say("那双鞋还有吗")
    await scene.quiet(1)
    assert [final["text"] for final in scene.finals] == ["上次那双鞋还有吗"]


@scripted(language="en")
async def test_partial_transcripts_come_while_the_shopper_speaks(scene):
    for word in ("I", "need", "running", "shoes"):
        await scene.say(word, 0.5)
    partials = scene.of("transcript")
    await scene.quiet(1)
    assert partials
    assert all("I need running shoes".startswith(p["text"]) and not p["final"] for p in partials)
    assert {event["turn"] for event in scene.of("transcript")} == {1}


@scripted
async def test_push_to_talk_waits_for_the_release(scene):
    scene.send("settings", push_to_talk=True)
    await scene.say("想买双跑鞋")
    await scene.quiet(3)
    await scene.say("黑色")
    assert not scene.committed
    scene.send("end")
    await asyncio.sleep(0.15)
    assert scene.committed == ["想买双跑鞋黑色"]


@scripted
async def test_endless_speech_is_cut_at_the_limit(scene):
    scene.call.on_audio(np.concatenate([scene.wave("很长", 20), scene.wave("还在说", 12)]).astype("<i2").tobytes())
    await asyncio.sleep(3)
    assert scene.finals[0]["text"] == "很长"


@scripted
async def test_typing_supersedes_speech_and_closes_its_turn(scene):
    await scene.say("我想买", 1)
    await scene.quiet(0.5)
    scene.send("text", text="耳机")
    await scene.finish()
    assert scene.committed == ["耳机"]
    assert [event["turn"] for event in scene.of("done")] == [1, 2]
