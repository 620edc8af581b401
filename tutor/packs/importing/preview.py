"""From a word list, a text or a folder of recordings to a preview, and from the preview to lessons."""

import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.audio.files import AUDIO_SUFFIXES, read_audio
from tutor.errors import PitchlineError
from tutor.mandarin.text.reader import is_mandarin
from tutor.messages import Message, say
from tutor.packs.check import text_problem
from tutor.packs.folder import store_recording
from tutor.packs.importing.columns import WORD_LIST_HEADERS, Columns, guess_columns, guess_lang
from tutor.packs.importing.free_text import english_rows, mandarin_rows
from tutor.packs.importing.headers import Row, Table, is_title
from tutor.packs.importing.tables import parse_table, read_table
from tutor.packs.manifest import check_item_count
from tutor.packs.model import Item, Lesson, Pack
from tutor.processes.progress import Progress, unwatched
from tutor.speech.result import Lang

# "03 ma1 (2)", "cmn-老师" and "老师_2" all name their text.
_FILE_NAME_EXTRAS = re.compile(r"^(cmn-|\d+[\s._-]+)|(\s*\(\d+\)|[_-]\d+)$")


@dataclass(frozen=True)
class ImportRow:
    line: int
    item: Item
    lesson: str = ""
    audio: tuple[Path, ...] = ()
    problem: Message | None = None  # why the row will be left out
    notice: Message | None = None  # something in it that was set aside


@dataclass(frozen=True)
class ImportPreview:
    """What an import would add. To change the columns or language, call `preview_table` on `table`."""

    title: str
    lang: Lang
    table: Table
    columns: Columns
    rows: tuple[ImportRow, ...]
    folder: Path | None = None  # what the audio column is relative to


def preview_file(path: Path, lang: Lang | None = None, *, encoding: str | None = None) -> ImportPreview:
    """A CSV, TSV, XLSX, Anki or plain text file, or a folder of recordings named by what they say."""
    if path.is_dir():
        return _preview_recordings(path, lang)
    table = read_table(path, WORD_LIST_HEADERS, encoding=encoding)
    return preview_table(table, lang, title=path.stem, folder=path.parent)


def preview_text(text: str, lang: Lang | None = None) -> ImportPreview:
    return preview_table(parse_table(text, WORD_LIST_HEADERS), lang)


def preview_table(
    table: Table,
    lang: Lang | None = None,
    columns: Columns | None = None,
    *,
    title: str = "",
    folder: Path | None = None,
) -> ImportPreview:
    check_item_count(len(table.rows), title)
    lang = lang or guess_lang(table)
    if not table.header and columns is None:
        table = _as_items(table, lang)
    columns = guess_columns(table, lang) if columns is None else columns
    if not table.rows or "text" not in columns:
        raise PitchlineError(
            say("There is nothing to import. Give the words or sentences a column headed “text”.")
        )
    # Pinyin typed with no tones at all would be taken for neutral tones throughout.
    toned = any(is_mandarin(row.cell(columns.get("reading"))) for row in table.rows[:100])
    rows = tuple(_import_row(row, columns, lang, toned, folder) for row in table.rows)
    return ImportPreview(title, lang, table, columns, rows, folder)


def lessons_from(
    preview: ImportPreview, pack: Pack, progress: Progress = unwatched
) -> tuple[tuple[Lesson, ...], tuple[Message, ...]]:
    """The lessons of a preview, with its audio copied into the pack's folder, and what could not be read."""
    lessons: dict[str, list[Item]] = {}
    faults = []
    rows = [row for row in preview.rows if row.problem is None]
    for done, row in enumerate(rows, 1):
        recordings = []
        for path in row.audio:
            try:
                samples = read_audio(path)
            except PitchlineError as error:
                faults.append(error.message)
            else:
                recordings.append(store_recording(pack, samples))
        item = replace(row.item, recordings=tuple(recordings))
        lessons.setdefault(row.lesson or preview.title, []).append(item)
        if row.audio:
            progress(done, len(rows))
    return tuple(Lesson(title, items=tuple(items)) for title, items in lessons.items()), tuple(faults)


def _as_items(table: Table, lang: Lang) -> Table:
    """A table with no header, less its title; or free text, cut into items."""
    rows = table.rows
    is_free_text = all(not any(row.cells[1:]) for row in rows)
    if len(rows) > 1 and not any(rows[0].cells[1:]) and is_title(rows, 0):
        # In a plain list of words, an empty line under the first one does not make it a title.
        heads_more = not is_free_text or len(rows[1].cell(0)) > 2 * len(rows[0].cell(0)) + 20
        rows = rows[1:] if heads_more or is_title(rows[:1], 0) else rows
    if is_free_text:
        rows = mandarin_rows(rows) if lang == "zh" else english_rows(rows)
    return replace(table, rows=rows)


def _import_row(row: Row, columns: Columns, lang: Lang, toned: bool, folder: Path | None) -> ImportRow:
    text, reading, meaning, note, lesson, audio = (
        " ".join(row.cell(columns.get(role)).split())
        for role in ("text", "reading", "meaning", "note", "lesson", "audio")
    )
    item = Item(text, reading if toned and lang == "zh" else "", meaning=meaning, note=note)
    notice = None
    if (problem := text_problem(item, lang)) and item.reading:
        item = replace(item, reading="")
        notice = say("The reading “{reading}” was set aside: {reason}", reading=reading, reason=problem)
        problem = text_problem(item, lang)
    files = (folder / audio,) if audio and folder else ()
    return ImportRow(row.line, item, lesson, files, problem, None if problem else notice)


def _preview_recordings(folder: Path, lang: Lang | None) -> ImportPreview:
    files: dict[str, list[Path]] = {}
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in AUDIO_SUFFIXES and not path.name.startswith("."):
            files.setdefault(_text_of(path), []).append(path)
    if not files:
        raise PitchlineError(
            say("{path} holds no recordings. Name each after what it says, such as ma1.wav.", path=folder)
        )
    rows = tuple(
        Row(line, (text, "/".join(paths[0].relative_to(folder).parts[:-1])))
        for line, (text, paths) in enumerate(files.items(), 1)
    )
    lang = lang or ("zh" if 2 * sum(map(is_mandarin, files)) >= len(files) else "en")
    table = Table(("text", "lesson"), {"text": 0, "lesson": 1}, rows)
    preview = preview_table(table, lang, {"text": 0, "lesson": 1}, title=folder.name, folder=folder)
    with_audio = (
        replace(row, audio=tuple(paths)) for row, paths in zip(preview.rows, files.values(), strict=True)
    )
    return replace(preview, rows=tuple(with_audio))


def _text_of(recording: Path) -> str:
    """What a recording says: the text file of the same name if there is one, else its own name."""
    transcript = recording.with_suffix(".txt")
    if transcript.is_file():
        return " ".join(" ".join(row.cells) for row in read_table(transcript, {}).rows)
    return _FILE_NAME_EXTRAS.sub("", unicodedata.normalize("NFC", recording.stem)).replace("_", " ")
