"""The numbers that ship beside the English networks. The file explains each."""

from functools import cache

from msgspec import Struct

from tutor.speech.models import read_calibration

CALIBRATION_FILE = "english/calibration.toml"
ByTrust = tuple[float, float]


class Intonation(Struct, frozen=True):
    spread_semitones: float
    spread_power: float
    odds_weight: ByTrust
    shape_weight: ByTrust
    upright_offset: float
    likeness_offset: float
    likeness_of_shape: float
    likeness_of_accents: float
    base_share: float
    upright_share: float
    likeness_share: float
    left_by_wrong_ending: float


class Stress(Struct, frozen=True):
    base: float
    slope: ByTrust


class Rhythm(Struct, frozen=True):
    base: float
    slope: float
    native: ByTrust


class Fluency(Struct, frozen=True):
    slow_from: float
    slow_scale: float
    slow_power: float
    most_stumbles: float
    rushed_pace: float
    rush_cost: float


class Total(Struct, frozen=True):
    points_at_native: float
    native_rating: float
    points_a_rating: float
    melody_share: float
    poor_melody: float
    poor_melody_width: float
    template_share: float
    part_weights: dict[str, float]


class Calibration(Struct, frozen=True):
    half_trusted_templates: int
    intonation: Intonation
    stress: Stress
    rhythm: Rhythm
    fluency: Fluency
    total: Total


@cache
def calibration() -> Calibration:
    return read_calibration(CALIBRATION_FILE, Calibration)
