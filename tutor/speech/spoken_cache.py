"""What the synthesiser has made on this computer, kept so that a text is made only once."""

import hashlib
from contextlib import suppress
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.files.disk import read_whole, write_atomically
from tutor.files.paths import data_home
from tutor.files.records import decode, encode

_VERSION = 1  # raise it with a change to how either language is synthesised
MOST_ENTRIES = 4000  # some 100 MB


def _path(key: str) -> Path:
    return data_home() / "voices" / "cache" / hashlib.sha256(f"{_VERSION} {key}".encode()).hexdigest()[:24]


def cached[T](key: str, kind: type[T]) -> T | None:
    """None for a damaged entry too, so that it is made again."""
    try:
        return decode(read_whole(_path(key)), kind)
    except PitchlineError:
        return None


def keep(key: str, value: object) -> None:
    path = _path(key)
    write_atomically(path, encode(value))
    with suppress(OSError):  # another process may be pruning too
        for old in sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-MOST_ENTRIES]:
            old.unlink()
