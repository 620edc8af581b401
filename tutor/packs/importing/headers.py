"""Rows of cells, and finding the header among them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.speech.hanzi import HANZI

MAX_COLUMNS = 100
SEARCH_ROWS = 30
_TITLE = re.compile(
    r"第.{1,3}[课課周週章单單]|[词詞]表|(?i:^#|\b(week|lesson|unit|chapter|hsk) ?\d|\w+ (list|vocab))"
)
_TONED_PINYIN = re.compile("[āǎēěīǐōǒūǔǖǘǚǜàáèìíòóùú]|^([a-z]{0,2}[aeiouv]+(n|ng|r)?[1-5] ?)+$")
_BETWEEN_NAMES = re.compile(rf"[(（/]|(?<=[{HANZI}])\s*(?=[A-Za-z])")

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
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", cell)).casefold()


def roles_named(row: Row, names: HeaderNames) -> dict[str, int]:
    """The roles that a row would name as a header. "汉字 (Hanzi)" and "Pinyin/拼音" count too."""
    cells = [cell if len(cell) <= 40 else "" for cell in row.cells[:MAX_COLUMNS]]
    whole = [{_header_key(cell)} for cell in cells]
    parts = [set(map(_header_key, _BETWEEN_NAMES.split(cell))) for cell in cells]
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
    """The first row that names the most roles. Among data, a word such as 中文 or "lesson" is just a word."""
    best, most = None, 0
    width = Counter(_filled(row) for row in rows[:200]).most_common(1)[0][0] if rows else 0
    data_rows = 0
    for index, row in enumerate(rows[:SEARCH_ROWS]):
        roles = roles_named(row, names)
        is_candidate = (_filled(row) > 1 or width == 1) and not _is_data(row, roles)
        if is_candidate and len(roles) > most and data_rows <= (5 if len(roles) > 1 else 0):
            best, most = index, len(roles)
        data_rows += _filled(row) >= width and not (_filled(row) == 1 and is_title(rows, index))
    return best


def names_recording(cell: str) -> bool:
    return cell.lower().endswith(AUDIO_SUFFIXES)


def _is_data(row: Row, roles: dict[str, int]) -> bool:
    others = [cell for column, cell in enumerate(row.cells) if column not in roles.values()]
    is_gloss = len(roles) == 1 and row.cell(*roles.values()).isascii() and not "".join(others).isascii()
    return is_gloss or any(_TONED_PINYIN.search(cell) or names_recording(cell) for cell in others)


def is_title(rows: Sequence[Row], index: int) -> bool:
    """Whether a lone cell near the top names the list, by its wording or the blank line under it."""
    text = next(filter(None, rows[index].cells))
    stands_apart = index + 1 < len(rows) and rows[index + 1].line > rows[index].line + 1
    is_sentence = len(text) > 80 or re.search(r"[.?!。？！]\W*$", text)
    return not is_sentence and bool(stands_apart or _TITLE.search(text))


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def under_header(rows: list[Row], names: HeaderNames) -> Table:
    index = header_index(rows, names)
    if index is None:
        return Table((), {}, tuple(rows))
    header = rows[index]
    body = tuple(row for row in rows[index + 1 :] if row.cells != header.cells)
    return Table(header.cells, roles_named(header, names), body)
