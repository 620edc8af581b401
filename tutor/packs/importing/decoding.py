"""The text of a file, in whichever encoding a teacher's spreadsheet saved it."""

import unicodedata
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.messages import say

ENCODINGS = {"UTF-8": "utf_8", "UTF-16": "utf_16", "GBK": "gb18030", "Big5": "cp950", "Western": "cp1252"}
_SAMPLE = 5000
_LESSON_SIGNS = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜüˊˇˋ˙，。、？！：；（）“”‘’「」《》…–—\u00a0\u3000"


def decode_text(content: bytes, source: Path, encoding: str | None = None) -> str:
    """`encoding` is a key of `ENCODINGS`, for the rare file that is too short to tell."""
    from charset_normalizer import from_bytes

    candidates = [ENCODINGS[encoding]] if encoding else [*ENCODINGS.values(), "utf_16_le", "utf_16_be"]
    readings = from_bytes(content, cp_isolation=candidates, threshold=10, preemptive_behaviour=False)
    texts = {reading.encoding: str(reading) for reading in readings if "\0" not in str(reading)}
    # A short list is valid in GBK and Big5 alike, but holds words of a lesson in only one of them.
    certain = texts.get("utf_8", texts.get("utf_16"))
    best = min(texts.values(), key=_oddities, default=None) if certain is None else certain
    if best is None or (
        certain is None and not encoding and 3 * _oddities(best) > min(len(best), _SAMPLE) + 6
    ):
        raise PitchlineError(
            say(
                "{path} is not a text file that Pitchline can read. Save it as CSV UTF-8 or XLSX.",
                path=source,
            )
        )
    rivals = {texts.get(name) for name in ("gb18030", "cp950")}
    if best in rivals and any(rival and _oddities(rival) == 0 for rival in rivals - {best}):
        raise PitchlineError(
            say("{path} is too short to tell GBK from Big5. Save it as CSV UTF-8 or XLSX.", path=source)
        )
    return unicodedata.normalize("NFC", best).lstrip("\ufeff")


def _oddities(text: str) -> int:
    return sum(not _in_lessons(character) for character in text[:_SAMPLE] if not character.isascii())


def _in_lessons(character: str) -> bool:
    """Pinyin, zhuyin, punctuation, and the everyday characters of the mainland's and Taiwan's standards."""
    return (
        character in _LESSON_SIGNS
        or "ㄅ" <= character <= "ㄩ"
        or b"\xb0\xa1" <= character.encode("gb2312", "ignore") <= b"\xd7\xf9"
        or b"\xa4\x40" <= character.encode("big5", "ignore") <= b"\xc6\x7e"
    )
