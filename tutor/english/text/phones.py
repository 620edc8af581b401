"""The phones of English, and words as they were spoken."""

from dataclasses import dataclass
from itertools import pairwise

from tutor.speech.track import Span

VOWELS = ("AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW")
CONSONANTS = (
    "B", "CH", "D", "DH", "F", "G", "HH", "JH", "K", "L", "M", "N", "NG",
    "P", "R", "S", "SH", "T", "TH", "V", "W", "Y", "Z", "ZH",
)  # fmt: skip
PHONES = VOWELS + CONSONANTS
GAP = "-"  # between the spoken words of one written word, as in "1984"
NAMES = frozenset([*CONSONANTS, GAP, *(vowel + stress for vowel in VOWELS for stress in "012")])

Pronunciation = tuple[str, ...]  # ARPAbet; a vowel ends in its stress: 1 main, 2 secondary, 0 none


def vowel_places(phones: Pronunciation) -> list[int]:
    return [place for place, phone in enumerate(phones) if phone[-1].isdigit()]


def syllable_cuts(phones: Pronunciation) -> list[int]:
    """The first phone of each syllable, then the number of phones. One consonant opens each syllable."""
    inner = [max(before + 1, vowel - 1) for before, vowel in pairwise(vowel_places(phones))]
    return [0, *inner, len(phones)]


@dataclass(frozen=True)
class SpokenWord:
    phones: Pronunciation
    edges: tuple[float, ...]  # where each phone starts, then where the last one ends

    def __post_init__(self) -> None:
        in_order = all(0 <= before <= after < 1e5 for before, after in pairwise(self.edges))
        if not (
            self.phones and set(self.phones) <= NAMES and len(self.edges) == len(self.phones) + 1 and in_order
        ):
            raise ValueError("a word needs known phones, and their times in order")

    @property
    def start(self) -> float:
        return self.edges[0]

    @property
    def end(self) -> float:
        return self.edges[-1]

    @property
    def syllables(self) -> list[Span]:
        return list(pairwise(self.edges[cut] for cut in syllable_cuts(self.phones)))

    def moved(self, start: float, end: float) -> SpokenWord:
        """The same word between other times."""
        stretch = (end - start) / max(self.end - self.start, 1e-6)
        return SpokenWord(
            self.phones, tuple(round(start + (edge - self.start) * stretch, 3) for edge in self.edges)
        )
