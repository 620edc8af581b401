"""Which register a speaker's takes agree on, when any of them may be a mistake."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.speech.track import Floats

# The sources of evidence: running speech, tones 1 to 4, and rough guesses such as the timbre's.
SPEECH, LEVEL_TONE, GUESS = 0, 1, 5
SOURCES = 6

# How far each source misleads, in semitones: by a habit that no number of takes cures, and in one syllable.
_HABIT = np.array([1.0, 1.2, 1.8, 2.2, 1.8, 2.5])
_SCATTER = np.array([3.0, 1.0, 1.3, 1.5, 1.5, 1.5])
# The chance, for each semitone, that a source lies anywhere at all.
_STRAY = np.array([0.001, 0.001, 0.004, 0.006, 0.004, 0.002])
# A level tone sounds right at any height, and learners say it too low: this often, by up to this much.
_LOW_SHARE, _LOWEST = 0.3, 11.0
# So level tones speak mostly through this quantile of theirs. Other sources speak through their median.
_HIGH_QUANTILE, _HIGH_SHARE = 0.9, 0.85
# One that lies this far above another of the speaker's is rarely too low itself.
_APART, _RARELY = 6.5, 0.05
# A take further than this from the register, in semitones, is left out.
_REACH = np.array([5.5, 3.5, 4.5, 5.0, 4.5, np.inf])

_STEP = 0.25
_TRIED = np.arange(-18, 18, _STEP)
_NEAR = round(3.5 / _STEP)


@dataclass(frozen=True, eq=False)
class Consensus:
    centre: float
    chance: float  # that the register is within 3.5 semitones of it
    agreeing: NDArray[np.bool_]  # for each witness
    guess: float | None  # the median of the rough guesses


def _likelihood(source: int, error: Floats, syllables: float, low_share: float = _LOW_SHARE) -> Floats:
    variance = _HABIT[source] ** 2 + _SCATTER[source] ** 2 / syllables
    density = np.exp(-0.5 * error**2 / variance) / np.sqrt(2 * np.pi * variance)
    if source == LEVEL_TONE:
        density = (1 - low_share) * density + low_share / _LOWEST * ((error < 0) & (error > -_LOWEST))
    return density + _STRAY[source]


def consensus(sources: NDArray[np.intp], registers: Floats, weights: Floats) -> Consensus:
    """Of witnesses that each imply a register, with weights in syllables. Their order plays no part.

    A source's takes share their faults, so each source speaks once, however long it was drilled.
    """
    totals = np.bincount(sources, weights, SOURCES)
    order = np.lexsort((registers, sources))
    ranked, ranks, ends = registers[order], np.cumsum(weights[order]), np.cumsum(totals)
    medians = ranked[np.searchsorted(ranks, ends - totals / 2).clip(max=len(ranks) - 1)]
    tried = medians[totals > 0].mean() + _TRIED
    chances = np.ones(len(tried))
    for source in np.flatnonzero(totals).tolist():
        likelihood = _likelihood(source, medians[source] - tried, totals[source])
        if source == LEVEL_TONE:
            high = ranked[np.searchsorted(ranks, ends[source] - totals[source] * (1 - _HIGH_QUANTILE))]
            above_others = high - registers[sources == source].min() > _APART
            of_high = _likelihood(
                source, high - tried, totals[source], _RARELY if above_others else _LOW_SHARE
            )
            likelihood += _HIGH_SHARE * (of_high - likelihood)
        chances *= likelihood
    nearby = np.convolve(chances / chances.sum(), np.ones(2 * _NEAR + 1), "same")
    best = int(nearby.argmax())
    near = slice(max(0, best - _NEAR), best + _NEAR + 1)
    centre = float(tried[near] @ chances[near] / chances[near].sum())
    agreeing = np.abs(registers - centre) <= _REACH[sources]
    return Consensus(centre, float(nearby[best]), agreeing, float(medians[GUESS]) if totals[GUESS] else None)
