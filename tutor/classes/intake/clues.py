"""What one file's name and folders say of its student and its item."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from tutor.classes.intake.file_names import (
    HANZI,
    Index,
    Words,
    full_names,
    item_names,
    part_names,
    student_numbers,
    words_of,
)
from tutor.classes.model import Student
from tutor.packs.model import Item, Lesson, Pack

_COPY_NUMBER = re.compile(r"\s*[(（]\d+[)）]$")
_NUMBERING = {"item", "no", "nr", "word", "q", "sentence", "第", "题", "題"}
# What phones and students put in a file's name that is nobody's name.
_FILLER = {
    "new", "recording", "record", "rec", "voice", "memo", "audio", "aud", "ptt", "wa", "homework", "hw",
    "week", "lesson", "unit", "list", "words", "take", "新录音", "录音", "錄音", "新錄音", "作业", "作業",
    *_NUMBERING,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Clues:
    students: list[Student]  # several when the name is ambiguous
    items: list[Item]
    lesson: Lesson | None
    words: Words  # those of the file's name that said none of the above
    own_folder: str  # a folder below the dropped one that names no lesson
    name_runs_on: bool  # a student's name was found inside a longer run of characters

    @property
    def unexplained(self) -> Words:
        return [word for word in self.words if not word.isdecimal() and word.casefold() not in _FILLER]


def number_in(words: Words) -> int | None:
    """The number that a name such as "03" or "item 3" consists of."""
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 5]
    plain = all(word.isdecimal() or word.casefold() in _NUMBERING for word in words)
    return numbers[0] if plain and len(numbers) == 1 else None


class ClueReader:
    def __init__(self, roster: Sequence[Student], pack: Pack) -> None:
        self._pack = pack
        self.items = tuple({item.key: item for item in pack.items}.values())
        self.part_names = part_names(roster)
        self._numbers, self._names = student_numbers(roster), full_names(roster)
        self._lessons = Index((lesson.title, lesson) for lesson in pack.lessons if lesson.items)
        hanzi_names = (each.name for each in roster if re.fullmatch(f"[{HANZI}]{{2,}}", each.name))
        self._hanzi_name = re.compile("|".join(sorted(hanzi_names, key=len, reverse=True)) or "(?!)")

    @cached_property
    def _item_names(self) -> tuple[Index[Item], Index[Item]]:
        return item_names(self.items, self._pack.lang)

    def student_in(self, words: Words) -> tuple[list[Student], Words]:
        """By number or full name, and the other words."""
        numbered, words = self._numbers.find(words)
        named, words = self._names.find(words)
        return ([each for each in numbered if each in named] or numbered + named), words

    def read(self, name: PurePosixPath) -> Clues:
        stem = _COPY_NUMBER.sub("", name.stem)
        folders = [words_of(part) for part in reversed(name.parts[:-1])]
        students, words = self.student_in(words_of(stem))
        if glued := bool(not students and self._hanzi_name.search(stem)):
            students, words = self.student_in(words_of(self._hanzi_name.sub(r" \g<0> ", stem)))
        lessons, words = self._lessons.find(words) if len(self._pack.lessons) > 1 else ([], words)
        for folder in folders:
            students = students or self.student_in(folder)[0]
            lessons = lessons or self._lessons.find(folder)[0]
        items, words = self._item_in(stem, words, lessons)
        if not students and not items:
            items, words = self._item_after_name(words)
            glued = bool(items)
        # Only now, since a family name such as Ma may well be an item's pinyin.
        if not students:
            students, words = self.part_names.find(words)
            for folder in folders:
                students = students or self.part_names.find(folder)[0]
        if len(students) == 1 and students[0].number in words and sum(map(str.isdecimal, words)) > 1:
            words.remove(students[0].number)
        own_folders = [part for part in name.parts[1:-1] if not self._lessons.find(words_of(part))[0]]
        runs_on = glued and any(re.match(f"[{HANZI}]", word) and word not in _FILLER for word in words)
        lesson = lessons[0] if len(lessons) == 1 else None
        return Clues(students, items, lesson, words, own_folders[-1] if own_folders else "", runs_on)

    def _item_after_name(self, words: Words) -> tuple[list[Item], Words]:
        """A Chinese name that is on no roster, and then an item, with nothing between them."""
        for word in words:
            for length in (2, 3) if re.fullmatch(f"[{HANZI}]{{3,}}", word) else ():
                if items := self._item_names[0].find([word[length:]])[0]:
                    return items, [word[:length] if each == word else each for each in words]
        return [], words

    def _item_in(self, stem: str, words: Words, lessons: list[Lesson]) -> tuple[list[Item], Words]:
        certain, likely = self._item_names
        items, rest = certain.find(words)
        if not items:
            items, rest = likely.find(words)
            # "ma3" is not the pack's only "ma" when that has another tone.
            if any(re.search(f"{re.escape(word)}[1-5]", stem) for word in words if word not in rest):
                items, rest = [], words
        in_lesson = [item for item in items if any(item in lesson.items for lesson in lessons)]
        return in_lesson or items, rest
