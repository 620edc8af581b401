"""A lesson pack in memory. The fields are the keys of `pack.toml`; edit with `dataclasses.replace`."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from tutor.mandarin.result import SoundCheck
from tutor.speech.result import Lang
from tutor.speech.track import Span
from tutor.speech.verdicts import Strictness

Side = Literal["above", "beside", "below"]

FORMAT = 2  # the highest that can be read
MANIFEST = "pack.toml"
PACK_SUFFIX = ".pitchpack"
EDITION_NUMBER = re.compile(r"\.(\d{20})$")  # ends the name of an installed edition's folder


def digest(*parts: str) -> str:
    """A short name for some text that is safe as a file name and ignores how it is spaced and composed."""
    tidy = "\n".join(" ".join(unicodedata.normalize("NFC", part).split()) for part in parts)
    return hashlib.sha256(tidy.encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Comment:
    """A `#` remark in `pack.toml`. It is the author's own: no export has it, and no comparison sees it."""

    text: str
    key: str  # the one it stands by; empty for the table's heading
    side: Side
    recording: str = ""  # the file, if it is in the table of one of an item's recordings


@dataclass(frozen=True)
class Recording:
    """A model reading of a whole item. In English it also serves as a template for each sentence."""

    file: str  # relative to the pack's folder, with forward slashes
    voice: str = ""  # the speaker, as credited on screen
    synthetic: bool = False
    accent: str = ""  # such as "American" or "British"
    boundaries: tuple[Span, ...] = ()  # corrected by hand: one for each syllable (zh) or word (en)


@dataclass(frozen=True)
class Item:
    """One thing to say: a syllable, word, sentence or passage."""

    text: str
    reading: str = ""  # zh: pinyin or zhuyin, where the dictionary's is not the one wanted
    tones: tuple[tuple[int, ...], ...] = ()  # zh: the spoken tones to accept, for each syllable
    meaning: str = ""
    note: str = ""
    weights: tuple[float, ...] = ()  # en: the PRI weight of each sentence
    recordings: tuple[Recording, ...] = ()
    comments: tuple[Comment, ...] = field(default=(), compare=False)

    @cached_property
    def key(self) -> str:
        """What progress is filed under: the same in every edition while the text and reading are."""
        return digest(self.text, self.reading)


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    explanation: str = ""
    title_zh: str = ""  # for the Simplified Chinese interface
    explanation_zh: str = ""
    items: tuple[Item, ...] = ()
    comments: tuple[Comment, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Pack:
    title: str
    lang: Lang
    id: str = ""  # shared by all editions of the pack
    title_zh: str = ""
    author: str = ""
    licence: str = ""
    strictness: Strictness = "standard"
    sounds: SoundCheck = "standard"  # zh: how initials and finals are judged
    lessons: tuple[Lesson, ...] = ()
    folder: Path | None = None  # where it was read from or written to; not a key of pack.toml
    comments: tuple[Comment, ...] = field(default=(), compare=False)

    @cached_property
    def key(self) -> str:
        """The same for all editions on every computer, and safe as a file name. Two packs may share it."""
        return digest(self.id) if self.id else digest(self.title, self.author, self.lang)

    @cached_property
    def slot(self) -> str:
        """What tells it from all other packs on this computer, and stays when a new edition replaces it."""
        return f"{self.folder.parent.name}/{EDITION_NUMBER.sub('', self.folder.name)}" if self.folder else ""

    @property
    def format(self) -> int:
        """The lowest that holds it, so that as many versions of Pitchline as possible can open it."""
        return 1 if self.sounds == "standard" else 2

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(item.text for item in self.items)

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(item for _, item in self.entries())

    def entries(self) -> Iterator[tuple[Lesson, Item]]:
        return ((lesson, item) for lesson in self.lessons for item in lesson.items)

    def path(self, file: str) -> Path:
        """Where one of the pack's files is, such as `recording.file`."""
        if self.folder is None:
            raise ValueError("This pack has not been written to a folder.")
        return self.folder / file
