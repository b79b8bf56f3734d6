"""Reads and writes tables as people and spreadsheets save them.

table = read_table(path, {"number": ["order", "订单号"], "price": ["单价"]}, required=["number"])
mark = decimal_mark(table.values("price"))
for row in table:
    try:
        price = row.read("price", parse_amount, mark)
    except CellError as error:
        problems.append(error.problem)
"""

from voiceshop.core.tables.amounts import currency_conflict, decimal_mark, parse_amount, parse_count
from voiceshop.core.tables.cells import CellError, Problem, parse_flag, tidy
from voiceshop.core.tables.columns import Aliases, header_key, recognise
from voiceshop.core.tables.dates import day_first, parse_moment
from voiceshop.core.tables.limits import MAX_FILE_BYTES, MAX_ROWS
from voiceshop.core.tables.reading import Row, Source, Table, read_bytes, read_table
from voiceshop.core.tables.writing import csv_lines, write_csv, write_xlsx

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_ROWS",
    "Aliases",
    "CellError",
    "Problem",
    "Row",
    "Source",
    "Table",
    "csv_lines",
    "currency_conflict",
    "day_first",
    "decimal_mark",
    "header_key",
    "parse_amount",
    "parse_count",
    "parse_flag",
    "parse_moment",
    "read_bytes",
    "read_table",
    "recognise",
    "tidy",
    "write_csv",
    "write_xlsx",
]
