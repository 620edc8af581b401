import msgspec
import numpy as np
import pytest

from tutor.errors import PitchlineError
from tutor.files.records import Format, NewerFormatError, encode


class Note(msgspec.Struct):
    words: str
    pages: int


NOTES = Format(Note, (lambda old: {"words": old["text"]}, lambda old: old | {"pages": 1}))


@pytest.mark.parametrize(
    "content",
    [
        encode({"text": "hello"}),
        encode({"format": 2, "record": {"words": "hello"}}),
        NOTES.pack(Note("hello", np.int64(1))),
    ],
)
def test_every_earlier_format_is_migrated(content):
    assert NOTES.unpack(content) == Note("hello", 1)


def test_json_is_migrated_too():
    assert NOTES.from_json(b'{"format": 1, "text": "hello"}', "note") == Note("hello", 1)
    assert NOTES.from_json(NOTES.to_json(Note("hello", 2)), "note") == Note("hello", 2)


def test_a_newer_format_is_not_called_damaged():
    with pytest.raises(NewerFormatError, match="newer Pitchline"):
        NOTES.unpack(encode({"format": 4, "record": None}))


@pytest.mark.parametrize("plain", [7, [], {"other": 1}, {"format": "3", "record": {}}, {"format": 3}])
def test_anything_else_is_damaged(plain):
    with pytest.raises(PitchlineError, match="note is damaged"):
        NOTES.unpack(encode(plain), "note")
