"""The words of Mandarin in both scripts, and the division of a phrase into them.

The file is sorted lines, searched in place: building a dict of 200,000 words would take most of a second.
"""

import gzip
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, lru_cache

from tutor.errors import PitchlineError
from tutor.files.paths import ASSETS
from tutor.messages import say

LEXICON = ASSETS / "text" / "lexicon.tsv.gz"
LONGEST_WORD = 6
# Added to each word's cost, so that a dictionary word wins over its characters unless they are far commoner.
_COST_OF_A_WORD = 4

Reading = tuple[str, ...]  # numbered pinyin for each character; "r5" for the 儿 of erhua


@dataclass(frozen=True)
class Word:
    text: str
    simplified: str
    cost: int  # twice the negative log of its frequency
    tag: str  # part of speech, as jieba has it: v…, n…, a…, d, r, m, q
    usual: tuple[Reading, ...]
    rare: tuple[Reading, ...]
    taiwan: tuple[Reading, ...]


def parse_readings(text: str) -> tuple[Reading, ...]:
    """The readings in "dong1-xi5/dong1-xi1"."""
    return tuple(tuple(reading.split("-")) for reading in text.split("/") if reading)


@cache
def _lines() -> list[bytes]:
    return gzip.decompress(LEXICON.read_bytes()).split(b"\n")


def _fields(text: str) -> list[str] | None:
    lines, key = _lines(), f"{text}\t".encode()
    index = bisect_left(lines, key)
    return lines[index].decode().split("\t") if index < len(lines) and lines[index].startswith(key) else None


@lru_cache(maxsize=8192)
def _simplified(character: str) -> str:
    fields = _fields(character)
    return (fields[1] if fields else "") or character


@lru_cache(maxsize=16384)
def look_up(text: str) -> Word | None:
    """The word, also when it mixes the scripts or has a variant character."""
    fields = _fields(text) or _fields("".join(map(_simplified, text)))
    if not fields:
        return None
    form, simplified, cost, tag, usual, rare, taiwan = fields
    return Word(text, simplified or form, int(cost), tag, *map(parse_readings, (usual, rare, taiwan)))


def split_words(phrase: str) -> list[Word]:
    """The likeliest division of a run of characters."""
    best: list[tuple[int, Word]] = []  # the cheapest way to end after each character, and its last word
    for end, character in enumerate(phrase, 1):
        if not look_up(character):
            raise PitchlineError(
                say(
                    "The dictionary has no reading for “{character}”. Write it in pinyin.",
                    character=character,
                )
            )
        ways = [
            ((best[start - 1][0] if start else 0) + word.cost + _COST_OF_A_WORD, word)
            for start in range(end - 1, max(0, end - LONGEST_WORD) - 1, -1)
            if (word := look_up(phrase[start:end]))
        ]
        best.append(min(ways, key=lambda way: way[0]))
    words, end = [], len(phrase)
    while end:
        words.append(best[end - 1][1])
        end -= len(words[-1].text)
    return words[::-1]


def tight_joints(word: Word, next_word: str) -> list[bool]:
    """For each character but the last, whether it groups with the next one first: 展览馆 does, 小老虎 not."""
    text, prefixed = word.text, word.simplified[0] in "小老好很有"
    if len(text) == 2 and prefixed and len(next_word) == 1 and look_up(text[1] + next_word):
        return [False]  # 小雨点 may be 小雨 + 点 or 小 + 雨点
    if len(text) <= 2 or (len(text) == 3 and word.usual[0][-1] == "r5"):
        return [True] * (len(text) - 1)
    if len(text) == 3:
        left, right = look_up(text[:2]), look_up(text[1:])
        left_first = left is not None and (right is None or (left.cost < right.cost and not prefixed))
        return [left_first, left_first or right is not None]
    if len(text) == 4:
        paired = word.tag in ("i", "l") or look_up(text[:2]) is not None
        return [paired, False, paired or look_up(text[2:]) is not None]
    return [False] * (len(text) - 1)
