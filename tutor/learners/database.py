"""The SQLite file behind the store: its tables, its format version, and what happens when it fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from tutor.errors import PitchlineError
from tutor.files.disk import make_folder, saving_error
from tutor.messages import say

FORMAT = 1
FILE_NAME = "progress.sqlite"
# In an order in which every table comes after those that it refers to.
_TABLES = {
    "learners": "(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, profile BLOB)",
    # Learner 0 holds the settings of the whole computer.
    "settings": "(learner INTEGER, name TEXT, value BLOB NOT NULL, PRIMARY KEY (learner, name))",
    "takes": """(
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        item TEXT NOT NULL, lang TEXT NOT NULL, time REAL NOT NULL, day INTEGER NOT NULL,
        unaided_first INTEGER NOT NULL, disputed INTEGER NOT NULL, outcome TEXT NOT NULL,
        tones_right INTEGER NOT NULL, tones_wrong INTEGER NOT NULL, score REAL,
        heard TEXT NOT NULL, pairs TEXT NOT NULL,
        intonation REAL, stress REAL, rhythm REAL, fluency REAL)""",
    "items": """(
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        key TEXT NOT NULL, lang TEXT NOT NULL, item BLOB NOT NULL, pairs TEXT NOT NULL,
        takes INTEGER NOT NULL DEFAULT 0, first_take INTEGER, latest_take INTEGER,
        last_day INTEGER, outcome TEXT, due_day INTEGER,
        PRIMARY KEY (learner, key))""",
    "recordings": """(
        take INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
        size INTEGER NOT NULL, result BLOB NOT NULL, flac BLOB NOT NULL)""",
}
_INDEXES = {
    "takes_by_item": "takes (learner, item)",
    "takes_by_day": "takes (learner, lang, day)",
    "recordings_by_size": "recordings (size)",
}
_BUSY_SECONDS = 10


class SetAsideError(PitchlineError):
    """The file was damaged. It has been renamed, and a new one holds what could still be read from it."""


class Database:
    """One connection, for one thread. Any failure comes out as a `PitchlineError`.

    With no path the data lives in memory only.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._inode = 0

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connected().execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All changes made inside reach the disk, or none. Another copy of the program waits its turn."""
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            self.rows("COMMIT")
        finally:
            if self._connection is not None:
                self._connection.rollback()

    def give_back_space(self) -> None:
        """Shrink the file, and leave no trace of deleted rows in the log beside it."""
        with self._explained():
            self._connected().executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _connected(self) -> sqlite3.Connection:
        # Another copy of the program may have set the file aside: writing on would go to the old one.
        if self._connection and not self._connection.in_transaction and self._inode != self._inode_on_disk():
            self.close()
        if self._connection is None:
            self._connection = _connect(self.path)
            self._inode = self._inode_on_disk()
        return self._connection

    def _inode_on_disk(self) -> int:
        return self.path.stat().st_ino if self.path and self.path.exists() else 0

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            try:
                yield
            except sqlite3.DatabaseError as error:
                if self.path and _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise self._set_aside(self.path) from error
                raise
        except OSError as error:
            raise saving_error(self.path or Path(), error) from error
        except sqlite3.OperationalError as error:
            raise _refusal(self.path, error) from error

    def _set_aside(self, path: Path) -> SetAsideError:
        self.close()
        aside = path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        for ending in ("-shm", "-wal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        with closing(_connect(path)) as fresh:
            _salvage(aside, fresh)
            (takes,) = fresh.execute("SELECT count(*) FROM takes").fetchone()
        return SetAsideError(
            say(
                "The progress file was damaged, so it was set aside as {path}. "
                "Takes rescued from it: {takes}. You can carry on as before.",
                path=aside,
                takes=takes,
            )
        )


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _refusal(path: Path | None, error: sqlite3.Error) -> PitchlineError:
    if _code(error) == sqlite3.SQLITE_FULL:
        message = say("The disk is full, so your progress can't be saved. Free some space and try again.")
    elif _code(error) == sqlite3.SQLITE_BUSY:
        message = say("Another program is holding your progress file. Close it and try again.")
    else:
        message = say(
            "The progress file {path} can't be used ({reason}). "
            "Check that the disk has room and that you may write to this folder.",
            path=path,
            reason=error,
        )
    return PitchlineError(message)


def _connect(path: Path | None) -> sqlite3.Connection:
    if path:
        make_folder(path.parent)
    connection = sqlite3.connect(path or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise PitchlineError(
                say(
                    "The progress file {path} comes from a newer Pitchline and was left untouched. "
                    "Update Pitchline to use it.",
                    path=path,
                )
            )
        connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL"
        )
        if version < FORMAT:
            connection.executescript(_schema())
        # Of two copies that start at once, one may find the other switching the mode, and SQLite won't wait.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _schema() -> str:
    return ";".join(
        [
            "PRAGMA auto_vacuum = INCREMENTAL",
            "BEGIN IMMEDIATE",
            *(f"CREATE TABLE IF NOT EXISTS {name} {columns}" for name, columns in _TABLES.items()),
            *(f"CREATE INDEX IF NOT EXISTS {name} ON {columns}" for name, columns in _INDEXES.items()),
            f"PRAGMA user_version = {FORMAT}",
            "COMMIT",
        ]
    )


def _salvage(damaged: Path, fresh: sqlite3.Connection) -> None:
    """Copy each table from both of its ends up to the damage."""
    with closing(sqlite3.connect(f"{damaged.resolve().as_uri()}?mode=ro", uri=True)) as old, fresh:
        fresh.execute("BEGIN IMMEDIATE")
        for table in _TABLES:
            for direction in ("ASC", "DESC"):
                with suppress(sqlite3.DatabaseError):
                    for row in old.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}"):
                        with suppress(sqlite3.IntegrityError):
                            fresh.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
                    break
