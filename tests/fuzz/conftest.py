import os

import pytest

from tests.visiting import Site

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "3"))
ODD_TEXT = [
    *("0", "-1", "0.001", "1e999", "NaN", "9" * 30, "9" * 400, "1/0", "2月30日", "13/45", "25:61", "²", "½", "٣"),
    *("①", "零", "万万亿", "第零个", "第九十九个", "一点点五", "the 0th", "a million billion", "İß", "ﷺ", "😀"),
    *("\u202e", "\u200b", "\n", "\x00", "\ud83d", "{0}", "{x}", "%s", "%", "\\", "'", '"', "(", "[", "*", "<b>"),
    *("$", "¥", "。", "?", " "),
]


@pytest.fixture
def site(live_shop):
    return Site(live_shop.url)


@pytest.fixture
def clean_log(live_shop):
    """A branch that fails is answered with an apology, so only the log tells of it."""
    start = len(live_shop.log)
    yield
    errors = [line for line in live_shop.log[start:].splitlines() if '"level": "ERROR"' in line or "Traceback" in line]
    assert not errors, "\n".join(errors[:3])
