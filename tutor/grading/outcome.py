"""A result boiled down to what review and progress count: one outcome, and one for each tone pair."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from tutor.grading.result import Result
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.text.syllable import Syllable

Outcome = Literal["right", "wrong", "unsure"]
TonePair = tuple[int, int]
ALONE = 0  # in a pair's second place, for a syllable said by itself
PASSING_SCORE = 70  # where the band "clear" begins
PASSING_COMPLETENESS = 0.9
_MARKS: dict[Outcome, str] = {"right": "+", "wrong": "-", "unsure": "?"}


def outcome_of(result: Result) -> Outcome:
    if result.prosody is None:
        return _worst(result.syllables)
    if result.prosody.score < PASSING_SCORE:
        return "wrong"
    return "right" if result.prosody.completeness >= PASSING_COMPLETENESS else "unsure"


def pair_marks(verdicts: Sequence[SyllableVerdict]) -> str:
    """The tone pairs inside the words of a take and how each went, as the store keeps them: "33+ 41-"."""
    if len(verdicts) == 1:
        return f"{_named_tone(verdicts[0].syllable)}{ALONE}{_MARKS[_worst(verdicts)]}"
    return " ".join(
        f"{_named_tone(first.syllable)}{_named_tone(second.syllable)}{_MARKS[_worst((first, second))]}"
        for first, second in pairwise(verdicts)
        if len(verdicts) == 2 or not second.syllable.starts_word
    )


def read_pair_marks(marks: str) -> Iterator[tuple[TonePair, Outcome]]:
    outcomes = {mark: outcome for outcome, mark in _MARKS.items()}
    return (((int(pair[0]), int(pair[1])), outcomes[pair[2]]) for pair in marks.split())


def _named_tone(syllable: Syllable) -> int:
    """The spoken tone, except that two third tones are taught as the pair 3–3."""
    return 3 if syllable.written == 3 and syllable.tones[0] == 2 else syllable.tones[0]


def _worst(verdicts: Iterable[SyllableVerdict]) -> Outcome:
    found = {each.verdict for each in verdicts}
    return "wrong" if "wrong" in found else "right" if found == {"right"} else "unsure"
