"""Natives' syllables, words and sentences, and who among the speakers is held out."""

import zlib
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lab.corpora.listing import Recording, recordings
from tutor.audio.samples import Samples

Split = Literal["train", "tune", "test"]
CORPORA = ("zh-syllables", "zh-words", "zh-sentences")
ERROR_RATE = 0.16  # the share of their tones that the OMPAL learners get wrong
_TEST = {"wei_gao", "yali", "aishell1_S0252"}
_TUNE = {"hantts", "gcin_m", "aishell1_S0150"}


def split_of(speaker: str) -> Split:
    """`test` speakers are unknown to all that is measured. `tune` speakers guide choices, then train too."""
    draw = zlib.crc32(speaker.encode()) % 100
    if speaker.startswith("dsp"):
        return "tune" if int(speaker[3:]) <= 11 else "test"
    if speaker.startswith(("cv", "so")):
        return "test" if draw < 12 else "tune" if draw < 30 else "train"
    return "test" if speaker in _TEST else "tune" if speaker in _TUNE else "train"


def teaches(speaker: str) -> bool:
    """The `dsp` speakers all say the same eight words, which a network would learn by heart."""
    return not speaker.startswith("dsp")


@dataclass(frozen=True, eq=False)
class Utterance(Recording):
    @property
    def samples(self) -> Samples:
        """The corpora's levels differ widely, so each is brought to one peak."""
        sound = super().samples
        return sound * (0.7 / np.abs(sound).max())

    @property
    def split(self) -> Split:
        return split_of(self.speaker)

    @property
    def pinyin(self) -> list[str]:
        return self.row.get("pinyin", "").split()


def utterances(corpus: str, budget: float = 1.0, split: Split | None = None) -> list[Utterance]:
    """`en-learners` may be asked for too, for its children's voices: a quarter of it is used."""
    listed = recordings(corpus, budget)[:: 4 if corpus == "en-learners" else 1]
    return [Utterance(corpus, each.row) for each in listed if split in (None, split_of(each.speaker))]
