"""Finding a student and an item in the name of a file, such as "Week 3/zhangwei_lǎoshī (2).m4a"."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate

from tutor.errors import PitchlineError
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.script import to_simplified
from tutor.mandarin.text.syllable import Syllable
from tutor.packs.model import Item
from tutor.speech.hanzi import HANZI
from tutor.speech.result import Lang

Words = list[str]
# The commonest of those that may stand first or last. The Chinese ones may also be an item's pinyin.
FAMILY_NAMES = {
    "wang", "li", "zhang", "liu", "chen", "yang", "huang", "zhao", "wu", "zhou", "xu", "sun", "ma", "zhu",
    "hu", "guo", "he", "gao", "lin", "luo", "zheng", "liang", "xie", "song", "tang", "han", "feng", "deng",
    "cao", "peng", "zeng", "tian", "dong", "pan", "cai", "jiang", "yu", "du", "ye", "cheng", "su", "lu",
    "wong", "chan", "cheung", "lam", "ng", "tan", "lim", "chang", "lee", "kim", "park", "choi", "jung",
    "nguyen", "tran", "le", "pham", "hoang", "sato", "suzuki", "takahashi", "tanaka", "watanabe",
}  # fmt: skip
_WORD = re.compile(rf"[{HANZI}]+|\d+|[^\W\d_{HANZI}]+")
_CAMEL_JOIN = re.compile(r"(?<=[a-z])(?=[A-Z])")
MOODLE_ENDING = re.compile(r"_\d+_assignsubmission_file_?")  # differs from one homework to the next
_LONGEST_NAME_PART = 60  # in bytes: three of them and an ending fit the usual limit of 255
_LONGEST_RUN = 16
_OPENING_WORDS = range(3, 9)


def file_name(*parts: str) -> str:
    """People's own words as a name that every system accepts."""
    spaced = (" ".join(re.sub(r"[^\w()'’-]+", " ", part).split()) for part in parts)
    return " - ".join(_shortened(part) or "_" for part in spaced)


def _shortened(text: str) -> str:
    """In the middle, since titles often differ only at the end."""
    if len(whole := text.encode()) <= _LONGEST_NAME_PART:
        return text
    ends = (whole[: _LONGEST_NAME_PART - 22], whole[-19:])
    return "…".join(end.decode(errors="ignore").strip() for end in ends)


def is_hanzi(text: str) -> bool:
    return bool(re.fullmatch(f"[{HANZI}]+", text))


def words_of(text: str) -> Words:
    """Runs of characters, digits or letters, as they are written."""
    return _WORD.findall(_CAMEL_JOIN.sub(" ", unicodedata.normalize("NFKC", MOODLE_ENDING.sub(" ", text))))


def exact_key(words: Iterable[str]) -> str:
    """Ignores case, spacing and script, but not tone marks."""
    joined = "".join(words).casefold()
    return joined if joined.isascii() else to_simplified(joined)


def loose_key(words: Iterable[str]) -> str:
    """Ignores accents too."""
    letters = unicodedata.normalize("NFKD", exact_key(words))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def same_name(one: str, other: str, key: Callable[[Words], str] = exact_key) -> bool:
    """Spaces may be left out, but not moved: "annali" is Anna Li, and "Ann Ali" is not."""
    (letters, cuts), (other_letters, other_cuts) = _spelt(one, key), _spelt(other, key)
    return letters == other_letters and (cuts <= other_cuts or other_cuts <= cuts)


@lru_cache(maxsize=4096)
def _spelt(name: str, key: Callable[[Words], str]) -> tuple[str, frozenset[int]]:
    words = words_of(name)
    return key(words) or name, frozenset(accumulate(map(len, words)))


class Index[T]:
    """Things by the names that they go by."""

    def __init__(self, names: Iterable[tuple[str, T]], *, loose: bool = False) -> None:
        self._key = loose_key if loose else exact_key
        self._things: dict[str, list[T]] = defaultdict(list)
        for name, thing in names:
            key = self._key(words_of(name))
            if key and thing not in self._things[key]:
                self._things[key].append(thing)

    def find(self, words: Words) -> tuple[list[T], Words]:
        """Whatever goes by the longest run of `words` that names anything, and `words` with gaps there."""
        found: Mapping[tuple[int, int], list[T]] = {
            (start, stop): self._things[key]
            for start in range(len(words))
            for stop in range(start + 1, min(len(words), start + _LONGEST_RUN) + 1)
            if all(words[start:stop]) and (key := self._key(words[start:stop])) in self._things
        }
        if not found:
            return [], words
        lengths = {run: len("".join(words[run[0] : run[1]])) for run in found}
        longest = [run for run in found if lengths[run] == max(lengths.values())]
        things = [thing for run in longest for thing in found[run]]
        start, stop = longest[-1]
        rest = words[:start] + [""] * (stop - start) + words[stop:]
        return [each for place, each in enumerate(things) if each not in things[:place]], rest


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


def spellings(name: str) -> list[str]:
    """In either order, and a Chinese name in pinyin too."""
    words = words_of(name)
    if is_hanzi(joined := "".join(words)) and len(joined) <= 4:
        words = [each.marked for each in _syllables(joined)]
    return [name, *(" ".join(words[turn:] + words[:turn]) for turn in range(len(words)))]


def _syllables(text: str, reading: str = "") -> tuple[Syllable, ...]:
    with suppress(PitchlineError):
        return read_text(text, reading=reading or None)
    return ()


def _bare(syllables: Sequence[Syllable]) -> str:
    return "".join(each.base for each in syllables)
