"""Each syllable's melody at a fixed number of points, and the tone network's view of it.

Nothing here says which syllable it is, so the network cannot favour a word's usual tone.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.ear import Percept
from tutor.speech.track import STEP, Floats

ONSET_POINTS = 4
POINTS = ONSET_POINTS + 16
_FINAL = slice(ONSET_POINTS, None)
_NEIGHBOUR_POINTS = [2, 4, 6, 8, 10, 12, 14, 16, 18, 19]
_LONG_PAUSE = 0.6


@dataclass(frozen=True, eq=False)
class Contours:
    """One row per syllable. The syllables of a take are consecutive, and `starts_take` marks its first."""

    pitch: Floats  # semitones, bridged over unvoiced stretches; shape (syllables, POINTS)
    voicing: Floats
    loudness: Floats
    seconds: Floats  # the pause before, the initial and the final; shape (syllables, 3)
    starts_take: NDArray[np.bool_]

    @property
    def weights(self) -> Floats:
        return self.voicing[:, _FINAL] ** 2 + 1e-6

    @property
    def level(self) -> Floats:
        """Each syllable's mean pitch."""
        return np.average(self.pitch[:, _FINAL], axis=1, weights=self.weights)


def contours_of(percept: Percept, spans: NDArray[np.intp]) -> Contours:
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
        heard = frames[voicing >= min(0.35, voicing.max())]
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
    return Contours(pitch, voicing, loudness, seconds.astype(np.float32), np.arange(len(spans)) == 0)


def _squashed(semitones: Floats) -> Floats:
    """Fine near zero, where tones differ, and bounded where octave errors land."""
    return np.arcsinh(semitones / 2).clip(-3, 3)


def tone_input(contours: Contours, register: Floats, certainty: Floats, timbre: Floats) -> Floats:
    """Shape (syllables, features). The last three arguments have one value per syllable.

    `register` is the profile's and counts only as far as `certainty` is above 0; `timbre` is the ear's guess.
    """
    count = len(contours.pitch)
    take = np.cumsum(contours.starts_take)
    level, weight = contours.level, contours.weights.mean(axis=1)
    peak = contours.loudness.max(axis=1)
    log_seconds = np.log(contours.seconds[:, 1:] + 0.02) + 1.7
    pause = np.sqrt(contours.seconds[:, 0].clip(0, _LONG_PAUSE))

    def neighbours(offset: int) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        other = np.arange(count) + offset
        clipped = other.clip(0, count - 1)
        return clipped, (other == clipped) & (take[clipped] == take)

    # Seven syllables either side give the local register, so that declination costs nothing.
    around, present = map(np.array, zip(*map(neighbours, range(-7, 8)), strict=True))
    share = present * weight[around] / (present * weight[around]).sum(axis=0)
    local = (share * level[around]).sum(axis=0)
    columns = [
        _squashed(contours.pitch - level[:, None]),
        _squashed(np.diff(contours.pitch) * 3),
        contours.voicing * 2 - 1,
        (contours.loudness - peak[:, None]) / 12 + 0.7,
        log_seconds,
        pause,
        peak / 10,
        (level - register).clip(-15, 15) / 4 * (certainty > 0),
        certainty * 2,
        (level - timbre).clip(-15, 15) / 4,
        _squashed(level - local),
        np.sqrt((share * (level[around] - local) ** 2).sum(axis=0)) / 3,
        log_seconds[:, 1] - (share * log_seconds[around, 1]).sum(axis=0),
        np.log1p(present[:7].sum(axis=0)),
        np.log1p(present[8:].sum(axis=0)),
    ]
    for offset in (-1, 1, -2, 2):
        other, exists = neighbours(offset)
        points = _NEIGHBOUR_POINTS if abs(offset) == 1 else _NEIGHBOUR_POINTS[1::3]
        seen = [
            np.ones(count),
            _squashed(contours.pitch[other][:, points] - level[:, None]),
            contours.voicing[other][:, points],
            (peak[other] - peak) / 10,
            log_seconds[other],
            pause[other],
        ]
        columns.append(np.column_stack(seen) * exists[:, None])
    return np.column_stack(columns).astype(np.float32)
