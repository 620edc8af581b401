"""Writing files so that a crash or a full disk leaves the old version whole, and the binary codec."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, get_origin

import msgspec
import numpy as np

from tutor.errors import PitchlineError
from tutor.messages import say

T = TypeVar("T")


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


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole and on the disk. Makes missing folders."""
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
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


def write_atomically(path: Path, content: bytes) -> None:
    with atomic_file(path) as file:
        file.write(content)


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


def _to_plain(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.dtype.str, value.shape, value.tobytes()
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Path):
        return str(value)
    raise NotImplementedError(type(value))


def _from_plain(kind: type, value: Any) -> object:
    if (get_origin(kind) or kind) is np.ndarray:
        dtype, shape, content = value
        if not isinstance(dtype, str) or len(dtype) != 3 or dtype[1] not in "biuf":
            raise ValueError("not an array of numbers")
        return np.frombuffer(content, dtype).reshape(shape).copy()
    if kind is Path:
        return Path(value)
    raise NotImplementedError(kind)


def encode(value: object) -> bytes:
    """MessagePack for dataclasses, messages, paths and numpy arrays. Unlike a pickle, it holds no code."""
    return msgspec.msgpack.encode(value, enc_hook=_to_plain)


def decode(content: bytes, kind: type[T], *, source: object = "The data") -> T:
    """The inverse of `encode`, checked against `kind`. Errors call the data `source`."""
    try:
        return msgspec.msgpack.decode(content, type=kind, dec_hook=_from_plain)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise PitchlineError(
            say("{source} is damaged ({reason}). Get a fresh copy of it.", source=source, reason=error)
        ) from error
