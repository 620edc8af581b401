"""Pitch tracking for a finished recording."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from tutor.audio.samples import RATE, Samples
from tutor.speech.track import CEILING_HZ, FLOOR_HZ, STEP, PitchTrack, bridged

if TYPE_CHECKING:
    from swift_f0 import SwiftF0


@cache
def _detector() -> "SwiftF0":
    from swift_f0 import SwiftF0

    return SwiftF0(threads=1, spin=False)


def track_pitch(samples: Samples) -> PitchTrack:
    found = _detector().detect(samples, RATE, FLOOR_HZ, CEILING_HZ)
    times = np.arange(len(samples) // round(RATE * STEP) + 1) * STEP
    hertz = np.interp(times, found.timestamps, bridged(np.where(found.confidence >= 0.5, found.pitch_hz, np.nan)))
    hertz[np.interp(times, found.timestamps, found.confidence) < 0.5] = np.nan
    return PitchTrack(hertz, np.interp(times, found.timestamps, found.loudness_db))
