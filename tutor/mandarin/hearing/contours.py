"""Each syllable's melody at a fixed number of points, and the tone network's view of it.

Only broad kinds of sound are given, never the syllable, so the network cannot favour a word's usual tone.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.hearing.acoustics import Percept
from tutor.mandarin.hearing.phones import sound_kinds
from tutor.speech.track import STEP, Floats

ONSET_POINTS = 4
POINTS = ONSET_POINTS + 16
CLASSES = 6  # no tone, then tones 1 to 5
CONTEXT = 2 * CLASSES
_FINAL = slice(ONSET_POINTS, None)
_LONG_PAUSE = 0.6


@dataclass(frozen=True, eq=False)
class Contours:
    """One row per syllable. The syllables of a take are consecutive, and `starts_take` marks its first."""

    pitch: Floats  # semitones, bridged over unvoiced stretches; shape (syllables, POINTS)
    voicing: Floats
    loudness: Floats
    seconds: Floats  # the pause before, the initial and the final; shape (syllables, 3)
    sounds: NDArray[np.bool_]  # as `phones.sound_kinds`
    starts_take: NDArray[np.bool_]

    @property
    def weights(self) -> Floats:
        return self.voicing[:, _FINAL] ** 2 + 1e-6

    @property
    def level(self) -> Floats:
        """Each syllable's mean pitch."""
        return np.average(self.pitch[:, _FINAL], axis=1, weights=self.weights)

    @property
    def heaviness(self) -> Floats:
        """Each final's length, discounted where it is quiet."""
        return (10 ** (self.loudness[:, _FINAL] / 40)).mean(axis=1) * self.seconds[:, 2]


def contours_of(percept: Percept, spans: NDArray[np.intp], bases: Sequence[str]) -> Contours:
    """`spans` holds each syllable's start, the start of its final and its end, in 10 ms frames."""
    rows = []
    for start, onset, end in spans:
        frames = np.arange(max(0, min(start, onset - 4)), end)
        points = np.concatenate(
            [
                np.linspace(frames[0], onset, ONSET_POINTS, endpoint=False),
                np.linspace(onset, end - 1, POINTS - ONSET_POINTS),
            ]
        )
        voicing = percept.voicing[frames]
        heard = frames[voicing >= min(0.35, float(voicing.max()))]
        rows.append(
            [
                np.interp(points, heard, percept.pitch[heard]),
                np.interp(points, frames, voicing),
                np.interp(points, frames, percept.loudness[frames]),
            ]
        )
    pitch, voicing, loudness = np.array(rows, dtype=np.float32).transpose(1, 0, 2)
    pauses = spans[:, 0] - np.concatenate([spans[:1, 0], spans[:-1, 2]])
    seconds = np.column_stack([pauses, np.diff(spans)]) * STEP
    sounds = np.array([sound_kinds(base) for base in bases])
    return Contours(pitch, voicing, loudness, seconds.astype(np.float32), sounds, np.arange(len(spans)) == 0)


def _squashed(semitones: Floats) -> Floats:
    """Fine near zero, where tones differ, and bounded where octave errors land."""
    return np.arcsinh(semitones / 2).clip(-3, 3)


def tone_input(
    contours: Contours, prompted: NDArray[np.bool_], register: Floats, certainty: Floats, timbre: Floats
) -> Floats:
    """Shape (syllables, features). Each argument has one row per syllable.

    `prompted` marks the tones asked for. A syllable is told its neighbours', in the last `CONTEXT` columns.
    `register` is the profile's and counts only where `certainty` is above 0; `timbre` is the `Hearing`'s.
    The first two columns say whether a syllable has a neighbour before it and after it.
    """
    count = len(contours.pitch)
    level, peak = contours.level, contours.loudness.max(axis=1)
    log_seconds = np.log(contours.seconds[:, 1:] + 0.02) + 1.7
    # Seven syllables either side give the local register and tempo, so that declination costs nothing.
    wanted = np.arange(count) + np.arange(-7, 8)[:, None]
    around, take = wanted.clip(0, count - 1), np.cumsum(contours.starts_take)
    present = (wanted == around) & (take[around] == take)
    share = present * contours.weights.mean(axis=1)[around]
    share /= share.sum(axis=0)
    local = (share * level[around]).sum(axis=0)
    (before, after), (has_before, has_after) = around[[6, 8]], present[[6, 8]]
    asked = 2 * prompted / prompted.sum(axis=1, keepdims=True)
    columns = [
        has_before,
        has_after,
        _squashed(contours.pitch - level[:, None]) * 2,
        _squashed(np.diff(contours.pitch) * 3),
        contours.voicing * 2 - 1,
        (contours.loudness - peak[:, None]) / 12 + 0.7,
        contours.sounds,
        log_seconds,
        np.sqrt(contours.seconds[:, 0].clip(0, _LONG_PAUSE)),
        peak / 10,
        (level - register).clip(-15, 15) / 3 * (certainty > 0),
        certainty * 2,
        (level - timbre).clip(-15, 15) / 4,
        _squashed(level - local) * 1.5,
        _squashed(level - level[before]) * has_before,
        _squashed(level - level[after]) * has_after,
        _squashed(contours.pitch[:, ONSET_POINTS] - contours.pitch[before, -1]) * has_before,
        np.sqrt((share * (level[around] - local) ** 2).sum(axis=0)) / 3,
        log_seconds[:, 1] - (share * log_seconds[around, 1]).sum(axis=0),
        np.log(present.sum(axis=0)) / 2,
        asked[before] * has_before[:, None],
        asked[after] * has_after[:, None],
    ]
    return np.column_stack(columns).astype(np.float32)
