"""Dynamic time warping with the three steps of Huang et al.: (1, 1), (2, 1) and (1, 2)."""

import numpy as np

from tutor.speech.track import Floats


def dtw_cost(target: Floats, templates: Floats) -> Floats:
    """The least sum of absolute differences along a path from both starts to both ends.

    `templates` is one series, or several of one length as rows. The steps keep the slope between a half
    and two, so the cost is infinite where one series is over twice as long as the other.
    """
    # No step stays in its row, so a whole row comes at once from the two before it.
    earlier, previous = np.full((2, *templates.shape[:-1], templates.shape[-1] + 2), np.inf)
    previous[..., 2] = np.abs(target[0] - templates[..., 0])
    for value in target[1:]:
        cheapest = np.minimum(np.minimum(previous[..., 1:-1], previous[..., :-2]), earlier[..., 1:-1])
        earlier, previous = previous, np.full_like(previous, np.inf)
        previous[..., 2:] = np.abs(value - templates) + cheapest
    return previous[..., -1]
