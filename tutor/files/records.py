"""Stored records. Each kind has a type of its own, a format number, and migrations from earlier formats."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, get_origin

import msgspec
import numpy as np

from tutor.errors import PitchlineError
from tutor.messages import say

Migration = Callable[[Any], Any]  # plain lists and dicts in one format, to those of the next


class NewerFormatError(PitchlineError):
    """The record is whole, and must be left as it is: it is not damaged, only beyond this version."""


@dataclass(frozen=True)
class Format[T]:
    """`migrations[0]` leads from format 1 to 2, and so on. Reading migrates in memory and changes no file."""

    kind: Any  # `T`, which may be a union
    migrations: tuple[Migration, ...] = ()

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def pack(self, record: T) -> bytes:
        return encode({"format": self.number, "record": record})

    def unpack(self, content: bytes, source: object = "The data") -> T:
        with _damage_explained(source):
            return self.read(*_unwrapped(msgspec.msgpack.decode(content)), source)

    def to_json(self, record: T) -> bytes:
        return msgspec.json.format(
            msgspec.json.encode({"format": self.number, **msgspec.to_builtins(record)})
        )

    def from_json(self, content: bytes, source: object) -> T:
        with _damage_explained(source):
            plain = msgspec.json.decode(content)
            return self.read(msgspec.convert(plain, _Stamp).format, plain, source)

    def read(self, number: int, plain: Any, source: object) -> T:
        """The record in `plain`, which is in format `number`."""
        if number > self.number:
            raise NewerFormatError(
                say(
                    "{source} was made by a newer Pitchline (format {version}). Update Pitchline to open it.",
                    source=source,
                    version=str(number),
                )
            )
        with _damage_explained(source):
            for migrate in self.migrations[max(number, 1) - 1 :]:
                plain = migrate(plain)
            return msgspec.convert(plain, self.kind, dec_hook=_from_plain, str_keys=True)


class _Stamp(msgspec.Struct):
    format: int


def _unwrapped(plain: Any) -> tuple[int, Any]:
    """Format 1 carries no number."""
    return (plain["format"], plain["record"]) if "format" in plain else (1, plain)


def encode(value: object) -> bytes:
    """MessagePack, with numpy arrays. Unlike a pickle, it holds no code."""
    return msgspec.msgpack.encode(value, enc_hook=_to_plain)


def decode[T](content: bytes, kind: type[T], *, source: object = "The data") -> T:
    """The inverse of `encode`, checked against `kind`. Only for caches and envelopes: it has no format."""
    with _damage_explained(source):
        return msgspec.msgpack.decode(content, type=kind, dec_hook=_from_plain)


def recast[T](value: object, kind: type[T], *, source: object = "The data") -> T:
    """A live object as its stored type, or the other way, where their fields have the same names.

    A stored type has no defaults, so renaming a live field fails at the first save and not in old data.
    """
    return decode(encode(value), kind, source=source)


@contextmanager
def _damage_explained(source: object) -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, ValueError, TypeError, LookupError, RecursionError) as error:
        raise PitchlineError(
            say("{source} is damaged ({reason}). Get a fresh copy of it.", source=source, reason=error)
        ) from error


def _to_plain(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.dtype.str, value.shape, value.tobytes()
    if isinstance(value, np.generic):
        return value.item()
    raise NotImplementedError(type(value))


def _from_plain(kind: type, value: Any) -> object:
    if (get_origin(kind) or kind) is not np.ndarray:
        raise NotImplementedError(kind)
    dtype, shape, content = value
    if not isinstance(dtype, str) or len(dtype) != 3 or dtype[1] not in "biuf":
        raise ValueError("not an array of numbers")
    return np.frombuffer(content, dtype).reshape(shape).copy()
