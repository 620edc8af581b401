"""The tone pairs in a take, as review and progress count them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.verdicts import Verdict, worst

TonePair = tuple[int, int]
ALONE = 0  # in a pair's second place, for a syllable said by itself
_MARKS: dict[Verdict, str] = {"right": "+", "wrong": "-", "unsure": "?"}


def pair_marks(verdicts: Sequence[SyllableVerdict]) -> str:
    """The tone pairs inside the words of a take and how each went, as the store keeps them: "33+ 41-"."""
    if len(verdicts) == 1:
        return f"{_named_tone(verdicts[0].syllable)}{ALONE}{_MARKS[verdicts[0].verdict]}"
    return " ".join(
        f"{_named_tone(first.syllable)}{_named_tone(second.syllable)}"
        + _MARKS[worst((first.verdict, second.verdict))]
        for first, second in pairwise(verdicts)
        if len(verdicts) == 2 or not second.syllable.starts_word
    )


def read_pair_marks(marks: str) -> Iterator[tuple[TonePair, Verdict]]:
    outcomes = {mark: outcome for outcome, mark in _MARKS.items()}
    return (((int(pair[0]), int(pair[1])), outcomes[pair[2]]) for pair in marks.split())


def _named_tone(syllable: Syllable) -> int:
    """The spoken tone, except that two third tones are taught as the pair 3–3."""
    return 3 if syllable.written == 3 and syllable.tones[0] == 2 else syllable.tones[0]
