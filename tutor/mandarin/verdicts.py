"""What the tone grader says of a take."""

from dataclasses import dataclass
from typing import Literal

from tutor.mandarin.syllable import Syllable
from tutor.messages import Message
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import PitchTrack

Strictness = Literal["lenient", "standard", "strict"]
Verdict = Literal["right", "wrong", "unsure"]

# Support under the first bound is wrong, from the second on it is right, and between them is doubt.
_BOUNDS: dict[Strictness, tuple[float, float]] = {
    "lenient": (0.03, 0.12),
    "standard": (0.1, 0.3),
    "strict": (0.3, 0.7),
}


def verdict_for(support: float | None, strictness: Strictness = "standard") -> Verdict:
    if support is None:
        return "unsure"
    wrong_below, right_from = _BOUNDS[strictness]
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
    support: float | None  # the probability of an expected tone; None where nothing could be judged


@dataclass(frozen=True)
class ToneGrade:
    syllables: tuple[SyllableVerdict, ...]
    pitch: PitchTrack
    profile: VoiceProfile  # after this take
