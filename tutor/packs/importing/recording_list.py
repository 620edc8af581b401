"""A table of recordings and their texts, as `pitchline grade` takes."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.packs.importing.columns import WORD_LIST_HEADERS, column_kinds
from tutor.packs.importing.headers import Table
from tutor.packs.importing.tables import read_table
from tutor.speech.result import Lang

_HEADERS = {
    "path": (
        "path",
        "filename",
        "filepath",
        "wav",
        "文件",
        "文件名",
        "路径",
        "檔案",
        *WORD_LIST_HEADERS["audio"],
    ),
    "speaker": (
        "speaker",
        "speakerid",
        "student",
        "learner",
        "name",
        "说话人",
        "說話人",
        "学生",
        "學生",
        "姓名",
    ),
    **{role: WORD_LIST_HEADERS[role] for role in ("text", "chinese", "reading", "english")},
}


@dataclass(frozen=True)
class ListedRecording:
    line: int
    name: str  # the path as the list has it
    path: Path
    text: str
    speaker: str


def read_recording_list(path: Path, lang: Lang | None = None) -> list[ListedRecording]:
    table = read_table(path, _HEADERS)
    columns = _named_columns(table, lang) if table.header else _guessed_columns(table, lang)
    if "path" not in columns or "text" not in columns:
        raise PitchlineError(
            say("{path} needs a column headed “path” and one headed “text”. Add that header row.", path=path)
        )
    if not table.rows:
        raise PitchlineError(say("{path} lists no recordings. Add a row for each.", path=path))
    listed = []
    for row in table.rows:
        name, text, speaker = (row.cell(columns.get(role)) for role in ("path", "text", "speaker"))
        file = path.parent / PureWindowsPath(name).as_posix() if "\\" in name else path.parent / name
        listed.append(ListedRecording(row.line, name, file, text, speaker))
    return listed


def _named_columns(table: Table, lang: Lang | None) -> dict[str, int]:
    choices = ("text", "english") if lang == "en" else ("text", "chinese", "reading", "english")
    texts = [table.columns[role] for role in choices if role in table.columns]
    return table.columns | ({"text": texts[0]} if texts else {})


def _guessed_columns(table: Table, lang: Lang | None) -> dict[str, int]:
    """With no header: the file names, the wordiest column in the language, and the speaker if one is left."""
    kinds = column_kinds(table)
    paths = [column for column, kind in kinds.items() if kind == "audio"]
    wanted = ("latin",) if lang == "en" else ("hanzi", "pinyin", "latin")
    texts = next(filter(None, ([c for c in kinds if kinds[c] == kind] for kind in wanted)), [])
    if not paths or not texts:
        return {}
    text = max(texts, key=lambda column: sum(len(row.cell(column).split()) for row in table.rows))
    others = [column for column in kinds if column not in (paths[0], text)]
    return {"path": paths[0], "text": text} | ({"speaker": others[0]} if len(others) == 1 else {})
