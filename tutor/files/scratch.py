"""Folders for work in hand. They may hold voices, so they lie in the data folder and outlive no deletion."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.files.disk import saving_error
from tutor.files.locks import locked
from tutor.files.paths import data_home


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder that lasts for the block. Its lock tells `sweep_scratch` that it is in use."""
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


def sweep_scratch() -> None:
    """Delete what killed runs left behind. Call it at the start, and whenever a voice is deleted."""
    for folder in _root().glob("*/"):
        with suppress(PitchlineError):
            with locked(folder.with_suffix(".lock"), patience=0):
                pass
            _remove(folder)


def _root() -> Path:
    return data_home() / "scratch"


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        folder.with_suffix(".lock").unlink()
