from datetime import date, time, timedelta

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from orders.flights import documents, names, network
from orders.flights.models import Airline, Airport
from sessions_app.understanding import travel
from sessions_app.understanding.travel import people
from voiceshop.core.errors import Invalid
from voiceshop.core.text import fold

MONDAY = date(2027, 1, 4)
todays = st.dates(date(2024, 1, 1), date(2032, 12, 31))


def everywhere(language):
    known = enumerate(names.known_airports(language))
    airports = [Airport(pk=pk, code=row.code, city=row.city, name=row.name) for pk, row in known]
    return network.build(airports, [Airline(pk=1, name={"zh": "国航", "en": "Delta"}[language])], language)


NETWORKS = {language: everywhere(language) for language in ("zh", "en")}


def hear(text, today=MONDAY):
    return travel.hear(text, NETWORKS["en" if text.isascii() else "zh"], today)


@given(todays, st.integers(0, 320))
def test_a_month_and_day_are_the_next_such_date(today, ahead):
    day = today + timedelta(ahead)
    month, nth = cn2an.an2cn(day.month), cn2an.an2cn(day.day)
    for text in (
        f"{day.month}月{day.day}日北京到上海",
        f"我想订{month}月{nth}号下午三点的票",
        f"{day.month}/{day.day}的机票",
        f"{day.month}/{day.day}",
        f"{day:%B} {day.day} at 3 pm",
        f"on {day:%b} {num2words(day.day, to='ordinal')}",
        f"the {num2words(day.day, to='ordinal_num')} of {day:%B}",
        day.isoformat(),
    ):
        assert hear(text, today).days.dates == [day], text


@given(todays, st.integers(0, 6))
def test_weekdays_count_in_weeks_that_begin_on_monday(today, weekday):
    this_week = today + timedelta(weekday - today.weekday())
    name, coming = "一二三四五六日"[weekday], this_week + timedelta(7 * (this_week < today))
    for text, day in {
        f"下周{name}三点": this_week + timedelta(7),
        f"下下个星期{name}": this_week + timedelta(14),
        f"这礼拜{name}": this_week,
        f"周{name}": coming,
        f"next {this_week:%A}": this_week + timedelta(7),
        f"{this_week:%A} next week": this_week + timedelta(7),
        f"this {this_week:%A}": coming,
    }.items():
        assert hear(text, today).days.dates == [day], text


@pytest.mark.parametrize(
    ("text", "ahead"),
    [
        *[("明早", 1), ("大後天", 3), ("三天后", 3), ("后天，不是明天", 2), ("不是明天是后天", 2), ("20号", 16)],
        *[("明天去，周五回", 1), ("1月2日", -2), ("下个月3号", 30), ("tonight", 0), ("the day after tomorrow", 2)],
        *[("in two weeks", 14), ("on the twentieth", 16), ("tomorrow, returning Friday", 1), ("20/1", 16)],
    ],
)
def test_other_ways_to_name_a_day(text, ahead):
    assert hear(text).days.dates == [MONDAY + timedelta(ahead)]


@pytest.mark.parametrize("text", ["第二个", "2号航站楼", "便宜一点", "the second one", "may I see it", "2月30日"])
def test_what_is_no_day_and_no_time(text):
    assert (hear(text).days.dates, hear(text).hours) == ([], None)


@pytest.mark.parametrize(
    ("text", "after", "before"),
    [
        *[("明天下午", 12, 18), ("明晚", 18, None), ("晚上八点以后", 20, None), ("十点前", None, 10), ("三点", 14, 16)],
        *[
            ("下午两点到五点", 14, 17),
            ("不要早上的", 10, None),
            ("after 3 pm", 15, None),
            ("at 9 in the evening", 20, 22),
        ],
        *[("between 2 and 4 pm", 14, 16), ("tomorrow morning", 5, 12), ("before 11:00", None, 11)],
    ],
)
def test_times_of_day(text, after, before):
    hours = hear(text).hours
    assert (hours.after, hours.before) == (after and time(after), before and time(before))


