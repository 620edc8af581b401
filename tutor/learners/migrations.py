"""The tables of the progress file, as the numbered steps that lead to them. A released step never changes."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tutor.grading.stored import FORMAT_1_MODELS, RENAMED_MODELS

# In an order in which every table comes after those that it refers to.
TABLES = ("learners", "settings", "takes", "items", "recordings")

_TO_1 = (
    "CREATE TABLE learners (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, profile BLOB)",
    # Learner 0 holds the settings of the whole computer.
    "CREATE TABLE settings (learner INTEGER, name TEXT, value BLOB NOT NULL, PRIMARY KEY (learner, name))",
    """CREATE TABLE takes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        item TEXT NOT NULL, lang TEXT NOT NULL, time REAL NOT NULL, day INTEGER NOT NULL,
        unaided_first INTEGER NOT NULL, disputed INTEGER NOT NULL, outcome TEXT NOT NULL,
        tones_right INTEGER NOT NULL, tones_wrong INTEGER NOT NULL, score REAL,
        heard TEXT NOT NULL, pairs TEXT NOT NULL,
        intonation REAL, stress REAL, rhythm REAL, fluency REAL)""",
    """CREATE TABLE items (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        key TEXT NOT NULL, lang TEXT NOT NULL, item BLOB NOT NULL, pairs TEXT NOT NULL,
        takes INTEGER NOT NULL DEFAULT 0, first_take INTEGER, latest_take INTEGER,
        last_day INTEGER, outcome TEXT, due_day INTEGER,
        PRIMARY KEY (learner, key))""",
    """CREATE TABLE recordings (
        take INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
        size INTEGER NOT NULL, result BLOB NOT NULL, flac BLOB NOT NULL)""",
    "CREATE INDEX takes_by_item ON takes (learner, item)",
    "CREATE INDEX takes_by_day ON takes (learner, lang, day)",
    "CREATE INDEX recordings_by_size ON recordings (size)",
)
_TO_2 = (
    "ALTER TABLE takes ADD COLUMN models TEXT NOT NULL DEFAULT ''",
    *(f"UPDATE takes SET models = '{name}' WHERE lang = '{lang}'" for lang, name in FORMAT_1_MODELS.items()),
    # The take that last taught the voice profile, and the profile that disputing it would swap in.
    "ALTER TABLE learners ADD COLUMN profile_take INTEGER",
    "ALTER TABLE learners ADD COLUMN spare_profile BLOB",
)
_TO_3 = (
    "ALTER TABLE takes ADD COLUMN sounds TEXT NOT NULL DEFAULT ''",
    *(f"UPDATE takes SET models = '{new}' WHERE models = '{old}'" for old, new in RENAMED_MODELS.items()),
)
_STEPS = (_TO_1, _TO_2, _TO_3)
FORMAT = len(_STEPS)


def migrate(connection: sqlite3.Connection, path: Path | None, up_to: int | None = None) -> None:
    """Bring a new or an older file to a later format, all or nothing. An older one is backed up first."""
    (number,) = connection.execute("PRAGMA user_version").fetchone()
    connection.executescript("PRAGMA auto_vacuum = INCREMENTAL; BEGIN IMMEDIATE")
    if number and path:
        _back_up(path, number)
    for step in _STEPS[number:up_to]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {up_to or FORMAT}")
    connection.execute("COMMIT")


def is_backup(path: Path) -> bool:
    return path.match("*-format-*.sqlite")


def _back_up(path: Path, number: int) -> None:
    draft = path.with_name(f"{path.stem}-backup.part")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.replace(path.with_name(f"{path.stem}-format-{number}.sqlite"))
    finally:
        draft.unlink(missing_ok=True)
