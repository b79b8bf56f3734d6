"""Calls over real sockets, with the real engines: interrupted, dropped, and side by side."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import soxr

from tests.live import wait_for
from tests.visiting import Site, Visitor
from voiceshop.engines import asr, tts

INBOX = "/admin/handoff/handoff/"


@contextlib.contextmanager
def holding_up(shop, visitor):
    """The visitor's turns cannot commit during the block. It yields a function that waits until one tries."""
    with contextlib.closing(shop.database()) as gate:
        gate.execute("BEGIN")
        gate.execute("SELECT 1 FROM sessions_app_conversation WHERE id = %s FOR UPDATE", [visitor.id])
        blocked = "SELECT 1 FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))"
        yield lambda: wait_for(lambda: shop.query(blocked, gate.info.backend_pid))


def kinds(call):
    return {event["type"] for event in call.events}


def test_a_yes_that_is_interrupted_repeated_and_repeated_on_a_new_socket_buys_once(live_shop, seller):
    sku, buyer = seller.offer(5), seller.customer()
    with buyer.call() as call:
        pending = call.turn("act", action="buy", data={"sku": sku})["pending"]
        with holding_up(live_shop, buyer) as commit_began:
            call.send("text", text="confirm")
            commit_began()
            call.send("interrupt")
            call.send("text", text="confirm")
            call.until("interrupted")
            call.drop()
            with buyer.call() as again:
                again.send("confirm", action_id=pending["action_id"], accept=True)
                again.send("text", text="confirm")
                again.until("interrupted")
    wait_for(buyer.orders)
    with buyer.call() as last:
        number = last.turn("confirm", action_id=pending["action_id"], accept=True)["order"]["number"]
        last.turn("text", text="confirm")
    assert (buyer.orders(), seller.stock(sku)) == ([number], 4)


def test_a_call_dropped_at_the_question_keeps_its_cart_and_hears_the_total_before_it_buys(seller):
    sku, buyer = seller.offer(5), seller.customer()
    with buyer.call(aloud=True) as call:
        call.send("act", action="buy", data={"sku": sku, "quantity": 2})
        pending = call.until("pending")["pending"]
        call.drop()
    with buyer.call() as again:
        assert again.until("pending")["pending"] == pending
        asked = again.turn("text", text="yes")
        assert (asked["order"], "$60" in asked["reply"]) == (None, True)
        assert again.turn("text", text="yes")["order"]["total"] == "60.00"


def test_a_slow_query_holds_up_neither_an_interruption_nor_another_call(live_shop, seller):
    slow, other = seller.customer(), seller.customer()
    with slow.call() as stuck, other.call() as free:
        with holding_up(live_shop, slow) as commit_began:
            stuck.send("text", text="hello")
            commit_began()
            stuck.send("interrupt")
            stuck.until("interrupted")
            assert free.turn("text", text="hello")["reply"]
            assert other.say("thanks")["reply"]
        stuck.until("done")


def test_two_calls_share_no_speech_audio_or_state(live_shop, site, monkeypatch):
    monkeypatch.setenv("VOICESHOP_HOME", str(live_shop.home))
    shoes, headphones = (speech(f"I am looking for {thing}.") for thing in ("running shoes", "headphones"))
    with Visitor(site, "demo-en").call(aloud=True) as listener, Visitor(site, "demo-en").call() as talker:
        listener.send("text", text="hello")
        listener.until("audio")
        talker.socket.send(shoes)
        assert talker.until("done")["result"]["products"]
        listener.until("done")
        assert not kinds(listener) & {"pause", "interrupted", "transcript", "cards"}

        listener.socket.send(headphones)
        talker.socket.send(shoes)
        for call, wanted in ((listener, "headphones"), (talker, "shoes")):
            while not (heard := call.until("transcript"))["final"]:
                pass
            assert wanted in heard["text"].lower()
        shown = [{card["sku"] for card in call.until("cards")["products"]} for call in (listener, talker)]
        assert shown[0].isdisjoint(shown[1])
        assert talker.audio == b""


def speech(text):
    async def render():
        return b"".join([part async for part in tts.synthesizer("en").stream(text)])

    samples = np.frombuffer(asyncio.run(render()), "<i2")
    return soxr.resample(samples, tts.OUTPUT_RATE, asr.INPUT_RATE).tobytes() + bytes(2 * asr.INPUT_RATE)


def test_staff_who_take_over_silence_a_reply_and_are_heard(live_shop, site, seller):
    desk, visitor = Site(site.url), seller.customer()
    desk.sign_in(live_shop.admin_password)
    visitor.act("human")
    [(handoff,)] = live_shop.query("SELECT id FROM handoff_handoff WHERE conversation_id = %s", visitor.id)

    def operate(step, **fields):
        return desk.submit(f"{INBOX}{handoff}/{step}/", form="/admin/shops/", **fields).raise_for_status()

    with visitor.call() as call:
        with contextlib.closing(live_shop.database()) as gate:
            gate.execute("BEGIN; LOCK orders_order")  # which the reply has to read
            call.send("text", text="where is my order")
            wait_for(lambda: live_shop.query("SELECT 1 FROM pg_locks WHERE NOT granted"))
            with ThreadPoolExecutor() as pool:
                claimed = pool.submit(operate, "claim")
                assert call.until("mode")["mode"] == "staff"
                gate.close()
                claimed.result()
        operate("reply", text="Let me look.")
        assert call.until("staff")["text"] == "Let me look."
        call.until("subtitle")
    assert [event["text"] for event in call.events if event["type"] == "subtitle"] == ["Let me look."]
