"""The SQLite file behind the store: connecting, transactions, and what happens when it fails."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from tutor.errors import PitchlineError
from tutor.files.disk import delete, make_folder, saving_error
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
        aside = path.with_stem(f"{path.stem}{_DAMAGED}{datetime.now():%Y%m%d-%H%M%S-%f}")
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
        connection.executescript(_PRAGMAS)
        if version < FORMAT:
            migrate(connection, path)
        # Of two copies that start at once, one may find the other switching the mode, and SQLite won't wait.
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _salvage(damaged: Path, fresh: sqlite3.Connection) -> None:
    """Copy each table from both of its ends up to the damage."""
    with closing(sqlite3.connect(f"{damaged.resolve().as_uri()}?mode=ro", uri=True)) as old, fresh:
        fresh.execute("BEGIN IMMEDIATE")
        for table in TABLES:
            for direction in ("ASC", "DESC"):
                with suppress(sqlite3.DatabaseError):
                    rows = old.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}")
                    columns = [name for name, *_ in rows.description]  # it may be of an earlier format
                    for row in rows:
                        with suppress(sqlite3.IntegrityError):
                            fresh.execute(insertion(table, columns), row)
                    break
