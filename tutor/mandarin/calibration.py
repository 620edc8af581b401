"""The numbers that ship beside the Mandarin networks. The file explains each."""

from functools import cache

from msgspec import Struct

from tutor.speech.models import read_calibration
from tutor.speech.verdicts import Strictness

CALIBRATION_FILE = "mandarin/calibration.toml"


class Verdicts(Struct, frozen=True):
    bounds: dict[Strictness, tuple[float, float]]
    length_powers: tuple[float, float]
    longest_length: int
    neutral_odds: float


class Evidence(Struct, frozen=True):
    ruled_out: float
    least_clear: float
    register_doubt_semitones: float
    arguable: float
    arguable_gain: float
    noisy_db: float
    light_credit: float
    light_to_full: tuple[float, float]


class Calibration(Struct, frozen=True):
    verdicts: Verdicts
    evidence: Evidence


@cache
def calibration() -> Calibration:
    return read_calibration(CALIBRATION_FILE, Calibration)
