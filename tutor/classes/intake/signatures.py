"""Whom one piece of text names: a file's name, a folder's, or the name inside a hand-in.

A student is certain only if the name is wholly accounted for. Whoever has more of a name is somebody else.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.classes.intake.file_names import (
    FAMILY_NAMES,
    Index,
    Words,
    exact_key,
    is_hanzi,
    loose_key,
    same_name,
    spellings,
    words_of,
)
from tutor.classes.model import Student
from tutor.messages import Message, say

_SHORTEST_NUMBER = 4  # a shorter student number could be an item's
_SHORTEST_RARE_NUMBER = 6  # a shorter one could be a course's or a room's
_DATE = re.compile(r"(19|20)\d\d((0[1-9]|1[0-2])([0-2]\d|3[01]))?|[0-3]\d[0-3]\d20\d\d")
_NUMBER_LABELS = {"id", "no", "nr", "student", "学号", "學號"}


@dataclass(frozen=True)
class Signature:
    students: tuple[Student, ...] = ()  # several when it is ambiguous; none for a stranger
    name: str = ""  # as it is written
    number: str = ""
    by: Literal["name", "part", "number"] = "name"
    doubt: Message | None = None
    quirk: str = ""  # what is in doubt, if many files that are named this way would settle it

    @property
    def looks_like_a_name(self) -> bool:
        words = self.name.split()
        return bool(words) and all(len(w) in (2, 3, 4) if is_hanzi(w) else w[0].isupper() for w in words)


class SignatureReader:
    def __init__(self, roster: Sequence[Student]) -> None:
        numbers = {each: each.number or each.name * each.name.isdecimal() for each in roster}
        self._number = {each: number for each, number in numbers.items() if len(number) >= _SHORTEST_NUMBER}
        self._numbers = Index((number, each) for each, number in self._number.items())
        self._spellings = {
            each: spellings(each.name) for each in roster if self._number.get(each) != each.name
        }
        self.names = Index(
            ((name, each) for each, own in self._spellings.items() for name in own), loose=True
        )
        self._in_hanzi = [each for each in roster if is_hanzi(each.name)]
        parts = ((word, each) for each in roster for word in words_of(each.name))
        self._parts = Index((part for part in parts if len(part[0]) > 1 and part[0].isalpha()), loose=True)

    def read(self, words: Words, filler: Collection[str] = ()) -> Signature:
        """`words` has a gap wherever something else was recognised."""
        named, rest = self.names.find(words)
        span = _taken(words, rest)
        numbered, others = self._numbers.find(rest)
        digits = _taken(rest, others)
        if numbered and len(digits) > len(words_of(self._number[numbered[0]])):
            numbered, others = [], rest  # "10.01" is not 1001
        ignored = {*filler, *_NUMBER_LABELS}
        own = ["" if word.isdecimal() or word.casefold() in ignored else word for word in others]
        if named and set(named) & set(numbered):
            by_name = Signature(tuple(named), " ".join(words[place] for place in span))
        else:
            by_name = self._by_name(named, words, span, own) if named else self._by_part(own)
        if not numbered:
            return self._with_unknown_number(by_name, others)
        before = words[digits[0] - 1].casefold() if digits[0] else ""
        alone = not any(word.casefold() in filler for word in others if word.casefold() not in _NUMBER_LABELS)
        return self._with_number(by_name, numbered, alone, before in filler and before not in _NUMBER_LABELS)

    def _by_name(self, named: list[Student], words: Words, span: list[int], own: Words) -> Signature:
        start, stop = span[0], span[-1] + 1
        # Characters with no space among them are a whole name, whatever stands beside them.
        if len(span) > 1 or not is_hanzi(words[start]):
            script = is_hanzi(words[start])
            while start and own[start - 1] and is_hanzi(own[start - 1]) == script:
                start -= 1
            while stop < len(own) and own[stop] and is_hanzi(own[stop]) == script:
                stop += 1
        name = " ".join(words[start:stop])
        fitting = [each for each in named if any(_may_be(name, way) for way in self._spellings[each])]
        exact = [each for each in fitting if same_name(each.name, name)]
        if len(fitting) == 1 and not exact and not _given_name(fitting[0].name):
            fitting = []  # Wang Li need not be Li Wang
        if not fitting:
            return stranger(name, named[0])
        if exact and not any(is_hanzi(each.name) for each in fitting if each not in exact):
            fitting = exact
        beside = Signature(name=" ".join(filter(None, own[:start] + own[stop:])))
        several = beside.looks_like_a_name or set(self.names.find(own)[0]) - set(fitting)
        doubt = say("It may name somebody else too. Check the student.") if several else None
        return Signature(tuple(fitting), name, doubt=doubt)

    def _by_part(self, own: Words) -> Signature:
        """A given or a family name alone, or a stranger's name."""
        name = " ".join(filter(None, own))
        sharing, rest = self._parts.find(own)
        fitting = [each for each in sharing if any(_may_be(name, word) for word in words_of(each.name))]
        if any(rest) or not fitting:
            inside = (each for each in self._in_hanzi if each.name in name)
            like = next(iter(sharing or inside), None)
            return stranger(name, like) if like else Signature(name=name)
        doubt = None
        if len(fitting) == 1 and loose_key([name]) != _given_name(fitting[0].name):
            doubt = say("“{name}” is only part of this student’s name. Check the student.", name=name)
        return Signature(tuple(fitting), name, by="part", doubt=doubt)

    def _with_unknown_number(self, by_name: Signature, words: Words) -> Signature:
        long = [word for word in words if word.isdecimal() and len(word) >= _SHORTEST_NUMBER]
        numbers = [word for word in long if not _DATE.fullmatch(word) and not word.startswith("00")]
        if len(numbers) != 1:  # a school's platform adds several of its own
            return by_name
        theirs = [re.sub(r"\D", "", self._number.get(each, "")) for each in by_name.students]
        if theirs and all(len(number) == len(numbers[0]) and number != numbers[0] for number in theirs):
            doubt = say("{student} has another number.", student=by_name.students[0].label)
            return Signature(name=by_name.name, number=numbers[0], doubt=doubt)
        return replace(by_name, number=numbers[0])

    def _with_number(
        self, by_name: Signature, numbered: list[Student], alone: bool, labelled: bool
    ) -> Signature:
        """`alone` is with no word such as "homework" anywhere, and `labelled` is with one just before."""
        number = self._number[numbered[0]]
        if agreed := tuple(each for each in by_name.students if each in numbered):
            return Signature(agreed, by_name.name, number)
        dated = bool(_DATE.fullmatch(number))
        if by_name.name and dated:
            return by_name
        if by_name.name:
            doubt = say("The number is that of {student}, but the name is not.", student=numbered[0].label)
            both = (*by_name.students, *numbered) if by_name.students else ()
            return Signature(both, by_name.name, doubt=doubt)
        found = Signature(tuple(numbered), number=number, by="number")
        if dated:
            doubt = say("{number} may be a date rather than a student’s number.", number=number)
            return replace(found, doubt=doubt, quirk=number) if alone else Signature(doubt=doubt)
        if labelled and len(number) < _SHORTEST_RARE_NUMBER:
            return replace(found, doubt=say("{number} may not be a student’s number here.", number=number))
        return found


def _taken(words: Words, rest: Words) -> list[int]:
    return [place for place, word in enumerate(words) if word != rest[place]]


def stranger(name: str, like: Student) -> Signature:
    return Signature(
        name=name, doubt=say("“{name}” is like {student}, but not the same.", name=name, student=like.label)
    )


def _may_be(written: str, spelling: str) -> bool:
    """People leave accents out, but other accents make another name."""
    letters = iter(unicodedata.normalize("NFD", exact_key(words_of(spelling))))
    return same_name(written, spelling, loose_key) and all(
        letter in letters for letter in unicodedata.normalize("NFD", exact_key(words_of(written)))
    )


def _given_name(name: str) -> str:
    """Empty if every word could be the family name, or if a number tells the name from others."""
    if any(map(str.isdecimal, name)):
        return ""
    words = (loose_key([word]) for word in words_of(name.split(",")[-1]))
    return next((word for word in words if word not in FAMILY_NAMES), "")
