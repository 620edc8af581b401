"""What one syllable's pitch did, in the terms that advice and tips use."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.mandarin.hearing.contours import ONSET_POINTS, Contours
from tutor.speech.track import Floats

# In semitones. A movement under `SLIGHT` is heard as level; a native tone moves by more than `FULL`.
SLIGHT = 1.5
FULL = 4.5
# A syllable with less than this share of a full one's heaviness is heard as light.
HEAVY_SHARE = 0.75
# From one point to the next, a voice that moves this far has broken into creak.
_LEAP = 4.5
# Creak has no pitch, but stays this near the syllable's loudest, where a voice that has ended does not.
_CREAK_DB = 12.0
_CREAK_POINTS = 3


@dataclass(frozen=True, eq=False)
class Shape:
    """Heights are semitones from the speaker's register; times are shares of the voiced part."""

    pitch: Floats  # evenly spaced
    seconds: float
    creaks: bool  # so that it may have gone lower than `pitch` shows

    @property
    def start(self) -> float:
        return float(self.pitch[0])

    @property
    def end(self) -> float:
        return float(self.pitch[-1])

    @property
    def lowest(self) -> float:
        return float(self.pitch.min())

    @property
    def highest(self) -> float:
        return float(self.pitch.max())

    @property
    def fall(self) -> float:
        """The longest way down, wherever it begins."""
        return float((np.maximum.accumulate(self.pitch) - self.pitch).max())

    @property
    def rise(self) -> float:
        """The longest way up."""
        return float((self.pitch - np.minimum.accumulate(self.pitch)).max())

    @cached_property
    def trough(self) -> int:
        """The point from which it rises furthest; without a rise, the lowest."""
        top = (self.pitch - np.minimum.accumulate(self.pitch)).argmax() or len(self.pitch)
        return int(self.pitch[:top].argmin())

    def dip(self, after: float = 0.0) -> float:
        """How far it sinks before its rise, from the time `after` on."""
        place = min(after * (len(self.pitch) - 1), self.trough)
        first = np.interp(place, range(len(self.pitch)), self.pitch)
        return float(self.pitch[math.ceil(place) : self.trough].max(initial=first) - self.pitch[self.trough])

    @property
    def rise_begins(self) -> float:
        trough = self.trough
        still_low = np.append(self.pitch[trough:] <= self.pitch[trough] + 0.5, False).argmin() - 1
        return self._time(trough + still_low)

    @property
    def is_flat(self) -> bool:
        return self.highest - self.lowest < SLIGHT

    @property
    def falls(self) -> bool:
        """Whether a fall is the main thing that it does."""
        return self.fall > max(SLIGHT, 2 * self.rise)

    @property
    def rises(self) -> bool:
        return self.rise > max(SLIGHT, 2 * self.fall)

    @property
    def is_dipped(self) -> bool:
        return self.dip() > SLIGHT and self.rise > SLIGHT

    @property
    def is_arched(self) -> bool:
        peaks_at = self._time(self.pitch.argmax())
        return self.highest - max(self.start, self.end) > SLIGHT and 0.25 < peaks_at < 0.8

    def _time(self, point: int | np.intp) -> float:
        return float(point / max(len(self.pitch) - 1, 1))


def shape_of(contours: Contours, row: int, register: float) -> Shape:
    """Of the longest stretch of voice in the final, since the pitch found in creak is none that was said."""
    pitch, voicing, loudness = (
        values[row, ONSET_POINTS:] for values in (contours.pitch, contours.voicing, contours.loudness)
    )
    voiced = np.flatnonzero(voicing >= min(0.5, float(voicing.max())))
    leaps = np.abs(np.diff(pitch[voiced])) > _LEAP
    kept = max(np.split(voiced, np.flatnonzero(leaps) + 1), key=len)
    line = np.interp(np.arange(kept[0], kept[-1] + 1), kept, pitch[kept]) - register
    loud_after = np.count_nonzero(loudness[kept[-1] + 1 :] > loudness.max() - _CREAK_DB)
    seconds = float(contours.seconds[row, 2]) * len(line) / len(pitch)
    return Shape(line, seconds, bool(leaps.any() or loud_after >= _CREAK_POINTS))
