"""What is known of one speaker's pitch, and CDF matching onto a standard speaker."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from tutor.speech.track import Floats, from_semitones, semitones

QUANTILES = np.array([0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95])
# The standard speaker: Chao levels at those quantiles, and semitones from their median.
STANDARD_LEVELS = np.array([1.2, 1.8, 2.45, 3.2, 3.95, 4.5, 4.95])
STANDARD_SEMITONES = np.array([-6.0, -4.2, -2.25, 0.0, 2.25, 3.9, 5.25])
SEMITONES_PER_LEVEL = 3.0
UNKNOWN_REGISTER = 9.0  # 168 Hz, between men and women

# A narrow voice is stretched by no more than this, so that a monotone stays visibly flat.
_MOST_STRETCH = 1.35
_MOST_SQUEEZE = 1.8
# Evidence is counted in syllables. Old evidence fades, because voices drift from day to day.
_PRIOR_SPREAD_SYLLABLES = 12.0
_MOST_SYLLABLES = 60.0
_FRAMES_PER_SYLLABLE = 20


def match_cdf(values: ArrayLike, source: Floats, target: Floats, slope: float) -> Floats:
    """Wei et al.'s equation 3, for two distributions given at the same quantiles.

    Beyond the outer quantiles the map runs on at `slope`, so that no contour is cut off flat.
    """
    values = np.asarray(values, dtype=float)
    return np.interp(values, source, target) + slope * (values - np.clip(values, source[0], source[-1]))


def _blend(old: Floats, old_weight: float, new: Floats, new_weight: float) -> Floats:
    return (old * old_weight + new * new_weight) / (old_weight + new_weight)


@dataclass(frozen=True)
class VoiceProfile:
    """A speaker's register and the spread of their pitch about it. The default knows nothing."""

    register: float = UNKNOWN_REGISTER  # the median pitch, in semitones above 100 Hz
    register_evidence: float = 0.0
    spread: tuple[float, ...] = tuple(STANDARD_SEMITONES.tolist())  # at `QUANTILES`, from the register
    spread_evidence: float = 0.0

    @property
    def known(self) -> bool:
        return self.register_evidence > 0

    @property
    def median_hz(self) -> float:
        return float(from_semitones(self.register))

    @cached_property
    def _quantiles(self) -> Floats:
        standard = np.diff(STANDARD_SEMITONES)
        steps = np.clip(np.diff(self.spread), standard / _MOST_STRETCH, standard * _MOST_SQUEEZE)
        edges = np.concatenate([[0], np.cumsum(steps)])
        return self.register + edges - edges[len(edges) // 2]

    def to_chao(self, hertz: ArrayLike) -> Floats:
        """CDF-normalised pitch on the five-level scale. NaN stays NaN."""
        return match_cdf(semitones(hertz), self._quantiles, STANDARD_LEVELS, 1 / SEMITONES_PER_LEVEL)

    def from_chao(self, levels: ArrayLike) -> Floats:
        return from_semitones(match_cdf(levels, STANDARD_LEVELS, self._quantiles, SEMITONES_PER_LEVEL))

    def with_register(self, register: float, syllables: float) -> "VoiceProfile":
        """After a reading of the register that is worth so many syllables."""
        if syllables <= 0:
            return self
        total = self.register_evidence + syllables
        blended = (self.register * self.register_evidence + register * syllables) / total
        return replace(self, register=float(blended), register_evidence=min(total, _MOST_SYLLABLES))

    def with_spread(self, spread: Floats, syllables: float) -> "VoiceProfile":
        """After a reading of the quantiles about the register that is worth so many syllables."""
        blended = _blend(
            np.array(self.spread), self.spread_evidence + _PRIOR_SPREAD_SYLLABLES, spread, syllables
        )
        total = min(self.spread_evidence + syllables, _MOST_SYLLABLES)
        return replace(self, spread=tuple(blended.tolist()), spread_evidence=total)

    def with_speech(self, hertz: Floats) -> "VoiceProfile":
        """After running speech, where highs and lows come in their natural shares."""
        voiced = semitones(hertz[np.isfinite(hertz)])
        if not len(voiced):
            return self
        quantiles = np.quantile(voiced, QUANTILES)
        median = float(quantiles[len(quantiles) // 2])
        syllables = len(voiced) / _FRAMES_PER_SYLLABLE
        return self.with_register(median, syllables).with_spread(quantiles - median, syllables)
