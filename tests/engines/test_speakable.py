import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voiceshop.engines.speakable import speakable
from voiceshop.engines.tts.clauses import MAX_CHARACTERS, clauses
from voiceshop.engines.tts.phonemes import mandarin_phonemes


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("zh", "¥500", "五百元"),
        ("zh", "￥1000", "一千元"),
        ("zh", "¥2350.00", "两千三百五十元"),
        ("zh", "¥28,000", "两万八千元"),
        ("zh", "¥0.99", "零点九九元"),
        ("zh", "满300减50", "满三百、减五十"),
        ("zh", "2件，300元", "两件, 三百元"),
        ("zh", "120元", "一百二十元"),
        ("zh", "尾号0120", "尾号零幺二零"),
        ("zh", "13800138000", "幺三八、零零幺三、八零零零"),
        ("en", "$1,299.00", "one thousand two hundred ninety-nine dollars"),
        ("en", "$0.99", "ninety-nine cents"),
        ("en", "ending in 0120", "ending in zero one two zero"),
    ],
)
def test_a_number_is_read_by_its_kind(language, written, said):
    assert speakable(written, language) == said


def test_letters_in_mandarin_are_spelt_out_and_their_stops_are_breathed():
    sounds = [mandarin_phonemes(text) for text in ("XL码", "T恤", "Sport")]
    assert sounds == ["ˈɛks ˈɛl ma↓", "tʰˈi ɕy↘", "spˈɔɹt"]


@given(st.text("0123456789.,:-/%¥$ 元号年第点折xXkg²½٣\n\x00😀", max_size=120), st.sampled_from(["zh", "en"]))
def test_any_text_becomes_short_clauses_without_digits(text, language):
    for clause in clauses(text, language):
        assert not re.search(r"[\d¥$%]", clause.words)
        assert len(clause.words) <= MAX_CHARACTERS[language]
