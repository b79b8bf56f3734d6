"""The real local engines: what synthesis says, recognition has to hear."""

import re
from decimal import Decimal

import numpy as np
import pytest
import soxr

from voiceshop.core import numbers
from voiceshop.core.text import fold
from voiceshop.engines import asr, tts
from voiceshop.engines.asr.base import transcribe
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.tts.clauses import clauses
from voiceshop.engines.tts.phonemes import mandarin_phonemes


@pytest.fixture(autouse=True)
def engines(live_shop, monkeypatch):
    monkeypatch.setenv("VOICESHOP_HOME", str(live_shop.home))
    monkeypatch.setattr(ClauseCache, "enabled", False)


async def spoken(text, language):
    pcm = b"".join([part async for part in tts.synthesizer(language).stream(text, private=True)])
    return soxr.resample(np.frombuffer(pcm, "<i2"), tts.OUTPUT_RATE, asr.INPUT_RATE)


async def heard(samples, language):
    return fold((await transcribe(asr.recognizer(language), samples.astype("<i2").tobytes())).text)


def trimmed(samples):
    loud = np.flatnonzero(np.abs(samples) > 300)
    return samples[loud[0] : loud[-1] + 1]


@pytest.mark.parametrize(
    ("language", "text", "amounts"),
    [
        ("zh", "原价¥1000，现在只要¥500。", ["1000", "500"]),
        ("zh", "电脑¥28,000，手机¥2350。", ["28000", "2350"]),
        ("zh", "贴纸¥0.99。", ["0.99"]),
        ("zh", "全场满300减50。", ["300", "50"]),
        ("zh", "现在有满300减50的优惠。", ["300", "50"]),
        ("en", "It was $2,350, and now it is $1,000.", ["2350", "1000"]),
    ],
)
async def test_amounts_survive_being_spoken(language, text, amounts):
    words = await heard(await spoken(text, language), language)
    assert [number.value for number in numbers.find(words, language)] == [*map(Decimal, amounts)], words


async def test_a_price_an_ending_and_a_phone_number_keep_their_digits():
    words = await heard(await spoken("总共120元，订单尾号0120，电话13912345678。", "zh"), "zh")
    assert re.findall(r"\d+", re.sub("[ -]", "", words)) == ["120", "0120", "13912345678"], words


@pytest.mark.parametrize("phone", ["13800138000", "13800001111"])
def test_every_repeated_digit_is_voiced(phone):
    """Checked in the voice's input, because the recogniser itself miscounts such runs."""
    [clause] = clauses(f"电话{phone}", "zh")
    digits = "".join(mandarin_phonemes("零幺二三四五六七八九"[int(digit)]) for digit in phone)
    assert re.sub("[ ,]", "", mandarin_phonemes(clause.words)).endswith(digits)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("这是iPhone 15 Pro。", "iphone15pro"),
        ("用Type-C充电。", "typec"),
        ("支持4K画质。", "4k"),
        ("这件是XL码的。", "xl"),
    ],
)
async def test_english_words_in_mandarin_are_audible(text, word):
    assert word in re.sub(r"\W", "", await heard(await spoken(text, "zh"), "zh"))


async def test_the_first_and_the_last_syllable_are_heard_with_no_silence_around_them():
    assert "不要了" in await heard(trimmed(await spoken("不要了。", "zh")) * 0.05, "zh")
    assert "我要退货" in await heard(trimmed(await spoken("我要退货。", "zh")), "zh")


@pytest.mark.parametrize("language", ["zh", "en"])
async def test_no_words_are_made_up_for_silence_hiss_or_knocks(language):
    hiss = np.random.default_rng(0).normal(0, 2000, asr.INPUT_RATE)
    knocks = np.tile(hiss[:4000] * 4 * np.exp(-np.arange(4000) / 200), 4)
    assert [await heard(sound, language) for sound in (hiss[:0], hiss * 0, hiss, knocks)] == [""] * 4
