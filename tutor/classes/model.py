"""A class, what its students handed in, and what the teacher made of it."""

import uuid
from dataclasses import dataclass, field, replace
from typing import Literal

from tutor.mandarin.result import SoundCheck
from tutor.mandarin.text.syllable import Syllable
from tutor.packs.editions import are_editions
from tutor.packs.model import Pack
from tutor.speech.result import Lang, Result
from tutor.speech.verdicts import Strictness

Judgement = Literal["right", "wrong"]


def new_id() -> str:
    return uuid.uuid4().hex[:12]


@dataclass(frozen=True)
class Student:
    name: str
    number: str = ""  # the school's, if the roster gave one
    id: str = field(default_factory=new_id)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.number})" if self.number else self.name


@dataclass(frozen=True)
class Task:
    """An item as it was set. The class keeps it, so that its table outlives edits to the pack."""

    key: str
    text: str
    lesson: str = ""


@dataclass(frozen=True)
class Homework:
    key: str  # its pack's; with a number after a dash if another homework has that already
    title: str
    lang: Lang
    strictness: Strictness
    tasks: tuple[Task, ...]
    whole_lessons: bool = True  # whether an item that nobody handed in counts as set

    @property
    def pack_key(self) -> str:
        return self.key.partition("-")[0]

    def is_set_from(self, pack: Pack) -> bool:
        """From any edition of it, earlier or later. Two packs may have one key."""
        texts = [task.text for task in self.tasks]
        related = are_editions(texts, pack.texts) or are_editions(pack.texts, texts)
        return related and (self.pack_key, self.lang) == (pack.key, pack.lang)

    @property
    def tonal(self) -> bool:
        """Whether it is marked tone by tone, and not with scores."""
        return self.lang == "zh"


@dataclass(frozen=True)
class Classroom:
    name: str
    id: str = field(default_factory=new_id)
    students: tuple[Student, ...] = ()
    homework: tuple[Homework, ...] = ()  # the latest last


@dataclass(frozen=True, eq=False)
class Attempt:
    """One recording of one item by one student."""

    source: str  # the file that it came from
    recording: str  # named by its content
    details: str  # names its prompt and its full result
    misplaceable: bool  # cut from a list in which it may be a neighbouring item
    graded: bool  # known even when the result can't be read
    syllables: tuple[Syllable, ...]
    result: Result  # without what only drawing needs
    sound_check: SoundCheck  # that it was graded with: "off" for English, and before format 3


@dataclass(frozen=True)
class Mark:
    """The teacher's word on one attempt."""

    recording: str
    verdicts: dict[int, Judgement] = field(default_factory=dict)  # on tones, by the syllable's place
    sounds: dict[int, Judgement] = field(default_factory=dict)  # likewise, on initials and finals
    score: float | None = None
    comment: str | None = None  # until there is one, even an empty one, that on an earlier attempt stays


@dataclass(frozen=True)
class Marks:
    """The teacher's word on one student's homework."""

    comment: str = ""
    items: dict[str, tuple[Mark, ...]] = field(default_factory=dict)  # also those whose recording is gone

    def on(self, key: str, recording: str) -> Mark:
        return next(
            (each for each in self.items.get(key, ()) if each.recording == recording), Mark(recording)
        )

    def has(self, key: str, recording: str) -> bool:
        return self.on(key, recording) != Mark(recording)

    def with_mark(self, key: str, mark: Mark) -> Marks:
        others = tuple(each for each in self.items.get(key, ()) if each.recording != mark.recording)
        own = others if mark == Mark(mark.recording) else (*others, mark)
        return replace(self, items=self.items | {key: own})
