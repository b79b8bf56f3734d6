"""The most statements that each of the main turns may send, savepoints included."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.load.visits import PLACED, visits
from sessions_app.models import TurnRecord
from tests.talking import Talk
from voiceshop.core import statements

MOST = {
    "small talk": 7,
    "recommend": 26,
    "product question": 9,
    "compare": 9,
    "policy": 8,
    "checkout": 36,
    PLACED: 39,
    "after-sales": 9,
}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_turns_keep_to_their_queries(language, request, models):
    shop, coming, counts = request.getfixturevalue(f"demo_{language}"), visits([language]), {}
    for number in range(4):  # the first two fill what a process keeps for a shop
        talk = Talk(shop)
        for kind, text in next(coming).turns:
            with CaptureQueriesContext(connection) as queries:
                result = talk.say(text)
            assert result["order"] or kind != PLACED
            if number >= 2:
                counts[kind] = max(counts.get(kind, 0), len(queries))
    assert {kind: count for kind, count in counts.items() if count > MOST[kind]} == {}


def test_only_a_turns_statements_are_prepared(merchant, models):
    talk = Talk(merchant)
    for _ in range(4):
        talk.say("你好")
        TurnRecord.objects.filter(number=77).count()
    with connection.cursor() as cursor:
        cursor.execute("SELECT string_agg(statement, ' ') FROM pg_prepared_statements")
        (prepared,) = cursor.fetchone()
    assert "INSERT INTO sessions_app_turnrecord" in prepared
    assert 'COUNT(*) AS "__count" FROM "sessions_app_turnrecord"' not in prepared


def test_columns_read_what_the_orm_reads(merchant, models):
    Talk(merchant).say("你好")
    columns = statements.Columns(TurnRecord, "t")
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM sessions_app_turnrecord t")
        record = columns.read(iter(cursor.fetchone()))
    assert record.text == "你好"
    assert vars(record) | {"_state": None} == vars(TurnRecord.objects.get()) | {"_state": None}
