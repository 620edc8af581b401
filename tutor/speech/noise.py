"""How far a voice stands above its background."""

import numpy as np
from numpy.typing import NDArray

from tutor.speech.track import Floats


def snr_db(loudness_db: Floats, speech: NDArray[np.bool_], *, percentile: float, least_frames: int) -> float:
    """That percentile of the frames of speech, over the median of the rest.

    Infinite with fewer than `least_frames` of background: a trimmed recording doesn't show it.
    """
    if (~speech).sum() < least_frames:
        return np.inf
    return float(np.percentile(loudness_db[speech], percentile) - np.median(loudness_db[~speech]))
