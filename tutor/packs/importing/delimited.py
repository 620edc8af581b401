"""Lines of text into cells: which sign separates them, and which quote marks are the text's own."""

import csv
import re
from collections import Counter

from tutor.packs.importing.headers import SEARCH_ROWS, HeaderNames, Row, roles_named
from tutor.speech.hanzi import HANZI

_LONGEST_CELL_LINES = 100


def find_delimiter(lines: list[str], names: HeaderNames) -> str:
    """The sign that reveals a header, or else that gives most lines the same number of cells.

    Text with one column gets the tab, which leaves its lines whole. `csv.Sniffer` can't choose: it gives up
    at a title or a short row, and prefers a meaning's comma to the tab.
    """
    lines = [line for line in lines if line.strip()][:200]

    def evidence(delimiter: str) -> tuple[float, ...]:
        rows = split_rows(lines, delimiter)
        named = [len(roles_named(row, names)) if row.cells[1:] else 0 for row in rows[:SEARCH_ROWS]]
        return (
            max((roles for roles in named if roles >= 2), default=0),
            delimiter == "\t" and 2 * sum("\t" in line for line in lines) >= len(lines),
            any(named[:1]),
            delimiter in ",;|" and (share := _agreement(rows, "".join(lines), delimiter)) >= 0.5 and share,
        )

    return max("\t,;，|", key=evidence)


def split_rows(lines: list[str], delimiter: str) -> list[Row]:
    """The rows that hold anything. Quote marks group cells only where a spreadsheet would have put them."""
    rows = []
    start = 0
    while start < len(lines):
        cells, count = _quoted_row(lines, start, delimiter) or (lines[start].split(delimiter), 1)
        if any(cells := [cell.strip() for cell in cells]):
            rows.append(Row(start + 1, tuple(cells)))
        start += count
    return rows


def _agreement(rows: list[Row], text: str, delimiter: str) -> float:
    """The share of rows that have the commonest number of cells; 0 if the sign is a sentence's own."""
    sign = re.escape(delimiter)
    unquoted = re.sub(rf'(?m)(^|(?<={sign}))"[^"]*"(?={sign}|$)', "", text)
    in_prose = re.findall(
        rf"""(?<=[A-Za-z"”’)]){sign}["”’']?(?= ["“‘']?[A-Za-z0-9]|\n)|(?<=\d){sign}(?=\d{{3}}\b| \w)"""
        rf"|(?<=[{HANZI}]){sign} ?(?=[{HANZI}])",
        unquoted,
    )
    if len(in_prose) >= 0.6 * unquoted.count(delimiter):
        return 0.0
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values(), default=0) / max(1, len(rows))


def _quoted_row(lines: list[str], start: int, delimiter: str) -> tuple[list[str], int] | None:
    if '"' not in lines[start] or delimiter in '" ':
        return None
    block = lines[start : start + _LONGEST_CELL_LINES]
    reader = csv.reader(block, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    # A quote that stays open through lines that are whole rows by themselves was a bare one.
    widths = {line.count(delimiter) - line.count(f"{delimiter} ") for line in block[: reader.line_num]}
    swallowed = reader.line_num > 1 and len(widths) == 1 and min(widths) >= max(1, len(cells) - 1)
    return None if swallowed else (cells, reader.line_num)
