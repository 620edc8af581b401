"""JSON that carries a format version: classes, marks and hand-ins."""

from typing import TypeVar

import msgspec

from tutor.errors import PitchlineError
from tutor.messages import say

T = TypeVar("T")
FORMAT = 1


class _Stamp(msgspec.Struct):
    format: int


def to_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(value)}))


def from_json(content: bytes, kind: type[T], source: object) -> T:
    try:
        version = msgspec.json.decode(content, type=_Stamp).format
        if version <= FORMAT:
            return msgspec.json.decode(content, type=kind)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise PitchlineError(
            say("{source} is damaged ({reason}). Get a fresh copy of it.", source=source, reason=error)
        ) from error
    raise PitchlineError(
        say(
            "{source} was made by a newer Pitchline (format {version}). Update Pitchline to open it.",
            source=source,
            version=str(version),
        )
    )
