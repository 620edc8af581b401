"""From measures to points: the four parts, and the scores made of them.

Each curve puts native readers at about 92 and follows the experts' scale from there down.
"""

import numpy as np

from tutor.english.judging.measures import Measures
from tutor.english.judging.scores import Parts

RUSHED_PACE = -0.2
TEMPLATE_SHARE = 0.35  # of the fused score
PART_WEIGHTS = Parts(intonation=0.2, stress=0.1, rhythm=0.4, fluency=0.3)
# Experts hardly hear melody, so the reference-free score gives up this share for a poor one.
MELODY_SHARE = 0.11


def _rising(value: float) -> float:
    return float(0.5 + 0.5 * np.tanh(value / 2))


def _bounded(points: float) -> float:
    """Straight from 10 to 90, and bent beyond so as to keep the order without passing 0 or 100."""
    if points > 90:
        return float(100 - 10 * np.exp((90 - points) / 10))
    return float(points if points >= 10 else 10 * np.exp((points - 10) / 10))


def unhurried(pace: float) -> float:
    """The share of a score that rushing leaves."""
    return float(np.exp(-0.55 * max(0.0, RUSHED_PACE - pace)))


def parts_of(measures: Measures, *, templates: int, wrong_ending: bool, stumbles: float) -> Parts:
    """`stumbles` is the seconds of fillers and repeats for each word."""
    trust = templates / (templates + 2)
    width = 1 - np.exp(-((np.nan_to_num(measures.spread) / 1.9) ** 1.7))
    upright = _rising((0.8 - 0.45 * trust) * measures.odds + (1.5 + 3 * trust) * measures.shape + 0.3)
    likeness = np.clip(0.35 + 0.7 * measures.shape + 0.2 * measures.accents, 0, 1)
    slowness = max(0.0, measures.pace + 0.05) / 0.85
    # An average of templates lies nearer to any good reading than a prediction from the text does.
    native_rhythm = 0.29 - 0.05 * trust
    return Parts(
        intonation=float(
            100 * width * (0.35 + 0.43 * upright + 0.22 * likeness) * (0.85 if wrong_ending else 1)
        ),
        stress=_bounded(58 + (56 - 8 * trust) * measures.stress),
        rhythm=_bounded(92 - 120 * (measures.rhythm - native_rhythm)),
        fluency=float(
            100
            * np.exp(-(slowness**1.5) - measures.hesitation - min(stumbles, 0.5))
            * unhurried(measures.pace) ** 2
        ),
    )


def feature_score(rating: float, intonation: float, pace: float) -> float:
    melody = 1 - MELODY_SHARE * _rising((56 - intonation) / 6)
    return _bounded(87 + 11 * (rating - 8.5)) * melody * unhurried(pace)


def template_score(parts: Parts) -> float:
    return sum(weight * getattr(parts, name) for name, weight in vars(PART_WEIGHTS).items())


def fused(feature: float, template: float | None) -> float:
    return feature if template is None else feature + TEMPLATE_SHARE * (template - feature)
