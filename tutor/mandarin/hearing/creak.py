"""Telling creak from a whisper, since neither has a pitch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tutor.audio.samples import Samples
from tutor.speech.track import HOP

_WINDOW = 400
_LEAST_KURTOSIS = 3.6  # that of noise is 3


def is_creak(pitchless: Samples) -> bool:
    """Creak comes in single pulses, where a whisper is an even noise."""
    if len(pitchless) <= _WINDOW:
        return False
    power = sliding_window_view(np.diff(pitchless).astype(float), _WINDOW)[::HOP] ** 2
    return bool(np.median((power**2).mean(axis=1) / (power.mean(axis=1) ** 2 + 1e-40)) >= _LEAST_KURTOSIS)
