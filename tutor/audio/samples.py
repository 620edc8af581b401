"""The one form that sound has inside the program: mono float32 at 16 kHz."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
Samples = NDArray[np.float32]


def duration(samples: Samples) -> float:
    return len(samples) / RATE


def excerpt(samples: Samples, start: float, end: float) -> Samples:
    """The part between two times in seconds."""
    return samples[max(0, round(start * RATE)) : max(0, round(end * RATE))]
