"""What is known of one speaker's pitch, and CDF matching onto a standard speaker."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from tutor.speech.track import Floats, from_semitones, semitones, voiced_semitones

QUANTILES = np.array([0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95])
# The standard speaker at those quantiles, in semitones from their median: running speech, then tones 1 to 4.
TYPICAL = np.array(
    [
        [-5.2, -3.6, -2.0, 0.0, 2.0, 3.5, 4.8],
        [3.2, 3.4, 3.5, 3.7, 3.8, 4.0, 4.2],
        [-2.1, -1.9, -1.4, -0.5, 1.5, 3.1, 3.9],
        [-5.9, -5.7, -5.0, -4.0, -2.8, -1.8, -1.0],
        [-3.3, -2.8, -1.6, 1.0, 3.6, 4.7, 5.2],
    ]
)
SPEECH = 0
SEMITONES_PER_LEVEL = 2.6
STANDARD_LEVELS = 3.2 + TYPICAL[SPEECH] / SEMITONES_PER_LEVEL
UNKNOWN_REGISTER = 9.0  # 168 Hz, between men and women

# A narrow voice is stretched by no more than this, so that a monotone stays visibly flat.
_MOST_STRETCH = 1.35
_MOST_SQUEEZE = 1.8
# However long one tone is drilled, it has only this say in the register. Third tones creak, so have less.
_SAY = np.array([4.0, 1.0, 1.0, 0.4, 1.0])
# In syllables: the evidence that earns half of that say, and the most that is kept, since voices drift.
_HALF_TRUSTED = np.array([8.0, 1.5, 1.5, 1.5, 1.5])
_MOST_EVIDENCE = np.array([120.0, 20.0, 20.0, 20.0, 20.0])
_FRAMES_PER_SYLLABLE = 20
_MONOTONE_SEMITONES = 3.0
_SETTLED = 3.0  # syllables of evidence
# One speaker's median moves less than this from language to language and from day to day.
_OWN_SEMITONES = 5.0


def match_cdf(values: ArrayLike, source: Floats, target: Floats, slope: float) -> Floats:
    """Wei et al.'s equation 3, for two distributions given at the same quantiles.

    Beyond the outer quantiles the map runs on at `slope`, so that no contour is cut off flat.
    """
    values = np.asarray(values, dtype=float)
    return np.interp(values, source, target) + slope * (values - np.clip(values, source[0], source[-1]))


@dataclass(frozen=True)
class VoiceProfile:
    """A speaker's pitch quantiles, kept apart for running speech and each tone. The default knows nothing.

    The CDF mixes the tones in equal shares, with the standard speaker's standing in for any not yet heard.
    """

    quantiles: tuple[tuple[float, ...], ...] = tuple(map(tuple, (TYPICAL + UNKNOWN_REGISTER).tolist()))
    evidence: tuple[float, ...] = (0.0,) * len(TYPICAL)

    @property
    def known(self) -> bool:
        return any(self.evidence)

    @property
    def settled(self) -> bool:
        """Whether it rests on more than a take or two, and so outweighs one take by another voice."""
        return sum(self.evidence) >= _SETTLED

    def rules_out(self, hertz: Floats) -> bool:
        """Whether running speech with this pitch must be somebody else's."""
        voiced = voiced_semitones(hertz)
        return (
            self.settled and len(voiced) > 0 and bool(abs(np.median(voiced) - self.register) > _OWN_SEMITONES)
        )

    @cached_property
    def _trust(self) -> Floats:
        return np.array(self.evidence) / (np.array(self.evidence) + _HALF_TRUSTED)

    @property
    def certainty(self) -> float:
        """How well the register is known, from 0 toward 1."""
        weight = float(self._trust @ _SAY)
        return weight / (weight + 1)

    @cached_property
    def register(self) -> float:
        """The median pitch, in semitones above 100 Hz."""
        if not self.known:
            return UNKNOWN_REGISTER
        return float(np.average((self.quantiles - TYPICAL).mean(axis=1), weights=self._trust * _SAY))

    @property
    def median_hz(self) -> float:
        return float(from_semitones(self.register))

    @cached_property
    def _cdf(self) -> Floats:
        departure = (self.quantiles - TYPICAL - self.register) * self._trust[:, None]
        from_tones = np.quantile(TYPICAL[1:] + departure[1:], QUANTILES) - np.quantile(TYPICAL[1:], QUANTILES)
        spread = TYPICAL[SPEECH] + departure[SPEECH] + (1 - self._trust[SPEECH] / 2) * from_tones
        standard = np.diff(TYPICAL[SPEECH])
        edges = np.cumsum([0, *np.clip(np.diff(spread), standard / _MOST_STRETCH, standard * _MOST_SQUEEZE)])
        return self.register + edges - edges[len(edges) // 2]

    def to_chao(self, hertz: ArrayLike) -> Floats:
        """CDF-normalised pitch on the five-level scale. NaN stays NaN."""
        return match_cdf(semitones(hertz), self._cdf, STANDARD_LEVELS, 1 / SEMITONES_PER_LEVEL)

    def from_chao(self, levels: ArrayLike) -> Floats:
        return from_semitones(match_cdf(levels, STANDARD_LEVELS, self._cdf, SEMITONES_PER_LEVEL))

    def with_tone(self, tone: int, pitch: Floats) -> "VoiceProfile":
        """After one well-said syllable of tone 1 to 4, whose voiced `pitch` is in semitones."""
        return self._updated(tone, np.quantile(pitch, QUANTILES), 1.0)

    def with_register(self, register: float) -> "VoiceProfile":
        """After a rough guess at the register, worth one syllable."""
        return self._updated(SPEECH, TYPICAL[SPEECH] + register, 1.0)

    def with_speech(self, hertz: Floats) -> "VoiceProfile":
        """After running speech, where highs and lows come in their natural shares."""
        voiced = voiced_semitones(hertz)
        if not len(voiced):
            return self
        quantiles = np.quantile(voiced, QUANTILES)
        if np.ptp(quantiles) < _MONOTONE_SEMITONES:
            # A monotone says nothing of the range, and of the register only when nothing else does.
            return self if self.known else self.with_register(float(np.median(voiced)))
        return self._updated(SPEECH, quantiles, len(voiced) / _FRAMES_PER_SYLLABLE)

    def _updated(self, source: int, heard: Floats, syllables: float) -> "VoiceProfile":
        quantiles, evidence = np.array(self.quantiles), np.array(self.evidence)
        evidence[source] += syllables
        quantiles[source] += (heard - quantiles[source]) * syllables / evidence[source]
        kept = np.minimum(evidence, _MOST_EVIDENCE)
        return VoiceProfile(tuple(map(tuple, quantiles.tolist())), tuple(kept.tolist()))
