"""The recorded Mandarin voices on this computer: audio-cmn's, and the user's folders."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.errors import PitchlineError
from tutor.files.paths import data_home
from tutor.mandarin.text.notation import NO_TONE, ZHUYIN, read_pinyin, read_zhuyin, tidied
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.script import to_simplified
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.speech.hanzi import HANZI

MOST_FILES = 50_000  # looked at in one folder of the user's, subfolders included
_DEEPEST = 3


@dataclass(frozen=True, eq=False)
class Voice:
    key: str
    credit: Message
    files: Mapping[str, Path]  # by simplified characters, or by numbered pinyin without spaces

    def recording_of(self, syllables: Sequence[Syllable]) -> Path | None:
        """A recording of exactly these syllables, if the voice has one."""
        names = ["".join(s.pinyin for s in syllables), "".join(f"{s.base}{s.tones[0]}" for s in syllables)]
        if (characters := characters_of(syllables)) in self.files and _usual_reading(characters, syllables):
            names.append(characters)
        if len(syllables) == 1:
            names = names[1:]
        return next((self.files[name] for name in names if name in self.files), None)


def _usual_reading(characters: str, syllables: Sequence[Syllable]) -> bool:
    """A file named by a polyphone may hold another reading than the one wanted: 行 as xíng, not háng."""
    usual = [syllable.base for syllable in read_text(characters)]
    return usual == [each.base for each in syllables] and not any(each.alternatives for each in syllables)


def characters_of(syllables: Sequence[Syllable]) -> str:
    """The simplified characters, or nothing if any syllable was written without one."""
    characters = [syllable.hanzi or "" for syllable in syllables]
    return to_simplified("".join(characters)) if all(characters) else ""


def audio_cmn_folder() -> Path:
    return data_home() / "voices" / "audio-cmn"


def installed_voices(folders: Sequence[str] = ()) -> list[Voice]:
    """The voices that have any recordings, best first."""
    downloads = audio_cmn_folder()
    voices = [
        Voice("yue-tan", say("Yue Tan (Shtooka project, CC BY-SA)"), files_in(downloads / "hsk")),
        Voice("chen-wang", say("Chen Wang (audio-cmn, CC BY-SA)"), files_in(downloads / "syllabs")),
        *map(folder_voice, folders),
    ]
    return [voice for voice in voices if voice.files]


def folder_voice(folder: str) -> Voice:
    return Voice(folder, say("Recordings in “{folder}”", folder=Path(folder).name), files_in(Path(folder)))


def files_in(folder: Path) -> dict[str, Path]:
    """The recordings under a folder that are named by what they say."""
    files: dict[str, Path] = {}
    for parent, name in islice(_walk(folder), MOST_FILES):
        if (key := _key_of(name)) and key not in files:
            files[key] = Path(parent, name)
    return files


def _walk(folder: Path) -> Iterator[tuple[str, str]]:
    for parent, folders, names in os.walk(folder):
        deep = len(Path(parent).relative_to(folder).parts) >= _DEEPEST
        folders[:] = [] if deep else sorted(name for name in folders if not name.startswith("."))
        yield from ((parent, name) for name in sorted(names))


@lru_cache(maxsize=MOST_FILES)
def _key_of(name: str) -> str | None:
    """What "cmn-ma1.mp3", "nǐ hǎo.wav" or "03 你好.m4a" says."""
    stem, _, suffix = tidied(name).rpartition(".")
    if f".{suffix.lower()}" not in AUDIO_SUFFIXES or name.startswith("."):
        return None
    words = re.split(r"[\s_.,!?。-]+", re.sub(r"^(cmn-|zh-|\d+[\s_.-]*)", "", stem))
    if re.fullmatch(f"[{HANZI}]+", "".join(words)):
        return to_simplified("".join(words))
    try:
        spelled = [
            s for w in words if w for s in (read_zhuyin if re.match(f"[{ZHUYIN}]", w) else read_pinyin)(w)
        ]
    except PitchlineError:
        return None
    if all(syllable[-1] == NO_TONE for syllable in spelled) or (len(spelled) == 1 and spelled[0][-1] == "5"):
        return None
    return re.sub("([1-5])r5", r"r\1", "".join(spelled).replace(NO_TONE, "5"))
