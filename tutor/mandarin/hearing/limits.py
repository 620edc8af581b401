"""Where a take stops being the text. The lab fits the numbers."""

from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from tutor.speech.models import read_calibration

MATCHING_FILE = "mandarin/matching.toml"


class Doubts(NamedTuple):
    """What speaks against a take being the text."""

    misfit: float  # in nats a frame
    left_out: float  # the share of the syllables
    stray: float  # the log of all the near speech over that of the text
    brevity: float  # 1 / √seconds: chance spoils a short take more easily than a long one


class Limit(Struct, frozen=True):
    weights: tuple[float, float, float, float]
    most: float

    def allows(self, doubts: Doubts) -> bool:
        return bool(np.dot(self.weights, doubts) <= self.most)


@cache
def matching_limit() -> Limit:
    return read_calibration(MATCHING_FILE, Limit)
