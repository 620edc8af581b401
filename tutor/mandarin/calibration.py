"""What turns the Mandarin networks' outputs into verdicts. The lab fits the numbers."""

from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from tutor.speech.models import read_calibration
from tutor.speech.verdicts import Strictness, Verdict

CALIBRATION_FILE = "mandarin/calibration.toml"
LONGEST_WORD = 4

# Tones and sounds are clearest alone, and most blurred in a sentence.
Setting = Literal["syllable", "word", "sentence"]


def setting_of(syllables: int) -> Setting:
    return "syllable" if syllables == 1 else "word" if syllables <= LONGEST_WORD else "sentence"


class Bounds(NamedTuple):
    """On a support. Between the two lies doubt."""

    wrong_below: float
    right_from: float

    def verdict(self, support: float) -> Verdict:
        return "wrong" if support < self.wrong_below else "right" if support >= self.right_from else "unsure"


class Scale(Struct, frozen=True):
    weights: dict[str, float]  # of the clues to a tone, by name
    tones: dict[Strictness, Bounds]
    sounds: Bounds


@cache
def calibration() -> dict[Setting, Scale]:
    return read_calibration(CALIBRATION_FILE, dict[Setting, Scale])