@given(st.data(), st.sampled_from(["zh", "en"]))
def test_any_two_cities_keep_their_ends(data, language):
    cities = sorted({row.city for row in names.known_airports(language)})
    origin, end = data.draw(st.lists(st.sampled_from(cities), min_size=2, max_size=2, unique=True))
    forms = {
        "zh": ["明天{0}到{1}的机票", "去{1}，从{0}出发", "{0}飞{1}航班", "{0}-{1}的票"],
        "en": ["a flight from {0} to {1} tomorrow", "to {1} out of {0}", "{0} to {1}"],
    }
    for form in forms[language]:
        route = hear(form.format(origin, end)).route
        assert (route.origin.city, route.destination.city, route.airline) == (origin, end, ""), form


@pytest.mark.parametrize(
    ("text", "origin", "destination"),
    [
        *[("背景到伤害", "北京", "上海"), ("從深證飛程度", "深圳", "成都"), ("从虫庆去下门", "重庆", "厦门")],
        *[("上海浦东到首都机场", "PVG", "PEK"), ("from Bostin to San Fransisco", "Boston", "San Francisco")],
        *[("JFK to LA", "JFK", "Los Angeles"), ("can I fly from sea to ord", "SEA", "ORD")],
    ],
)
def test_misheard_cities_and_airports(text, origin, destination):
    route = hear(text).route
    assert [place.code or place.city for place in (route.origin, route.destination)] == [origin, destination]


def test_the_rest_of_a_wish():
    wish = hear("两个大人一个小孩，一千以内的经济仓，不要东方航空，最便宜的")
    assert (wish.passengers, wish.at_most, wish.cabin) == (3, 1000, "economy")
    assert (wish.route.not_airline, wish.sort) == ("东航", "cheapest")
    wish = hear("Delta DL 822 for two, business class")
    assert (wish.route.airline, wish.number, wish.passengers, wish.cabin) == ("Delta", "DL822", 2, "business")
    assert not hear("这个背景好看")


@given(st.text("0123456789一二十两下周月日号点半天后到/.: -atpmonthe", max_size=30))
def test_no_words_break_the_reader(text):
    assert all(2000 <= day.year < 2100 for day in hear(text).days.dates)
    assert all(len(number.value) >= people.SHORTEST for number in people.numbers(text, "zh"))


id_cards = st.builds(
    lambda born, serial: (start := f"330106{born:%Y%m%d}{serial:03}") + documents.check_digit(start),
    st.dates(date(1930, 1, 1), date(2023, 1, 1)),
    st.integers(0, 999),
)


@given(id_cards, st.integers(0, 16), st.integers(1, 9))
def test_any_wrong_digit_fails_the_checksum(number, place, by):
    assert documents.document(f" {number[:6]} {number[6:].lower()}") == number
    with pytest.raises(Invalid):
        documents.document(f"{number[:place]}{(int(number[place]) + by) % 10}{number[place + 1 :]}")


@given(id_cards, st.sampled_from(["张三", "李四", "欧阳娜娜"]))
def test_a_name_and_number_are_told_apart_however_they_are_said(number, name):
    spelt = number.translate(str.maketrans("0123456789X", "零幺二三四五六七八九叉"))
    for text in (f"{name}{number}", f"{name}，{spelt}", f"乘机人是{name}，身份证号{number[:6]} {number[6:]}"):
        (found,) = people.numbers(fold(text), "zh")
        assert found.value == number
        assert people.names(fold(text)[: found.span[0]], "zh", cued=True) == [name]


def test_document_formats():
    assert documents.is_id_card("11010519491231002X")  # the example in GB 11643
    assert all(map(documents.is_passport, ["E12345678", "EA1234567", "123456789", "C01X00T47", "12AB34567"]))
    assert not any(map(documents.is_passport, ["E123456", "12345678", "ABCDEFGHI", "E1234567890"]))
