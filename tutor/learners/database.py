"""The SQLite file behind the store: connecting, transactions, and what happens when it fails."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from tutor.errors import PitchlineError
from tutor.files.disk import delete, saving_error
from tutor.files.locks import locked
from tutor.learners.migrations import FORMAT, TABLES, is_backup, migrate
from tutor.messages import say

FILE_NAME = "progress.sqlite"
_BUSY_SECONDS = 10
_DAMAGED = "-damaged-"
_PRAGMAS = "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL"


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

    def purge_copies(self, erase: str) -> None:
        """Run the script `erase` on each backup. A copy that it can't be trusted on is deleted whole."""
        if self.path is None:
            return
        for copy in sorted(self.path.parent.glob(f"{self.path.stem}-*")):
            if is_backup(copy):
                with suppress(sqlite3.Error), closing(sqlite3.connect(copy, isolation_level=None)) as backup:
                    backup.executescript(f"{_PRAGMAS}; {erase}; VACUUM")
                    continue
            if is_backup(copy) or _DAMAGED in copy.name or ".part" in copy.name:
                delete(copy)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _connected(self) -> sqlite3.Connection:
        # Another copy of the program may have set the file aside: writing on would go to the old one.
        if self._connection and not self._connection.in_transaction and self._inode != self._inode_on_disk():
            self.close()
        if self._connection is None:
            with self._turn():
                try:
                    self._connection = _connect(self.path)
                finally:
                    self._inode = self._inode_on_disk()
        return self._connection

    def _turn(self) -> AbstractContextManager[None]:
        """One copy of the program at a time opens the file, migrates it or sets it aside."""
        return locked(self.path.with_name("learners.lock")) if self.path else nullcontext()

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
        aside = path.with_stem(f"{path.stem}{_DAMAGED}{datetime.now():%Y%m%d-%H%M%S-%f}")
        with self._turn():
            if self._inode == self._inode_on_disk():
                _rescue(path, aside)
            else:  # another copy has done it
                aside = max(path.parent.glob(f"{path.stem}{_DAMAGED}*{path.suffix}"), default=aside)
            with closing(_connect(path)) as fresh:
                (takes,) = fresh.execute("SELECT count(*) FROM takes").fetchone()
        return SetAsideError(
            say(
                "The progress file was damaged, so it was set aside as {path}. "
                "Takes rescued from it: {takes}. You can carry on as before.",
                path=aside,
                takes=takes,
            )
        )


def insertion(table: str, columns: Collection[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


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
        connection.executescript(_PRAGMAS)
        if version < FORMAT:
            migrate(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _rescue(path: Path, aside: Path) -> None:
    """The damaged file stays in place until the new one is whole, so a kill or a full disk costs nothing."""
    draft = path.with_name(f"{path.stem}-rescue.part")
    draft.unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as damaged,
            closing(sqlite3.connect(draft, isolation_level=None)) as fresh,
        ):
            _salvage(damaged, fresh)
        for ending in ("-shm", "-wal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _salvage(damaged: sqlite3.Connection, fresh: sqlite3.Connection) -> None:
    """The rows go into tables of their own format, and are migrated like any others."""
    number = 0
    with suppress(sqlite3.DatabaseError):
        damaged.execute("PRAGMA writable_schema = ON")  # without it, SQLite reads nothing of a file cut short
        (number,) = damaged.execute("PRAGMA user_version").fetchone()
    migrate(fresh, None, up_to=number if 0 < number < FORMAT else None)
    fresh.executescript(f"{_PRAGMAS}; BEGIN")
    for table in TABLES:
        columns = [name for _, name, *_ in fresh.execute(f"PRAGMA table_info({table})")]
        for row in _readable_rows(damaged, f"SELECT {', '.join(columns)} FROM {table}"):
            with suppress(sqlite3.IntegrityError):
                fresh.execute(insertion(table, columns), row)
    fresh.execute(
        "UPDATE items SET takes = (SELECT count(*) FROM takes WHERE learner = items.learner AND item = key)"
    )
    fresh.execute("COMMIT")
    migrate(fresh, None)


def _readable_rows(damaged: sqlite3.Connection, query: str) -> Iterator[Any]:
    """From both ends of the table up to the damage."""
    for direction in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError):
            yield from damaged.execute(f"{query} ORDER BY rowid {direction}")
            return
