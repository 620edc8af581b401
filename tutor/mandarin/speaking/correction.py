"""The learner's own take, with the right tones on the syllables that did not have them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tutor.audio.samples import RATE, Samples
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.speaking.melody import Note, melody_of
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.pitch import track_pitch
from tutor.speech.resynthesis import resynthesize
from tutor.speech.sound import ModelSound
from tutor.speech.track import STEP, Floats, bridged, frame_at, semitones

_AUDIBLE_DB = 25  # below the syllable's peak
_CLEAR_DB = 18
_CREAK_PACE = 0.1
_LEAST_CLEAR_FRAMES = 5
_EVEN_WITHIN_DB = 4
_MOST_LIFT_DB = 12
_THIRD_LOWER, _THIRD_KEPT = 0.5, 0.8  # Chao levels; the share of the contour


def corrected_take(samples: Samples, grade: ToneGrade) -> Samples:
    """Every syllable keeps its start and end, so the take's times hold for the result too."""
    pitch = grade.pitch
    own, target = pitch.hertz.copy(), pitch.hertz.copy()
    pace, lift = np.ones(len(own)), np.zeros(len(own))
    steady = _steady(samples, pitch.hertz)
    notes = melody_of([verdict.syllable for verdict in grade.syllables])
    for verdict, note in zip(grade.syllables, notes, strict=True):
        if verdict.verdict == "right" or verdict.start is None or verdict.end is None:
            continue
        frames = np.arange(len(own))[frame_at(verdict.start) : frame_at(verdict.end)]
        voiced = frames[pitch.voiced[frames]]
        if not len(voiced):
            continue
        below_peak = pitch.loudness_db[voiced].max() - pitch.loudness_db
        tone = np.arange(voiced[0], frames[below_peak[frames] < _AUDIBLE_DB][-1] + 1)
        own[tone] = bridged(own[frames])[tone - frames[0]]
        pace[tone] = _without_creak(steady[tone] & (below_peak[tone] < _CLEAR_DB))
        target[frames] = np.nan
        melody = grade.profile.from_chao(_unmistakable(note, verdict.expected[0]).spread(len(tone)))
        target[tone] = np.interp(np.cumsum(pace[tone]) - 1, np.arange(len(tone)), melody)
        if verdict.expected[0] != 3:
            lift[tone] = _evening(below_peak[tone], to_the_end=verdict.expected[0] < 3)
    if np.array_equal(target, pitch.hertz, equal_nan=True):
        return samples
    gain = 10 ** (np.interp(np.arange(len(samples)) / (STEP * RATE), np.arange(len(lift)), lift) / 20)
    changes = np.flatnonzero(np.diff(pace, append=1)) + 1
    time_map = STEP * np.column_stack([changes, np.cumsum(pace)[changes - 1]])
    return resynthesize((samples * gain).astype(np.float32), target, time_map=time_map, own_hertz=own)


def retoned(model: ModelSound, syllables: Sequence[Syllable]) -> ModelSound:
    """A model's sounds with other tones, to compare with it."""
    assert model.profile
    target = np.full(len(model.hertz), np.nan)
    for span, syllable, note in zip(model.spans, syllables, melody_of(syllables), strict=True):
        frames = np.arange(len(target))[slice(*map(frame_at, span or (0, 0)))]
        voiced = frames[np.isfinite(model.hertz[frames])]
        target[voiced] = model.profile.from_chao(_unmistakable(note, syllable.tones[0]).spread(len(voiced)))
    return replace(model, samples=resynthesize(model.samples, target, own_hertz=model.hertz), hertz=target)


def _unmistakable(note: Note, tone: int) -> Note:
    """In a clear voice and a short syllable, the usual dip passes for a second tone: go lower, rise less."""
    if tone != 3:
        return note
    lower = note.levels - _THIRD_LOWER * np.linspace(0, 2, len(note.levels)).clip(max=1)
    return Note(lower[: round(_THIRD_KEPT * len(lower))], note.seconds)


def _steady(samples: Samples, hertz: Floats) -> NDArray[np.bool_]:
    """The frames with a regular voice: those where a second tracker finds the same pitch."""
    second = np.resize(track_pitch(samples).hertz, len(hertz))
    return np.abs(semitones(second) - semitones(hertz)) < 1


def _without_creak(clear: NDArray[np.bool_]) -> Floats:
    """How long each frame becomes. Creak can't be retuned, so the clear voice takes its time."""
    if clear.sum() < _LEAST_CLEAR_FRAMES:
        return np.ones(len(clear))
    pace = np.where(clear, 1, _CREAK_PACE)
    return pace / pace.mean()


def _evening(below_peak: Floats, *, to_the_end: bool) -> Floats:
    """Gain in dB. A low or falling voice fades, and a high or rising tone made from it must not."""
    lift = (below_peak - _EVEN_WITHIN_DB).clip(0, _MOST_LIFT_DB)
    lift[: below_peak.argmin()] = 0
    frames_left = np.arange(len(lift))[::-1]
    return lift * np.minimum(1, frames_left / (3 if to_the_end else len(lift)))
