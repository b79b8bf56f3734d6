import io
import zipfile
from datetime import UTC, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import CellError, limits, parse_amount, parse_moment, read_table

ALIASES = {"title": ["名称"], "price": ["销售价"], "code": ["条码"]}
CLEAN = "名称,销售价,条码\n保温杯,59.5,00123\n雨伞,30,00456\n"
ROWS = [("保温杯", "59.5", "00123"), ("雨伞", "30", "00456")]
SHANGHAI = ZoneInfo("Asia/Shanghai")


def read(data):
    return [(row["title"], row["price"], row["code"]) for row in read_table(data, ALIASES, ["title"])]


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
def test_encodings_and_separators(encoding, separator):
    assert read(CLEAN.replace(",", separator).encode(encoding)) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "一月商品表\n导出人,小王\n\n" + CLEAN,
        "sep=,\n" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",\r\n,,\r\n"),
        CLEAN.replace("销售价", "*销售价（元）").replace("名称", " TITLE "),
        CLEAN.replace("00123", "'00123").replace("00456", '"=""00456"""'),
        CLEAN + "合计,89.5,\n",
        CLEAN.replace("雨伞", "雨\0伞"),
    ],
)
def test_untidy_files_read_like_the_clean_one(text):
    assert read(text.encode()) == ROWS


def test_western_windows_text_is_not_taken_for_chinese():
    assert read("title;price\nCrème brûlée;4,50\n".encode("cp1252")) == [("Crème brûlée", "4,50", "")]


def test_a_workbook_with_a_cover_sheet_merged_cells_and_padded_numbers():
    book = Workbook()
    book.active.append(["说明"])
    sheet = book.create_sheet()
    for row in (
        ["商品表"],
        [],
        [None, "名称", "销售价", "条码"],
        [None, "杯", 0.1 + 0.2, 123],
        [None, None, 1.299, 6901234567892],
    ):
        sheet.append(row)
    sheet.merge_cells("B4:B5")
    sheet["D4"].number_format = "00000"
    rows = list(read_table(saved(book), ALIASES))
    assert [(r.number, r["title"], r.read("price", parse_amount), r["code"]) for r in rows] == [
        (4, "杯", Decimal("0.3"), "00123"),
        (5, "杯", Decimal("1.299"), "6901234567892"),
    ]


def far_corner():
    book = Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    return saved(book)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b" \n", "empty_file"),
        (lambda: b'title,price\n"Cup,1\nPan,2\n', "open_quote"),
        (lambda: b"title,price\n" + b"x" * 200_000 + b",1\n", "cell_too_long"),
        (lambda: b"title,price" + b",x" * 600, "too_wide"),
        (lambda: b"PK\x03\x04 nothing more", "bad_workbook"),
        (lambda: b"\xd0\xcf\x11\xe0 nothing more", "bad_workbook"),
        (lambda: b"<html><table>", "not_a_table"),
        (lambda: CLEAN.encode() * 9 + b"\xff", "bad_encoding"),
        (lambda: b"cup,1\npan,2\n", "missing_columns"),
        (lambda: b"title,price\nCup, large,1\nPan,2\n", "bad_cell"),
        (far_corner, "bad_workbook"),
    ],
)
def test_refusals(make, code):
    with pytest.raises(Invalid) as refusal:
        read(make())
    assert refusal.value.code == code


def test_limits(monkeypatch):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", "x" * 5000)
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 4000)
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1000)
    monkeypatch.setattr(limits, "MAX_ROWS", 1)
    for data, cause in ((file.getvalue(), "unpacked"), (b"x" * 1001, "larger"), (CLEAN.encode(), "rows")):
        with pytest.raises(Invalid, match=cause):
            read(data)


@pytest.mark.parametrize(
    ("text", "mark", "value"),
    [
        ("¥1,299.00", "", "1299"),
        ("12,50", "", "12.5"),
        ("1.299,00 €", "", "1299"),
        ("1\u202f299,5", "", "1299.5"),
        ("1,299", "", "1299"),
        ("1.299", ",", "1299"),
        ("13.000", ".", "13"),
        ("１２．５元/件", "", "12.5"),
        ("15.00 USD", "", "15"),
        ("(5.00)", "", "-5"),
    ],
)
def test_amounts(text, mark, value):
    assert parse_amount(text, mark) == Decimal(value)


@pytest.mark.parametrize("text", ["1.299", "10-20", "1.5万", "NaN", "1e9", "面议", "1,2,3", "9" * 20, "5 kg", "20%"])
def test_doubtful_amounts_are_queried(text):
    with pytest.raises(CellError):
        parse_amount(text)


@given(
    st.decimals(0, 10**8, places=2), st.sampled_from([",.", ".,", " ,", "'."]), st.sampled_from(["{}", "¥{}", "{} €"])
)
def test_any_amount_in_any_style(value, marks, form):
    assert parse_amount(form.format(f"{value:,.2f}".translate(str.maketrans(",.", marks)))) == value


@pytest.mark.parametrize(
    "text",
    [
        "2024-01-31 14:30",
        "2024/1/31 14:30",
        "31.01.2024 14:30",
        "1/31/24 2:30 PM",
        "2024年1月31日 下午2点30分",
        "2024-01-31 01:30:00 -0500",
        "45322.6041667",
        "1706682600",
        "31 Jan 2024 14:30 GMT+8",
    ],
)
def test_dates(text):
    assert parse_moment(text, SHANGHAI) == datetime(2024, 1, 31, 6, 30, tzinfo=UTC)


def test_day_and_month_come_from_the_column_or_are_queried():
    assert parse_moment("01/02/2024", UTC, tables.day_first(["01/02/2024", "13/02/2024"])).month == 2
    for text in ("01/02/2024", "March 5", "12", "2024-01-31 14:30 CST"):
        with pytest.raises(CellError):
            parse_moment(text, UTC)


@given(st.text("0123456789.,-/: ¥年月T+Ze", max_size=22) | st.text(max_size=12))
def test_cell_parsers_answer_or_query(text):
    for parse in (parse_amount, tables.parse_count, tables.parse_flag, lambda text: parse_moment(text, UTC)):
        try:
            assert parse(text) is not None
        except CellError as error:
            assert error.message


@given(st.lists(st.text("=+-@'\"0 1,;\t\n杯a", max_size=8) | st.text(max_size=8), min_size=1, max_size=4))
def test_written_text_reads_back_and_is_no_formula(texts):
    data = tables.write_csv([["title", "price", "code"], *([text, 1, "x"] for text in texts)])
    assert [title for title, *_ in read(data)] == [tables.tidy(text) for text in texts]
    assert not any(
        tables.write_csv([[text]])[3:].removeprefix(b'"').startswith((b"=", b"+", b"-", b"@")) for text in texts
    )


def test_a_written_workbook_reads_back():
    assert read(tables.write_xlsx([["title", "price", "code"], ["=1+1", Decimal("2.5"), "007"]])) == [
        ("=1+1", "2.5", "007")
    ]
