"""Folders for work in hand. They may hold voices, so they lie in the data folder and outlive no deletion."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.errors import PitchlineError
from tutor.files.disk import saving_error
from tutor.files.locks import locked
from tutor.files.paths import data_home

# Only such names are swept, since the data folder may be one that holds the user's own files too.
_NAME = "[0-9a-f]" * 16


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder that lasts for the block. Its lock tells `sweep_scratch` that it is in use."""
    if not os.access(next(filter(os.path.exists, _root().absolute().parents)), os.W_OK):
        # A file can be looked at with a read-only data folder, from which no voice can be deleted anyway.
        with TemporaryDirectory(prefix="pitchline-", ignore_cleanup_errors=True) as elsewhere:
            yield Path(elsewhere)
        return
    folder = _root() / secrets.token_hex(8)
    try:
        with locked(folder.with_suffix(".lock")):
            try:
                folder.mkdir()
            except OSError as error:
                raise saving_error(folder, error) from error
            yield folder
    finally:
        _remove(folder)


def discard(folder: Path) -> None:
    """Delete a folder two levels down in the data folder, in one step and even on a full disk."""
    doomed = folder.with_name(f".{secrets.token_hex(8)}.discarded")
    try:
        with suppress(FileNotFoundError):
            folder.rename(doomed)
    except OSError as error:
        raise saving_error(folder, error) from error
    _remove(doomed)


def sweep_scratch() -> None:
    """Delete what killed runs left behind. Call it at the start, and whenever a voice is deleted."""
    for folder in data_home().glob(f"*/.{_NAME}.discarded"):
        _remove(folder)
    for folder in _root().glob(f"{_NAME}/"):
        with suppress(PitchlineError):
            with locked(folder.with_suffix(".lock"), patience=0):
                pass
            _remove(folder)


def _root() -> Path:
    return data_home() / "scratch"


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for leftover in (folder, folder.with_suffix(".lock")):  # the first, if it was only a link to a folder
        with suppress(OSError):
            leftover.unlink()
