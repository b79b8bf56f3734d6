import pytest

from sessions_app.orchestrator.reply import Reply
from sessions_app.understanding.intents import Intent
from sessions_app.voice.concurrency import now
from tests.voice.timeline import CHARACTER_SECONDS, LISTING, READ_BACK, SOFT, scripted

LISTING_SECONDS = len("".join(LISTING)) * CHARACTER_SECONDS


@pytest.mark.parametrize("remark", ["嗯", "对对", "恩，队队", "好的好的", "", "咳", "Uh-huh."])
@scripted
async def test_a_remark_pauses_the_reply_at_once_and_it_goes_on(scene, remark):
    await scene.playing()
    began = now()
    await scene.say(remark, 0.4)
    await scene.finish()
    (paused,), (resumed,) = scene.of("pause"), scene.of("resume")
    assert paused["at"] - began < 0.12
    assert not [sound for sound in scene.audio if paused["at"] < sound.at < resumed["at"]]
    assert sum(sound.seconds for sound in scene.audio) == pytest.approx(LISTING_SECONDS, abs=0.01)
    assert scene.committed == ["有没有跑鞋"]
    assert not scene.of("interrupted") and not scene.of("transcript")


@scripted
async def test_a_short_remark_that_means_nothing_to_the_shop_lets_the_reply_go_on(scene):
    scene.shop.replies["厉害"] = Reply(["谢谢。"], Intent.CHITCHAT)
    await scene.playing()
    await scene.say("厉害")
    await scene.finish()
    assert scene.of("resume") and not scene.of("interrupted")


@pytest.mark.parametrize("words", ["等一下", "你先别说了", "等等等等"])
@scripted
async def test_wait_stops_the_reply_and_nothing_more_is_said(scene, words):
    await scene.playing()
    await scene.say(words)
    await scene.finish()
    assert [event["turn"] for event in scene.of("interrupted")] == [1]
    assert scene.committed == ["有没有跑鞋"]
    assert scene.audio[-1].at < scene.voice_ended


@scripted
async def test_wait_just_after_a_spoken_turn_does_not_undo_it(scene):
    await scene.say("有没有跑鞋")
    await scene.quiet(0.8)
    await scene.say("等一下")
    await scene.finish()
    assert scene.of("interrupted") and scene.committed == ["有没有跑鞋"]


@scripted
async def test_a_long_request_stops_the_reply_before_it_ends(scene):
    await scene.playing()
    await scene.say("我不想要跑鞋了", 1)
    await scene.say("给我看看耳机", 1)
    assert scene.of("interrupted")
    await scene.finish()
    assert scene.committed[1] == "我不想要跑鞋了给我看看耳机"


@pytest.mark.parametrize("echo_gain", [0, 0.18])
@scripted
async def test_a_soft_first_syllable_is_kept_over_our_speech(scene, echo_gain):
    scene.echo_gain = echo_gain
    scene.shop.needed = 0.6 if echo_gain else 1  # taking the echo out alters the samples at its edge
    await scene.playing()
    await scene.say("不", 0.2, level=SOFT)
    await scene.say("要了", 0.4)
    await scene.finish()
    assert scene.committed[1:] == ["不要了"]


@pytest.mark.parametrize("gain", [0.18, 0.7])
@scripted
async def test_our_own_echo_neither_pauses_nor_orders(scene, gain):
    scene.echo_gain = gain
    await scene.playing("就要第一个")
    await scene.finish()
    await scene.quiet(2)
    assert not scene.of("pause") and not scene.of("transcript")
    assert scene.committed == ["就要第一个"]


@scripted
async def test_an_echo_known_only_by_its_words_is_ignored_and_not_fallen_for_twice(scene):
    await scene.playing(seconds=2.5)
    await scene.say("第一款是云步", 0.5, level=900)
    await scene.quiet(1)
    await scene.say("三百九十九", 0.5, level=900)
    await scene.finish()
    assert len(scene.of("pause")) == 1
    assert scene.committed == ["有没有跑鞋"]


