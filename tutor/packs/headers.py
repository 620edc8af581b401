"""Rows of cells, and finding the header among them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

MAX_COLUMNS = 100
SEARCH_ROWS = 30

HeaderNames = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Row:
    line: int  # as an editor or a spreadsheet numbers it
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """The rows under the header, and the column of each role that the header names."""

    header: tuple[str, ...]  # empty when there is none
    columns: dict[str, int]
    rows: tuple[Row, ...]

    def value(self, row: Row, role: str) -> str:
        return row.cell(self.columns.get(role))


def _header_key(cell: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", cell)).casefold()


def roles_named(row: Row, names: HeaderNames) -> dict[str, int]:
    """The roles that a row would name as a header. "汉字 (Hanzi)" and "Pinyin/拼音" count too."""
    cells = [cell if len(cell) <= 40 else "" for cell in row.cells[:MAX_COLUMNS]]
    whole = [{_header_key(cell)} for cell in cells]
    parts = [set(map(_header_key, re.split(r"[(（/]|(?<=[一-鿿])\s*(?=[A-Za-z])", cell))) for cell in cells]
    columns: dict[str, int] = {}
    for keys in (whole, parts):
        for role, headers in names.items():
            found = (
                column
                for header in map(_header_key, headers)
                for column, key in enumerate(keys)
                if header in key and column not in columns.values()
            )
            if role not in columns and (column := next(found, None)) is not None:
                columns[role] = column
    return columns


def header_index(rows: list[Row], names: HeaderNames) -> int | None:
    """The first row that names the most roles. Below a row of data, a header word is just a word."""
    best, most = None, 0
    width = Counter(_filled(row) for row in rows[:200]).most_common(1)[0][0] if rows else 0
    full_rows = 0
    for index, row in enumerate(rows[:SEARCH_ROWS]):
        count = len(roles_named(row, names))
        is_title = _filled(row) == 1 and width > 1
        if count > most and not is_title and full_rows <= (2 if count > 1 or width == 1 else 0):
            best, most = index, count
        full_rows += _filled(row) >= width
    return best


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def under_header(rows: list[Row], names: HeaderNames) -> Table:
    index = header_index(rows, names)
    if index is None:
        return Table((), {}, tuple(rows))
    header = rows[index]
    body = tuple(row for row in rows[index + 1 :] if row.cells != header.cells)
    return Table(header.cells, roles_named(header, names), body)
