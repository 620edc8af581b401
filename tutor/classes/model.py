"""A class, what its students handed in, and what the teacher made of it."""

import uuid
from dataclasses import dataclass, field
from typing import Literal

from tutor.mandarin.text.syllable import Syllable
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
    key: str  # the pack's
    title: str
    lang: Lang
    strictness: Strictness
    tasks: tuple[Task, ...]
    whole_lessons: bool = True  # whether an item that nobody handed in counts as set


@dataclass(frozen=True)
class Classroom:
    name: str
    id: str = field(default_factory=new_id)
    students: tuple[Student, ...] = ()
    homework: tuple[Homework, ...] = ()  # the latest last


@dataclass(frozen=True, eq=False)
class Submission:
    """One student's take of one item."""

    source: str  # the file that it came from
    recording: str  # named by its content
    syllables: tuple[Syllable, ...]
    result: Result  # less its pitch track and commands, which are stored apart
    misplaceable: bool = False  # cut from a list in which it may be a neighbouring item


@dataclass(frozen=True)
class Mark:
    """The teacher's word on one take. The verdicts and the score hold only for the recording named."""

    recording: str = ""
    verdicts: dict[int, Judgement] = field(default_factory=dict)  # by the syllable's place
    score: float | None = None
    comment: str = ""


@dataclass(frozen=True)
class Marks:
    """The teacher's word on one student's homework."""

    comment: str = ""
    items: dict[str, Mark] = field(default_factory=dict)
