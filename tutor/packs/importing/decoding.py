"""The text of a file, in whichever encoding a teacher's spreadsheet saved it."""

import re
import unicodedata
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.messages import say

ENCODINGS = {
    "UTF-8": "utf-8",
    "UTF-16": "utf-16",
    "GBK": "gb18030",
    "Big5": "cp950",
    "Western": "cp1252",
    "Central European": "cp1250",
}
_CANDIDATES = (*ENCODINGS.values(), "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")
# Pinyin's tone marks and English's curly quotes, in GBK. chardet's models know neither, and answer Big5.
_LATIN_IN_GBK = re.compile(rb"(?<![\x80-\xff])[A-Za-z]((\xa8[\xa1-\xba]|\xa1\xaf)[a-z]|[.?!]?\xa1\xb1)")


def decode_text(content: bytes, source: Path, encoding: str | None = None) -> str:
    """`encoding` is a key of `ENCODINGS`, for the rare file that is too short to tell."""
    codec = ENCODINGS[encoding] if encoding else _likeliest_codec(content)
    try:
        return unicodedata.normalize("NFC", content.decode(codec)).lstrip("\ufeff")
    except UnicodeError as error:
        raise PitchlineError(
            say(
                "{path} is not a text file that Pitchline can read. Save it as CSV UTF-8 or XLSX.",
                path=source,
            )
        ) from error


def _likeliest_codec(content: bytes) -> str:
    import chardet

    if _LATIN_IN_GBK.search(content):
        return ENCODINGS["GBK"]
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=_CANDIDATES,
        compat_names=False,
        no_match_encoding=None,
    )
    return found["encoding"] or "utf-8"