@scripted
async def test_a_shopper_may_repeat_our_words(scene):
    await scene.say("有没有跑鞋")
    await scene.quiet(3)
    await scene.say("第一款")
    await scene.finish()
    assert scene.committed == ["有没有跑鞋", "第一款"]


@scripted
async def test_yes_before_the_price_is_a_remark_and_yes_at_the_end_is_an_answer(scene):
    await scene.playing("就要第一个")
    await scene.say("好", 0.2)
    await scene.until(lambda: len(scene.of("subtitle")) == 3)
    assert scene.committed == ["就要第一个"]
    await scene.quiet(2.5)
    await scene.say("好", 0.2)
    await scene.finish()
    assert scene.committed == ["就要第一个", "好"]
    assert "一共399元" in scene.shop.record[1].heard


@pytest.mark.parametrize(("ms", "heard"), [(0, ""), (1000, "好的跟您"), (4500, "".join(READ_BACK[:2]) + "一共")])
@scripted
async def test_history_keeps_only_what_was_played(scene, ms, heard):
    await scene.playing("就要第一个", 5)
    scene.send("interrupt")
    scene.send("played", turn=1, ms=ms)
    await scene.quiet(1)
    await scene.say("确认")
    await scene.quiet(2)
    assert scene.shop.record[1].heard == scene.shop.amended[0]["reply_heard"] == heard


@scripted
async def test_nothing_counts_as_heard_on_a_fresh_socket_and_all_after_done(scene):
    await scene.playing("就要第一个")
    await scene.finish()
    await scene.playing("确认")
    assert [request.heard for request in scene.shop.record] == ["", None]


@pytest.mark.parametrize("after", [0, 0.5, 2.3])
@scripted
async def test_no_audio_of_an_interrupted_turn_follows_however_slow_synthesis_is(scene, after):
    scene.shop.synthesis_seconds = 1.5
    await scene.playing(seconds=after)
    scene.send("interrupt")
    stopped = now()
    await scene.quiet(6)
    assert not [sound for sound in scene.audio if sound.at > stopped]
    assert [event["type"] for event in scene.events if event["type"] in ("interrupted", "done")] == [
        "interrupted",
        "done",
    ]


@scripted
async def test_an_interruption_during_the_commit_neither_loses_nor_repeats_it(scene):
    scene.shop.expect, scene.shop.commit_seconds = "consent", 0.5
    await scene.say("确认")
    await scene.quiet(1.3)
    scene.send("interrupt")
    await scene.finish()
    assert scene.committed == ["确认"]
    assert "已经下单" in scene.of("done")[0]["result"]["reply"]


@scripted
async def test_speech_after_a_final_turn_is_a_new_turn(scene):
    scene.shop.expect = "consent"
    await scene.say("确认")
    await scene.quiet(1.3)
    await scene.say("什么时候发货")
    await scene.finish()
    assert scene.committed == ["确认", "什么时候发货"]


@scripted
async def test_a_slow_query_does_not_delay_an_interruption(scene):
    scene.shop.plan_seconds = 2
    await scene.playing(seconds=0.2)
    scene.send("interrupt")
    await scene.quiet(0.02)
    assert scene.of("interrupted") and not scene.of("done")
    await scene.finish()
    assert not scene.audio


@scripted
async def test_staff_drop_the_reply_in_preparation_and_are_spoken_in_order(scene):
    scene.shop.plan_seconds = 1
    await scene.playing(seconds=0.2)
    for text in ("您好，我是客服。", "请问有什么事？"):
        scene.call.on_staff({"type": "staff", "text": text})
    await scene.finish()
    assert [event["text"] for event in scene.of("subtitle")] == [event["text"] for event in scene.of("staff")]
    assert [event["turn"] for event in scene.of("interrupted")] == [1]
