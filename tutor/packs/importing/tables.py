"""The one reader of tables: word lists, lists of recordings and rosters, as people really save them."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.files.disk import read_limited
from tutor.messages import say
from tutor.packs.importing.decoding import decode_text
from tutor.packs.importing.delimited import find_delimiter, split_rows
from tutor.packs.importing.headers import MAX_COLUMNS, HeaderNames, Row, Table, header_index, under_header

MAX_TABLE_BYTES = 50_000_000
MAX_ROWS = 200_000
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_DIRECTIVE = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column|if matches):(.*)|sep=(.)")
_CODE_FENCE = re.compile(r"(?m)^```\w*(?=\r?$)")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a\0")) | {0xA0: " "}


def read_table(path: Path, names: HeaderNames, *, encoding: str | None = None) -> Table:
    """A CSV, TSV, XLSX or Anki text file. `names` has, for each role, its headers, the likeliest first."""
    content = read_limited(path, MAX_TABLE_BYTES)
    if content.startswith(b"PK\x03\x04"):
        return under_header(_sheet_rows(content, path, names), names)
    return parse_table(decode_text(content, path, encoding), names, source=path)


def parse_table(text: str, names: HeaderNames, *, source: object = "") -> Table:
    """The same for text that was pasted. Lines that hold no table come back as rows of one cell."""
    lines = io.StringIO(_CODE_FENCE.sub("", text.translate(_INVISIBLE)), newline=None).readlines()
    _check_rows(len(lines), source)
    settings = _take_directives(lines)
    stated = settings.get("separator", "")
    delimiter = _ANKI_SEPARATORS.get(stated.lower(), stated[:1]) or find_delimiter(lines, names)
    rows = split_rows(lines, delimiter)
    return under_header(_without_anki_extras(rows, settings, delimiter) if settings else rows, names)


def _take_directives(lines: list[str]) -> dict[str, str]:
    """Anki's `#separator:tab` lines and Excel's `sep=;`, blanked so that line numbers stay true."""
    settings = {}
    for index, line in enumerate(lines):
        if not (found := _DIRECTIVE.fullmatch(line.rstrip("\n"))):
            break
        settings[found[1] or "separator"] = found[2] or found[3] or ""
        lines[index] = "\n"
    return settings


def _without_anki_extras(rows: list[Row], settings: dict[str, str], delimiter: str) -> list[Row]:
    extras = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    if "columns" in settings:
        rows = [Row(0, tuple(settings["columns"].split(delimiter))), *rows]
    clean = _plain_field if settings.get("html") == "true" else str
    cleaned = [
        Row(
            row.line,
            tuple(
                re.sub(r"\[sound:[^]]*]", "", clean(cell)).strip()
                for number, cell in enumerate(row.cells, 1)
                if str(number) not in extras
            ),
        )
        for row in rows
    ]
    return [row for row in cleaned if any(row.cells)]


def _plain_field(field: str) -> str:
    from markupsafe import Markup

    return Markup(re.sub(r"<(br|/?div|/?p|/?li)\b", r" <\1", field)).striptags()


def _sheet_rows(content: bytes, path: Path, names: HeaderNames) -> list[Row]:
    """The first visible sheet that has a header, or else the first that has anything."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > 4 * MAX_TABLE_BYTES:
                _check_rows(MAX_ROWS + 1, path)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = []
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()
                values = islice(sheet.iter_rows(values_only=True, max_col=MAX_COLUMNS), MAX_ROWS + 1)
                sheets.append(_filled_rows(values))
                _check_rows(len(sheets[-1]), path)
                if header_index(sheets[-1], names) is not None:
                    return sheets[-1]
    except PitchlineError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise
        raise PitchlineError(
            say("{path} is damaged, or is not an Excel workbook. Save it again as XLSX or CSV.", path=path)
        ) from error
    return next(filter(None, sheets), [])


def _filled_rows(values: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    for line, row in enumerate(values, 1):
        width = max((index + 1 for index, value in enumerate(row) if value is not None), default=0)
        if any(cells := tuple(map(_cell_text, row[:width]))):
            rows.append(Row(line, cells))
    return rows


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unicodedata.normalize("NFC", str(value)).translate(_INVISIBLE).strip()


def _check_rows(count: int, source: object) -> None:
    if count > MAX_ROWS:
        raise PitchlineError(
            say("{source} has more than {limit} rows. Split it into parts.", source=source, limit=MAX_ROWS)
        )
