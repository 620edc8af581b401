"""From measures to points: the four parts, and the scores made of them."""

import numpy as np

from tutor.english.calibration import ByTrust, calibration
from tutor.english.judging.measures import Measures
from tutor.english.judging.scores import Parts


def _rising(value: float) -> float:
    return float(0.5 + 0.5 * np.tanh(value / 2))


def _bounded(points: float) -> float:
    """Straight from 10 to 90, and bent beyond so as to keep the order without passing 0 or 100."""
    if points > 90:
        return float(100 - 10 * np.exp((90 - points) / 10))
    return float(points if points >= 10 else 10 * np.exp((points - 10) / 10))


def _at(value: ByTrust, trust: float) -> float:
    return value[0] + value[1] * trust


def unhurried(pace: float) -> float:
    """The share of a score that rushing leaves."""
    curve = calibration().fluency
    return float(np.exp(-curve.rush_cost * max(0.0, curve.rushed_pace - pace)))


def parts_of(measures: Measures, *, templates: int, wrong_ending: bool, stumbles: float) -> Parts:
    """`stumbles` is the seconds of fillers and repeats for each word."""
    trust = templates / (templates + calibration().half_trusted_templates)
    stress, rhythm = calibration().stress, calibration().rhythm
    return Parts(
        intonation=_intonation(measures, trust, wrong_ending),
        stress=_bounded(stress.base + _at(stress.slope, trust) * measures.stress),
        rhythm=_bounded(rhythm.base - rhythm.slope * (measures.rhythm - _at(rhythm.native, trust))),
        fluency=_fluency(measures, stumbles),
    )


def _intonation(measures: Measures, trust: float, wrong_ending: bool) -> float:
    curve, shape = calibration().intonation, measures.shape
    width = 1 - np.exp(-((np.nan_to_num(measures.spread) / curve.spread_semitones) ** curve.spread_power))
    odds = _at(curve.odds_weight, trust) * measures.odds + _at(curve.shape_weight, trust) * shape
    likeness = curve.likeness_offset + curve.likeness_of_shape * shape
    likeness = np.clip(likeness + curve.likeness_of_accents * measures.accents, 0, 1)
    share = curve.base_share + curve.upright_share * _rising(odds + curve.upright_offset)
    share += curve.likeness_share * likeness
    return float(100 * width * share * (curve.left_by_wrong_ending if wrong_ending else 1))


def _fluency(measures: Measures, stumbles: float) -> float:
    curve = calibration().fluency
    slowness = max(0.0, measures.pace - curve.slow_from) / curve.slow_scale
    cost = slowness**curve.slow_power + measures.hesitation + min(stumbles, curve.most_stumbles)
    return float(100 * np.exp(-cost) * unhurried(measures.pace) ** 2)


def feature_score(rating: float, intonation: float, pace: float) -> float:
    curve = calibration().total
    melody = 1 - curve.melody_share * _rising((curve.poor_melody - intonation) / curve.poor_melody_width)
    points = curve.points_at_native + curve.points_a_rating * (rating - curve.native_rating)
    return _bounded(points) * melody * unhurried(pace)


def template_score(parts: Parts) -> float:
    return sum(weight * getattr(parts, name) for name, weight in calibration().total.part_weights.items())


def fused(feature: float, template: float | None) -> float:
    share = calibration().total.template_share
    return feature if template is None else feature + share * (template - feature)
