"""What one file's name and folders say of its student and its item."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import PurePosixPath

from tutor.classes.intake.file_names import (
    FAMILY_NAMES,
    MOODLE_ENDING,
    Index,
    Words,
    is_hanzi,
    item_names,
    words_of,
)
from tutor.classes.intake.signatures import Signature, SignatureReader
from tutor.classes.model import Student
from tutor.messages import say
from tutor.packs.model import Item, Lesson, Pack

_COPY_NUMBER = re.compile(r"\s*[(（]\d+[)）]$")
_NUMBERING = {"item", "no", "nr", "word", "q", "sentence", "第", "题", "題"}
_HANZI_FILLER = "的?(?:新?录音|新?錄音|(?:微信)?语音|作业|作業)|第[一二三四五六七八九十]+[课課周週]"
# What phones, students and schools' platforms put in a file's name that is nobody's name.
_FILLER = {
    "new", "recording", "recordings", "record", "rec", "voice", "memo", "audio", "aud", "ptt", "wa", "img",
    "homework", "hw", "assignment", "week", "lesson", "unit", "list", "words", "take", "final", "copy",
    "late", "attempt", "class", "tones", "reading", "chinese", "mandarin", "english", "课", "課", "周", "週",
    "practice", "at", "新录音", "录音", "錄音", "新錄音", "作业", "作業", *_NUMBERING,
}  # fmt: skip
# Nor are these, and their digits are nobody's number.
_STAMP = re.compile(
    r"""(
      (?<!\d) (?: (?:19|20)\d\d[-_.年]\d\d?[-_.月]\d\d?日? | \d\d?[-_.]\d\d?[-_.](?:19|20)\d\d )  # a date
        (?: [-_T ](?:\d{6}|\d{4}) )? (?!\d)
    | (?<!\d) (?:19|20)?\d\d(?:0[1-9]|1[0-2])[0-3]\d [-_T ] [0-2]\d[0-5]\d(?:[0-5]\d)? (?!\d)  # with a time
    | (?<![a-z]) (?: img|vid|mov|dsc|pxl|zoom|track|wa|aud|ptt|rec ) [-_ ]? \d+  # a device's counter
    | (?<![a-z]) (?: recording|record|voice|memo|audio|录音|錄音 ) [-_ ]? \d{4} (?!\d)
    | (?<![a-z\d]) \d\d?[a-z] (?![a-z\d])  # a class
    )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Clues:
    signature: Signature  # the file's own
    folders: list[Signature]  # the nearest first, and the dropped one last
    own_folder: str  # the one that may be a new student's
    items: list[Item]
    lesson: Lesson | None
    words: Words  # those of the file's name that said none of the above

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
        self.signatures = SignatureReader(roster)
        self.signature = cache(self._plain_signature)
        self._lessons = Index((lesson.title, lesson) for lesson in pack.lessons if lesson.items)
        self._titles = Index((title, title) for title in (pack.title, *(each.title for each in pack.lessons)))

    @cached_property
    def _item_names(self) -> tuple[Index[Item], Index[Item]]:
        return item_names(self.items, self._pack.lang)

    def read(self, name: PurePosixPath) -> Clues:
        stem = _COPY_NUMBER.sub("", name.stem)
        parted, glued = self._unglued(stem)
        words, unstamped = _words(parted)
        named, unnamed = self.signatures.names.find(words)
        lessons, rest = self._lessons.find(unnamed) if len(self._pack.lessons) > 1 else ([], unnamed)
        for folder in reversed(name.parts[:-1]):
            lessons = lessons or self._lessons.find(words_of(folder))[0]
        items, rest, unspoken = self._item_in(stem, rest, lessons)
        signature = self._signature(words, unnamed, unstamped, unspoken)
        # 张伟明 may be a name, although 张伟 is a student and 明 an item.
        if glued and not signature.doubt and (not named or len(glued) == 3):
            doubt = say("The name runs on into other characters. Check the student.")
            signature = replace(signature, doubt=doubt, quirk=glued if named else "")
        signed = words_of(f"{signature.name} {signature.number}") if signature.students else []
        rest = [word for word in rest if word and word not in signed]
        students = signature.students
        if len(students) == 1 and students[0].number in rest and sum(map(str.isdecimal, rest)) > 1:
            rest.remove(students[0].number)
        lesson = lessons[0] if len(lessons) == 1 else None
        return Clues(signature, self.folders(name), self._own_folder(name), items, lesson, rest)

    def folders(self, name: PurePosixPath) -> list[Signature]:
        return [self.signature(part) for part in reversed(name.parts[:-1])]

    def _plain_signature(self, text: str) -> Signature:
        """Of a text that names no item."""
        words, unstamped = _words(self._unglued(text, items=False)[0])
        unnamed = self.signatures.names.find(words)[1]
        return self._signature(words, unnamed, unstamped, unnamed)

    def _own_folder(self, name: PurePosixPath) -> str:
        """The nearest one below the dropped folder that names no lesson. In "Anna/audio" it is Anna."""
        own = [part for part in name.parts[1:-1] if not self._lessons.find(words_of(part))[0]]
        telling = [part for part in own if not _is_filler(part)]
        return MOODLE_ENDING.sub(" ", (telling or own)[-1]).strip() if own else ""

    def _signature(self, words: Words, unnamed: Words, unstamped: Words, rest: Words) -> Signature:
        """Of a student's full name, and of whatever is in `rest` besides stamps and titles."""
        rest = self._titles.find(self._titles.find(rest)[1])[1]
        kept = zip(words, unnamed, unstamped, rest, strict=True)
        return self.signatures.read(
            [word if not other or (plain and left) else "" for word, other, plain, left in kept], _FILLER
        )

    def _unglued(self, text: str, *, items: bool = True) -> tuple[str, str]:
        """With spaces among characters that were written together, and any that were a name and an item."""
        names, texts = self.signatures.names, self._item_names[0] if items else Index[Item](())
        for word in filter(is_hanzi, words_of(text)):
            if not names.find([word])[0] and not texts.find([word])[0] and word not in _FILLER:
                text = text.replace(word, re.sub(_HANZI_FILLER, " 作业 ", word))
        words = words_of(text)
        if names.find(words)[0] or texts.find(words)[0]:
            return text, ""
        cuts = [
            (word, word[:cut], word[cut:]) for word in filter(is_hanzi, words) for cut in range(len(word))
        ]
        known = (
            (word, f"{head} {tail}")
            for word, head, tail in reversed(cuts)
            for name, other in ((head, tail), (tail, head))
            if names.find([name])[0] and (texts.find([other])[0] or self._titles.find([other])[0])
        )
        strange = (
            (word, f"{head} {tail}")
            for word, head, tail in cuts
            if len(head) in (2, 3) and texts.find([tail])[0]
        )
        word, parted = next(known, None) or next(strange, ("", ""))
        return text.replace(word, parted), word

    def _item_in(self, stem: str, words: Words, lessons: list[Lesson]) -> tuple[list[Item], Words, Words]:
        """And the other words; and those less any that are an item's all the same."""
        certain, likely = self._item_names
        items, rest = certain.find(words)
        if not items:
            # In "Anna Ma", Ma is no item.
            family = {word for word in words if word.istitle() and word.lower() in FAMILY_NAMES}
            family = {word for word in family if re.search(rf"[a-z] {word}\b|\b{word},? [A-Z]", stem)}
            items, rest = likely.find(["" if word in family else word for word in words])
            rest = [word if word in family else left for word, left in zip(words, rest, strict=True)]
            # "ma3" is not the pack's only "ma" when that has another tone.
            if any(re.search(f"{re.escape(word)}[1-5]", stem) for word in words if word not in rest):
                return [], words, rest
        unspoken = rest
        for index in self._item_names:
            again, fewer = index.find(unspoken)
            said = {word.lower() for word in unspoken} - {word.lower() for word in fewer}
            if set(again) & set(items) and not said & FAMILY_NAMES:
                unspoken = fewer
        # A long sentence is known by its opening words, and the rest of it follows.
        ending = {word for item in items for word in words_of(item.text)[3:]}
        in_lesson = [item for item in items if any(item in lesson.items for lesson in lessons)]
        return in_lesson or items, rest, ["" if word in ending else word for word in unspoken]


def _is_filler(folder: str) -> bool:
    """A number alone, or "no 3", may stand for a student."""
    words = {word.casefold() for word in words_of(folder) if not word.isdecimal()}
    return bool(words) and words <= _FILLER - _NUMBERING


def _words(text: str) -> tuple[Words, Words]:
    """All of them, and the same with gaps for the stamps."""
    pieces = [words_of(piece) for piece in _STAMP.split(unicodedata.normalize("NFKC", text))]
    unstamped = ["" if place % 2 else word for place, piece in enumerate(pieces) for word in piece]
    return [word for piece in pieces for word in piece], unstamped
