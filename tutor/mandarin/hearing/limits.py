"""The numbers that decide whether a take is the text. Their file explains each."""

from functools import cache

from msgspec import Struct

from tutor.speech.models import read_calibration

MATCHING_FILE = "mandarin/matching.toml"


class Limits(Struct, frozen=True):
    squeezed_length: float
    squeezed_misfit: float
    least_share_said: float
    stray_seconds: float
    stray_per_second: float
    stray_share_power: int
    misfit: float
    short_misfit: float
    lone_leeway: float


@cache
def matching_limits() -> Limits:
    return read_calibration(MATCHING_FILE, Limits)
