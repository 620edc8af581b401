"""The learner's own take, with the right tones on the syllables that did not have them."""

import numpy as np

from tutor.audio.samples import RATE, Samples
from tutor.mandarin.assembly import melody_of
from tutor.mandarin.reference import reference_contours
from tutor.mandarin.verdicts import ToneGrade
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import STEP, Floats, bridged, frame_at

_AUDIBLE_DB = 25  # below the syllable's peak
_EVEN_WITHIN_DB = 5
_MOST_LIFT_DB = 12


def corrected_take(samples: Samples, grade: ToneGrade) -> Samples:
    """Timing is untouched, so the take's syllable times hold for the result too."""
    own, target = grade.pitch.hertz.copy(), grade.pitch.hertz.copy()
    lift = np.zeros(len(own))
    contours = reference_contours([verdict.syllable for verdict in grade.syllables])
    for verdict, contour in zip(grade.syllables, contours, strict=True):
        if verdict.verdict == "right" or verdict.start is None or verdict.end is None:
            continue
        frames = np.arange(len(own))[frame_at(verdict.start) : frame_at(verdict.end)]
        voiced = frames[grade.pitch.voiced[frames]]
        if not len(voiced):
            continue
        loudness = grade.pitch.loudness_db
        # Creak has no pitch of its own, but it must be given one, or the old tone shows through.
        audible = frames[loudness[frames] > loudness[voiced].max() - _AUDIBLE_DB]
        tone = np.arange(voiced[0], audible[-1] + 1)
        own[tone] = bridged(own[frames])[tone - frames[0]]
        target[frames] = np.nan
        target[tone] = melody_of(contour, len(tone), grade.profile)
        if verdict.expected[0] in (1, 2):
            lift[tone] = _evening(loudness[tone])
    if np.array_equal(target, grade.pitch.hertz, equal_nan=True):
        return samples
    result = resynthesize(samples, target, own_hertz=own)
    gain = 10 ** (np.interp(np.arange(len(result)) / (STEP * RATE), np.arange(len(lift)), lift) / 20)
    return (result * gain).astype(np.float32)


def _evening(loudness: Floats) -> Floats:
    """Gain in dB that keeps a syllable audible to its end: a fall fades away, where a rise must be heard."""
    lift = (loudness.max() - _EVEN_WITHIN_DB - loudness).clip(0, _MOST_LIFT_DB)
    lift[: loudness.argmax()] = 0
    return lift * np.minimum(1, np.arange(len(lift))[::-1] / 3)
