"""Matching files to students and items. What is not certain is marked as a guess for the teacher to check."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tutor.messages import Message, say
from tutor.packs.model import Item, Lesson, Pack, digest
from tutor.practice.classroom.file_names import (
    HANZI,
    Index,
    Words,
    full_names,
    item_names,
    name_key,
    part_names,
    student_numbers,
    words_of,
)
from tutor.practice.classroom.hand_in import HandIn
from tutor.practice.classroom.intake import Arrival
from tutor.practice.classroom.model import Student

_COPY_NUMBER = re.compile(r"\s*[(（]\d+[)）]$")
_NUMBERING = {"item", "no", "nr", "word", "q", "sentence", "第", "题", "題"}
# What phones and students put in a file's name that is nobody's name.
_FILLER = {
    "new", "recording", "record", "rec", "voice", "memo", "audio", "aud", "ptt", "wa", "homework", "hw",
    "week", "lesson", "unit", "list", "words", "take", "新录音", "录音", "錄音", "新錄音", "作业", "作業",
    *_NUMBERING,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Match:
    arrival: Arrival
    student: Student | None = None  # one who is not on the roster joins it
    items: tuple[Item, ...] = ()  # several for a hand-in, or for one recording of a whole list
    files: tuple[Path, ...] = ()  # a hand-in's recording of each item
    note: Message | None = None
    guess: bool = False

    @property
    def usable(self) -> bool:
        return self.student is not None and bool(self.items)


def likeliest_pack(arrivals: Sequence[Arrival], packs: Sequence[Pack]) -> Pack | None:
    """The pack that most of the hand-ins were made for."""
    named = Counter(arrival.hand_in.pack for arrival in arrivals if arrival.hand_in)
    return max((pack for pack in packs if pack.key in named), key=lambda pack: named[pack.key], default=None)


def match_files(arrivals: Sequence[Arrival], roster: Sequence[Student], pack: Pack) -> list[Match]:
    matcher = _Matcher(roster, pack)
    return matcher.settled([matcher.match(arrival) for arrival in arrivals])


def superseded(matches: Sequence[Match]) -> set[int]:
    """The places of matches with a take that a later file also has. The later one is graded."""
    owner: dict[tuple[str, str], int] = {}
    beaten = set()
    for place, match in enumerate(matches):
        for item in match.items if match.student else ():
            cell = (match.student.id if match.student else "", item.key)
            if owner.get(cell, place) != place:
                beaten.add(owner[cell])
            owner[cell] = place
    return beaten


class _Matcher:
    def __init__(self, roster: Sequence[Student], pack: Pack) -> None:
        self._roster, self._pack = roster, pack
        self._items = tuple({item.key: item for item in pack.items}.values())
        self._numbers, self._names, self._parts = (
            student_numbers(roster),
            full_names(roster),
            part_names(roster),
        )
        self._lessons = Index((lesson.title, lesson) for lesson in pack.lessons if lesson.items)
        self._newcomers: dict[str, Student] = {}
        self._unnamed: dict[Arrival, tuple[tuple[Item, ...], Words]] = {}
        hanzi_names = sorted(
            (each.name for each in roster if re.fullmatch(f"[{HANZI}]{{2,}}", each.name)), key=len
        )
        self._hanzi_name = re.compile("|".join(reversed(hanzi_names)) or "(?!)")

    @cached_property
    def _item_names(self) -> tuple[Index[Item], Index[Item]]:
        return item_names(self._items, self._pack.lang)

    def match(self, arrival: Arrival) -> Match:
        if arrival.problem:
            return Match(arrival, note=arrival.problem)
        return self._hand_in(arrival, arrival.hand_in) if arrival.hand_in else self._recording(arrival)

    def settled(self, matches: list[Match]) -> list[Match]:
        """Files whose names say no item, judged by what else the same student sent."""
        sent: dict[Student | None, list[Match]] = defaultdict(list)
        for match in matches:
            if not match.arrival.hand_in and not match.arrival.problem:
                sent[match.student].append(match)
        better = {}
        for student, own in sent.items():
            by_scope: dict[int, list[Match]] = defaultdict(list)  # by identity: a scope may be long
            for match in own:
                if match.arrival in self._unnamed:
                    by_scope[id(self._unnamed[match.arrival][0])].append(match)
            for files in by_scope.values():
                only = student is None or sum(map(len, by_scope.values())) == len(own)
                for place, match in enumerate(files):
                    better[match.arrival] = self._by_place(match, place, len(files) if student else 1, only)
        return [better.get(match.arrival, match) for match in matches]

    def _by_place(self, match: Match, place: int, count: int, only: bool) -> Match:
        scope, words = self._unnamed[match.arrival]
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 5]
        number = numbers[0] if len(numbers) == 1 and 1 <= numbers[0] <= len(scope) else None
        plain = all(word.isdecimal() or word.casefold() in _NUMBERING for word in words)
        whole_pack = scope is self._items and len(self._pack.lessons) > 1
        if len(scope) == 1:
            return replace(match, items=scope)
        if count == 1 and only:
            note = say("Taken as one recording of the whole list.")
            return _noted(replace(match, items=scope), note, guess=number is not None and plain)
        if number and plain:
            note = say("Matched by its number. Check that it counts from the start of the pack.")
            found = replace(match, items=(scope[number - 1],))
            return _noted(found, note) if whole_pack else found
        if count == len(scope) and only:
            return _noted(replace(match, items=(scope[place],)), say("Matched by the order of the files."))
        return _noted(match, say("Its name says no item. Choose one."))

    def _hand_in(self, arrival: Arrival, hand_in: HandIn) -> Match:
        by_key = {item.key: item for item in self._items}
        # An item whose reading was corrected since has another key, but is still what was said.
        texts = Counter(digest(item.text) for item in self._items)
        by_text = {digest(item.text): item for item in self._items if texts[digest(item.text)] == 1}
        takes = {
            item: arrival.path / take.file
            for take in hand_in.takes
            if (item := by_key.get(take.item) or by_text.get(digest(take.text)))
        }
        match = self._named_by_learner(
            Match(arrival, None, tuple(takes), tuple(takes.values())), hand_in.student
        )
        if hand_in.pack != self._pack.key:
            return _noted(match, say("It was made for another pack, “{title}”.", title=hand_in.title[:80]))
        if len(takes) < len(hand_in.takes):
            note = say(
                "Takes of items that are no longer in the pack: {count}.",
                count=len(hand_in.takes) - len(takes),
            )
            return _noted(match, note, guess=False)
        return match

    def _named_by_learner(self, match: Match, name: str) -> Match:
        same = [each for each in self._roster if name_key(each.name) == name_key(name)]
        if len(same) == 1:
            return replace(match, student=same[0])
        for find in (self._student_in, self._parts.find):
            students, rest = find(words_of(name))
            if len(students) == 1 and all(map(str.isdecimal, rest)):
                return replace(match, student=students[0])
            same = same or ([] if rest else students)
        students, _ = self._student_in(words_of(str(match.arrival.name.with_suffix(""))))
        if len(students) == 1:
            note = say("The name inside it is “{name}”. Check the student.", name=name)
            return _noted(replace(match, student=students[0]), note)
        if same:
            return _with_students(match, same)
        return self._with_newcomer(match, name or match.arrival.name.stem)

    def _student_in(self, words: Words) -> tuple[list[Student], Words]:
        numbered, words = self._numbers.find(words)
        named, words = self._names.find(words)
        return ([each for each in numbered if each in named] or numbered + named), words

    def _recording(self, arrival: Arrival) -> Match:
        stem = _COPY_NUMBER.sub("", arrival.name.stem)
        folders = [words_of(part) for part in reversed(arrival.name.parts[:-1])]
        students, words = self._student_in(words_of(stem))
        glued = not students and self._hanzi_name.search(stem)
        if glued:
            students, words = self._student_in(words_of(self._hanzi_name.sub(r" \g<0> ", stem)))
        for folder in folders:
            students = students or self._student_in(folder)[0]
        if len(students) == 1 and students[0].number in words and sum(map(str.isdecimal, words)) > 1:
            words.remove(students[0].number)
        lessons, words = self._lessons.find(words) if len(self._pack.lessons) > 1 else ([], words)
        for folder in folders:
            lessons = lessons or self._lessons.find(folder)[0]
        items, words = self._item_in(stem, words, lessons)
        if not students:
            students, words = self._parts.find(words)
            for folder in folders[:-1]:
                students = students or self._parts.find(folder)[0]
        match = Match(arrival, items=tuple(items) if len(items) == 1 else ())
        match = _with_students(match, students) if students else self._with_unknown(match, words)
        if glued and any(re.match(f"[{HANZI}]", word) and word not in _FILLER for word in words):
            match = _noted(match, say("The name runs on into other characters. Check the student."))
        if len(items) > 1:
            return _noted(match, say("Its name fits several items. Choose one."))
        if not items:
            own = words_of(match.student.name) if match.student else []
            scope = lessons[0].items if len(lessons) == 1 and len(self._pack.lessons) > 1 else self._items
            self._unnamed[arrival] = scope, [word for word in words if word not in own]
        return match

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

    def _with_unknown(self, match: Match, words: Words) -> Match:
        """Somebody not on the roster, named by their own folder or by what is left of the file's name."""
        folders = match.arrival.name.parts[:-1]
        own_folders = [part for part in folders[1:] if not self._lessons.find(words_of(part))[0]]
        left = " ".join(word for word in words if not word.isdecimal() and word.casefold() not in _FILLER)
        if own_folders or left:
            return self._with_newcomer(match, own_folders[-1] if own_folders else left)
        return _noted(match, say("Its name says no student. Choose one."))

    def _with_newcomer(self, match: Match, name: str) -> Match:
        name = " ".join(name.split())
        match = replace(match, student=self._newcomers.setdefault(name_key(name), Student(name)))
        return _noted(match, say("Not on the roster; will be added to it.")) if self._roster else match


def _with_students(match: Match, students: list[Student]) -> Match:
    if len(students) == 1:
        return replace(match, student=students[0])
    return _noted(match, say("The name fits several students. Choose one."))


def _noted(match: Match, note: Message, *, guess: bool = True) -> Match:
    both = say("{first} {second}", first=match.note, second=note) if match.note else note
    return replace(match, note=both, guess=match.guess or guess)
