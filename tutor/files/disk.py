"""Writing files so that a crash or a full disk leaves the old version whole."""

import errno
import hashlib
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tutor.errors import PitchlineError
from tutor.files.paths import data_home
from tutor.messages import say


def saving_error(path: Path, error: OSError) -> PitchlineError:
    if error.errno == errno.ENOSPC:
        return PitchlineError(
            say("The disk is full, so {path} was not saved. Free some space and try again.", path=path)
        )
    return PitchlineError(
        say(
            "{path} could not be saved ({reason}). Close any program that has it open, "
            "or choose another folder.",
            path=path,
            reason=error.strerror or error,
        )
    )


def opening_error(path: Path, error: OSError) -> PitchlineError:
    return PitchlineError(
        say(
            "{path} could not be opened ({reason}). Check its name and that you may read it.",
            path=path,
            reason=error.strerror or error,
        )
    )


def sha256_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise opening_error(path, error) from error


def make_folder(path: Path) -> None:
    """With its parents. The data folder holds voices, so it is made for this account alone."""
    if path.resolve().is_relative_to(data_home().resolve()):
        data_home().mkdir(mode=0o700, parents=True, exist_ok=True)
    path.mkdir(parents=True, exist_ok=True)


def close_data_folder() -> None:
    """Shut other accounts out of a data folder that is open to them, unless it is one like /tmp."""
    with suppress(OSError):
        mode = data_home().stat().st_mode
        if mode & 0o077 and not mode & stat.S_ISVTX:
            data_home().chmod(mode & 0o700)


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole and on the disk. Makes missing folders."""
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        make_folder(path.parent)
        with draft.open("x+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise saving_error(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def delete(path: Path) -> None:
    """A file or a whole folder, if it is there."""
    try:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise saving_error(path, error) from error


def write_atomically(path: Path, content: bytes) -> None:
    with atomic_file(path) as file:
        file.write(content)


def read_whole(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise opening_error(path, error) from error


def read_limited(path: Path, limit: int) -> bytes:
    """The whole file, or a refusal if it has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise opening_error(path, error) from error
    if len(content) > limit:
        raise PitchlineError(
            say(
                "{path} is larger than {limit} MB, the most that Pitchline reads. Split it into parts.",
                path=path,
                limit=limit // 1_000_000,
            )
        )
    return content
