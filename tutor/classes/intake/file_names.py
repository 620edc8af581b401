"""Finding a student and an item in the name of a file, such as "Week 3/zhangwei_lǎoshī (2).m4a"."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from tutor.classes.model import Student
from tutor.errors import PitchlineError
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.script import to_simplified
from tutor.mandarin.text.syllable import Syllable
from tutor.packs.model import Item
from tutor.speech.result import Lang

T = TypeVar("T")
Words = list[str]
HANZI = "㐀-鿿"
_WORD = re.compile(rf"[{HANZI}]+|\d+|[^\W\d_{HANZI}]+")
_CAMEL_JOIN = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST_NAME_PART = 30
_LONGEST_RUN = 16
_SHORTEST_NUMBER = 4  # a shorter student number could be an item's
_OPENING_WORDS = range(3, 9)


def file_name(*parts: str) -> str:
    """People's own words as a name that every system accepts."""
    safe = (
        " ".join(re.sub(r"[^\w()'’-]+", " ", part).split())[:_LONGEST_NAME_PART].strip() for part in parts
    )
    return " - ".join(part or "_" for part in safe)


def words_of(text: str) -> Words:
    """Runs of characters, digits or letters, as they are written."""
    return _WORD.findall(_CAMEL_JOIN.sub(" ", unicodedata.normalize("NFKC", text)))


def exact_key(words: Iterable[str]) -> str:
    """Ignores case, spacing and script, but not tone marks."""
    joined = "".join(words).casefold()
    return joined if joined.isascii() else to_simplified(joined)


def loose_key(words: Iterable[str]) -> str:
    """Ignores accents too."""
    letters = unicodedata.normalize("NFKD", exact_key(words))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_key(name: str) -> str:
    """The same for "Anna Li" and "anna_li", but not for "Li Wang" and "Wang Li", who may be two people."""
    return exact_key(words_of(name)) or name


class Index(Generic[T]):
    """Things by the names that they go by."""

    def __init__(self, names: Iterable[tuple[str, T]], *, loose: bool = False) -> None:
        self._key = loose_key if loose else exact_key
        self._things: dict[str, list[T]] = defaultdict(list)
        for name, thing in names:
            key = self._key(words_of(name))
            if key and thing not in self._things[key]:
                self._things[key].append(thing)

    def find(self, words: Words) -> tuple[list[T], Words]:
        """Whatever goes by the longest run of `words` that names anything, and the other words."""
        found: Mapping[tuple[int, int], list[T]] = {
            (start, stop): self._things[key]
            for start in range(len(words))
            for stop in range(start + 1, min(len(words), start + _LONGEST_RUN) + 1)
            if (key := self._key(words[start:stop])) in self._things
        }
        if not found:
            return [], words
        lengths = {run: len("".join(words[run[0] : run[1]])) for run in found}
        longest = [run for run in found if lengths[run] == max(lengths.values())]
        things = [thing for run in longest for thing in found[run]]
        start, stop = longest[-1]
        return [each for place, each in enumerate(things) if each not in things[:place]], words[
            :start
        ] + words[stop:]


def full_names(students: Sequence[Student]) -> Index[Student]:
    return Index(((name, each) for each in students for name in _spellings(each.name)), loose=True)


def student_numbers(students: Sequence[Student]) -> Index[Student]:
    return Index((each.number, each) for each in students if len(each.number) >= _SHORTEST_NUMBER)


def part_names(students: Sequence[Student]) -> Index[Student]:
    """A given or a family name alone."""
    parts = ((word, each) for each in students for word in words_of(each.name))
    return Index(((word, each) for word, each in parts if len(word) > 1 and word.isalpha()), loose=True)


def item_names(items: Sequence[Item], lang: Lang) -> tuple[Index[Item], Index[Item]]:
    """By text or pinyin with tones; and, less certainly, by meaning, bare pinyin or opening words."""
    certain = [(item.text, item) for item in items]
    likely = [(item.meaning, item) for item in items]
    for item in items:
        if lang == "en":
            likely += [(" ".join(item.text.split()[:count]), item) for count in _OPENING_WORDS]
        elif syllables := _syllables(item.text, item.reading):
            numbered = "".join(each.pinyin for each in syllables)
            marked = "".join(each.marked for each in syllables)
            spellings = (numbered, numbered.replace("v", "ü"), numbered.replace("5", ""), marked)
            certain += [(spelling, item) for spelling in spellings if spelling != _bare(syllables)]
            likely.append((_bare(syllables), item))
    return Index(certain), Index(likely)


def _spellings(name: str) -> Iterator[str]:
    """In either order, and a Chinese name in pinyin too."""
    yield name
    words = words_of(name)
    if re.fullmatch(f"[{HANZI}]{{2,4}}", name):
        words = [each.base.replace("v", "u") for each in _syllables(name)]
    for turn in range(len(words)):
        yield " ".join(words[turn:] + words[:turn])


def _syllables(text: str, reading: str = "") -> tuple[Syllable, ...]:
    with suppress(PitchlineError):
        return read_text(text, reading=reading or None)
    return ()


def _bare(syllables: Sequence[Syllable]) -> str:
    return "".join(each.base for each in syllables)
