"""The synthetic readings that come with Pitchline: an archive for each speaker, made by the lab."""

import zipfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tutor.audio.files import decode_audio
from tutor.audio.samples import Samples
from tutor.files.paths import LESSONS
from tutor.mandarin.speaking.melody import is_question
from tutor.mandarin.speaking.speakers import Speaker
from tutor.mandarin.text.syllable import Syllable, phrases_of

SUFFIX = ".opus"


def key_of(syllables: Sequence[Syllable]) -> str:
    """The same for all texts that sound the same, however they are written."""
    return "_".join(
        "".join(f"{each.base}{each.tones[0]}" for each in phrase) + "-asked" * is_question(phrase)
        for phrase in phrases_of(syllables)
    )


def archive_of(speaker: Speaker) -> Path:
    return LESSONS / "mandarin" / "readings" / f"{speaker.name}.zip"


@cache
def _opened(speaker: Speaker) -> zipfile.ZipFile:
    return zipfile.ZipFile(archive_of(speaker))


@cache
def bundled_keys(speaker: Speaker) -> frozenset[str]:
    return frozenset(name.removesuffix(SUFFIX) for name in _opened(speaker).namelist())


def bundled_reading(syllables: Sequence[Syllable], speaker: Speaker) -> Samples | None:
    key = key_of(syllables)
    return decode_audio(_opened(speaker).read(key + SUFFIX), key) if key in bundled_keys(speaker) else None
