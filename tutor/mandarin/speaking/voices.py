"""The recorded Mandarin voices on this computer: audio-cmn, the user's folders and gcin-voice."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.errors import PitchlineError
from tutor.files.paths import ASSETS, data_home
from tutor.mandarin.text.notation import NO_TONE, ZHUYIN, read_pinyin, read_zhuyin, tidied
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.script import to_simplified
from tutor.mandarin.text.spelling import BASES, to_zhuyin
from tutor.mandarin.text.syllable import Syllable
from tutor.messages import Message, say
from tutor.speech.hanzi import HANZI

# The standalone application carries its own copy among the assets.
GCIN_FOLDERS = (
    ASSETS / "gcin-voice" / "ogg",
    Path("/usr/share/gcin-voice/ogg"),
    Path("/usr/local/share/gcin-voice/ogg"),
)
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


def installed_voices(folders: Sequence[str] = (), preferred: str = "") -> list[Voice]:
    """The voices that have any recordings, best first. The one whose key is `preferred` leads."""
    downloads = audio_cmn_folder()
    voices = [
        Voice("yue-tan", say("Yue Tan (Shtooka project, CC BY-SA)"), files_in(downloads / "hsk")),
        Voice("chen-wang", say("Chen Wang (audio-cmn, CC BY-SA)"), files_in(downloads / "syllabs")),
        *map(folder_voice, folders),
        *_gcin_voices(GCIN_FOLDERS),
    ]
    return sorted((voice for voice in voices if voice.files), key=lambda voice: voice.key != preferred)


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


@cache
def _gcin_voices(folders: tuple[Path, ...]) -> tuple[Voice, ...]:
    root = next((folder for folder in folders if folder.is_dir()), None)
    if root is None:
        return ()
    # A folder for each syllable, in zhuyin with no number for the first tone, and a file for each speaker.
    syllables = {
        f"{base}{tone}": root / f"{to_zhuyin(base)}{tone if tone > 1 else ''}"
        for base in BASES
        for tone in (1, 2, 3, 4)
    }
    return tuple(
        Voice(key, credit, {name: path / file for name, path in syllables.items() if (path / file).is_file()})
        for key, file, credit in (
            ("chu-lo", "5.ogg", say("Chu Lo (gcin-voice, CC BY)")),
            ("edward-liu", "3.ogg", say("Edward Der-Hua Liu (gcin-voice, GPL)")),
        )
    )
