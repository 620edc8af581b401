"""What the text alone says about how a sentence is read: its syllables, its phrases and its ending."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tutor.english.text.lexicon import WEAK_WORDS, pronunciations
from tutor.english.text.phones import CONSONANTS, PHONES, VOWELS, syllable_cuts, vowel_places
from tutor.english.text.reader import Word, split_words
from tutor.speech.track import Floats

Movement = Literal["rise", "fall"]

_AUXILIARY = re.compile(
    r"(am|is|are|was|were|do|does|did|have|has|had|can|could|shall|should|will|would|may|might|must)(n't)?|can't|won't"
)
_QUESTION_WORD = re.compile(r"(what|who|whom|whose|when|where|why|which|how)('\w+)?")
_VOICELESS = {"P", "T", "K", "F", "TH", "S", "SH", "CH", "HH"}
_SUBJECTS = set("i you he she it we they the a my your his her our their".split())


@dataclass(frozen=True, eq=False)
class Plan:
    """Arrays have one entry for each syllable of each word's commonest pronunciation."""

    words: tuple[Word, ...]
    first_syllable: NDArray[np.intp]  # of each word, then the number of syllables
    owner: NDArray[np.intp]  # the syllable's word
    stress: NDArray[np.intp]  # 1 main, 2 secondary, 0 none, as in a weak word
    ending: Movement | None  # None where either is right
    place: Floats  # (syllables, features): where it stands in its word, phrase and sentence
    sounds: Floats  # (syllables, features): what it is made of

    def syllables_of(self, word: int) -> slice:
        return slice(self.first_syllable[word], self.first_syllable[word + 1])

    @property
    def strong(self) -> NDArray[np.bool_]:
        """For each word, whether it keeps its stress."""
        return np.logical_or.reduceat(self.stress > 0, self.first_syllable[:-1])


def _ending(words: tuple[Word, ...]) -> Movement | None:
    marks = [word.before_break for word in words]
    openers = [words[0].plain, *(after.plain for word, after in pairwise(words) if word.before_break)]
    if not marks[-1]:  # a list without punctuation doesn't say which sentences ask
        return None if _AUXILIARY.fullmatch(openers[0]) or _QUESTION_WORD.fullmatch(openers[0]) else "fall"
    if marks[-1] != "?":
        return None if "?" in marks or marks[-1] == "," else "fall"
    is_tag = len(openers) > 1 and any(marks[-3:-1]) and not _AUXILIARY.fullmatch(openers[0])
    if is_tag or any(word.plain == "or" for word in words):
        return None
    # In "When you go, will you call?" the question is the later clause.
    if any(map(_AUXILIARY.fullmatch, openers[1:])) and words[1].plain in _SUBJECTS:
        return "rise"
    for opener in [openers[0], words[1 % len(words)].plain, *openers[1:]]:
        if _AUXILIARY.fullmatch(opener):
            return "rise"
        if _QUESTION_WORD.fullmatch(opener):
            return "fall" if len(words) > 1 else None
    return "rise"


@lru_cache(maxsize=512)
def plan_of(text: str) -> Plan:
    words = split_words(text)
    owner, stress, sounds, sizes = [], [], [], []
    for index, word in enumerate(words):
        phones = pronunciations(word)[0]
        weak = word.plain in WEAK_WORDS and not word.emphatic and len(words) > 1
        vowels, cuts = vowel_places(phones) or [0], syllable_cuts(phones)
        sizes.append(len(vowels))
        for vowel, (start, end) in zip(vowels, pairwise(cuts), strict=True):
            owner.append(index)
            stress.append(0 if weak or not phones[vowel][-1].isdigit() else int(phones[vowel][-1]))
            bare = [phone.rstrip("012") for phone in phones[start:end]]
            after = phones[vowel + 1] if vowel + 1 < len(phones) else ""
            context = [bare[0] in _VOICELESS, after in _VOICELESS, bare[-1] in VOWELS, bare[0] in CONSONANTS]
            sounds.append([*(bare.count(phone) for phone in PHONES), *context, np.log(len(bare))])
    first, ending = np.cumsum([0, *sizes]), _ending(words)
    owners, stresses = np.array(owner), np.array(stress)
    return Plan(
        words,
        first,
        owners,
        stresses,
        ending,
        _places(words, first, owners, stresses, ending),
        np.array(sounds, dtype=float),
    )


def _places(
    words: tuple[Word, ...],
    first: NDArray[np.intp],
    owner: NDArray[np.intp],
    stress: NDArray[np.intp],
    ending: Movement | None,
) -> Floats:
    count = len(owner)
    index = np.arange(count)
    phrase_ends = first[
        [place + 1 for place, word in enumerate(words[:-1]) if word.before_break] + [len(words)]
    ]
    phrase = np.searchsorted(phrase_ends, index, side="right")
    starts, ends = np.concatenate([[0], phrase_ends])[phrase], phrase_ends[phrase]
    main = stress == 1
    seen = np.concatenate([[0], np.cumsum(main)])
    earlier, later = seen[index] - seen[starts], seen[ends] - seen[index + 1]
    nucleus, tail, last = main & (later == 0), ~main & (later == 0), index == ends - 1
    weak = np.array([word.plain in WEAK_WORDS for word in words])[owner] & ~main
    emphatic = np.array([word.emphatic for word in words])[owner] & main
    final, through = ends == count, (index + 0.5) / count
    before_weak = np.append(weak[1:], False) & ~weak & ~last
    columns = [
        np.ones(count), main, stress == 2, weak, emphatic, np.cumsum(emphatic) > emphatic,
        index == first[owner], index == first[owner + 1] - 1, np.log(np.diff(first))[owner], before_weak,
        np.append(False, main[:-1]), np.append(main[1:], False), index == 0, index == starts,
        ~main & (earlier == 0), main & (earlier == 0), ~main & (earlier == 1), main & (earlier == 1),
        (index - starts + 0.5) / (ends - starts), np.exp(-index / 5),
        np.exp((index - count) / 4) * (ending == "fall"),
        weak & last, through * (ending != "rise"), through * (ending == "rise"),
    ]  # fmt: skip
    for closing in (~final, final & (ending == "fall"), final & (ending == "rise"), final & (ending is None)):
        columns += [closing & nucleus, closing & tail, closing & last, closing & last & main]
    return np.array(columns, dtype=float).T
