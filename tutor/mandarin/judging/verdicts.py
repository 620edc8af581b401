"""What the tone grader says of a take."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.messages import Message
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats, PitchTrack

Strictness = Literal["lenient", "standard", "strict"]
Verdict = Literal["right", "wrong", "unsure"]

# For one syllable: support under the first bound is wrong, from the second on right, and between is doubt.
_BOUNDS: dict[Strictness, tuple[float, float]] = {
    "lenient": (0.05, 0.15),
    "standard": (0.15, 0.3),
    "strict": (0.35, 0.65),
}
# A short, low third tone is much like a neutral one, and learners seldom lighten a tone by mistake.
_NEUTRAL_ODDS = 0.15
_SENTENCE = 10  # syllables


def support_for(chances: Floats, expected: tuple[int, ...]) -> float:
    """The probability of an expected tone."""
    if NEUTRAL not in expected:
        chances = chances * np.where(np.arange(len(chances)) == NEUTRAL, _NEUTRAL_ODDS, 1)
    return float(chances[list(expected)].sum() / chances.sum())


def verdict_for(support: float | None, strictness: Strictness = "standard", syllables: int = 1) -> Verdict:
    """Natives blur their tones in running speech, so in a longer take it needs more to call one wrong."""
    if support is None:
        return "unsure"
    wrong_below, right_from = _BOUNDS[strictness] / min(syllables, _SENTENCE) ** np.array([1, 0.25])
    return "wrong" if support < wrong_below else "right" if support >= right_from else "unsure"


@dataclass(frozen=True)
class SyllableVerdict:
    syllable: Syllable
    expected: tuple[int, ...]  # the tones that counted as right in this take
    heard: int | None  # None for a contour that is none of the tones, or a syllable left out
    verdict: Verdict
    confidence: float  # the probability of what was heard
    start: float | None  # None for a syllable left out
    end: float | None
    advice: Message | None
    support: float | None  # see `support_for`; None where nothing could be judged


@dataclass(frozen=True)
class ToneGrade:
    syllables: tuple[SyllableVerdict, ...]
    pitch: PitchTrack
    profile: VoiceProfile  # after this take
