"""What is known of one speaker's pitch, and CDF matching onto a standard speaker."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tutor.speech.register import GUESS, LEVEL_TONE, SPEECH, consensus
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
_MOST_EVIDENCE = np.array([120.0, 20.0, 20.0, 20.0, 20.0, 20.0])
_MOST_WITNESSES = 20  # of one source
_FRAMES_PER_SYLLABLE = 20
_MONOTONE_SEMITONES = 3.0
_SETTLED = 3.0  # syllables of evidence
# One speaker's median moves less than this from language to language and from day to day.
_OWN_SEMITONES = 5.0
# A rough guess this far from the register is of another person.
_ANOTHER_SEMITONES = 8.5
# Certainty: the least above none, enough to tell voices apart by, and the most at an agreement.
_LEAST_CERTAIN, _SURE = 0.15, 0.5
_AGREEMENT, _MOST_CERTAIN = (0.6, 0.9), (_LEAST_CERTAIN, 0.9)
_LEVEL_ALONE_CHANCE = 0.9
_TYPICAL_MEANS = np.append(TYPICAL.mean(axis=1), TYPICAL[SPEECH].mean())


def match_cdf(values: ArrayLike, source: Floats, target: Floats, slope: float) -> Floats:
    """Wei et al.'s equation 3, for two distributions given at the same quantiles.

    Beyond the outer quantiles the map runs on at `slope`, so that no contour is cut off flat.
    """
    values = np.asarray(values, dtype=float)
    return np.interp(values, source, target) + slope * (values - np.clip(values, source[0], source[-1]))


class Witness(NamedTuple):
    """What one syllable, one stretch of speech or one guess shows of a voice."""

    source: int  # as in `register`
    quantiles: tuple[float, ...]  # in semitones
    syllables: float


def tone_witness(tone: int, pitch: Floats) -> Witness:
    """A syllable with the shape of tone 1 to 4, whose voiced `pitch` is in semitones."""
    return Witness(tone, tuple(np.quantile(pitch, QUANTILES).tolist()), 1.0)


def guess_witness(register: float) -> Witness:
    return Witness(GUESS, tuple((TYPICAL[SPEECH] + register).tolist()), 1.0)


def speech_witness(hertz: Floats) -> Witness | None:
    """Running speech, where highs and lows come in their natural shares. None for silence or a monotone."""
    voiced = voiced_semitones(hertz)
    if not len(voiced) or np.ptp(quantiles := np.quantile(voiced, QUANTILES)) < _MONOTONE_SEMITONES:
        return None
    return Witness(SPEECH, tuple(quantiles.tolist()), len(voiced) / _FRAMES_PER_SYLLABLE)


def _remembered(earlier: Iterable[Witness], new: list[Witness]) -> list[Witness]:
    """Of one source, newest first. The `new` came together, so too many are thinned evenly by their pitch."""
    room = float(_MOST_EVIDENCE[new[0].source])
    new = sorted(new, key=lambda each: (sum(each.quantiles), each))
    total, count = sum(each.syllables for each in new), min(len(new), _MOST_WITNESSES)
    new = [new[int((place + 0.5) * len(new) / count)] for place in range(count)]
    scale = min(total, room) / sum(each.syllables for each in new)
    kept = [each._replace(syllables=each.syllables * scale) for each in new]
    room -= total
    for each in earlier:
        if room <= 0:
            break
        kept.append(each if each.syllables <= room else each._replace(syllables=room))
        room -= each.syllables
    return kept[:_MOST_WITNESSES]


def _trust_in(evidence: Floats) -> Floats:
    return evidence / (evidence + _HALF_TRUSTED)


def _certainty(evidence: Floats, heard: Floats, chance: float) -> float:
    """From each source's syllables: those that agree on the register, and all that were `heard`."""
    say = _trust_in(evidence) * _SAY
    if say[LEVEL_TONE] == say.sum():
        # Level tones alone may all be too low, unless something speaks for them.
        if chance < _LEVEL_ALONE_CHANCE:
            return 0.0
        say = say / 2
    else:
        heard = np.where(np.arange(len(heard)) == LEVEL_TONE, evidence, heard)  # the rest are just mistakes
    weight = _trust_in(heard) * _SAY
    agreement = min(chance, weight @ (evidence / np.maximum(heard, 1e-9)) / weight.sum())
    most = float(np.interp(agreement, _AGREEMENT, _MOST_CERTAIN))
    return float(np.clip(say.sum() / (say.sum() + 1), _LEAST_CERTAIN, most))


@dataclass(frozen=True)
class VoiceProfile:
    """A speaker's pitch quantiles, kept apart for running speech and each tone. The default knows nothing.

    The CDF mixes the tones in equal shares, with the standard speaker's standing in for any not yet heard.
    `quantiles` and `evidence` sum up the witnesses that agree. They are all that drawing needs, and all that
    a stored result keeps.
    """

    quantiles: tuple[tuple[float, ...], ...] = tuple(map(tuple, (TYPICAL + UNKNOWN_REGISTER).tolist()))
    evidence: tuple[float, ...] = (0.0,) * len(TYPICAL)
    # From 0.15 to 0.9, the register is off by about 2.4 - 1.7 × this many semitones. At 0 it is a guess.
    certainty: float = 0.0
    guess: float | None = None  # the register that rough guesses alone would give
    witnesses: tuple[Witness, ...] = ()  # each source's latest, newest first

    @classmethod
    def of(cls, witnesses: Iterable[Witness]) -> VoiceProfile:
        """A witness that is outvoted stays, since later takes may bear it out."""
        if not (witnesses := tuple(witnesses)):
            return cls()
        sources, heard, syllables = map(np.array, zip(*witnesses, strict=True))
        found = consensus(sources, heard.mean(axis=1) - _TYPICAL_MEANS[sources], syllables)
        weights = (sources == np.arange(len(TYPICAL))[:, None]) * syllables
        agreeing = weights * found.agreeing
        evidence, quantiles = agreeing.sum(axis=1), TYPICAL + UNKNOWN_REGISTER
        if (known := evidence > 0).any():
            quantiles[known] = agreeing[known] @ heard / evidence[known, None]
            certainty = _certainty(evidence, weights.sum(axis=1), found.chance)
        else:
            guess = found.centre if found.guess is None else found.guess
            quantiles[SPEECH], evidence[SPEECH], certainty = TYPICAL[SPEECH] + guess, 1.0, 0.0
        summary = tuple(map(tuple, quantiles.tolist())), tuple(evidence.tolist())
        return cls(*summary, certainty, found.guess, witnesses)

    def recalled(self) -> VoiceProfile:
        """A stored result's profile, fit to judge by again: each source's mean stands for its takes."""
        means = (
            Witness(source, *mean)
            for source, mean in enumerate(zip(self.quantiles, self.evidence, strict=True))
        )
        return self.of(each for each in means if each.syllables)

    @property
    def known(self) -> bool:
        return any(self.evidence)

    @property
    def settled(self) -> bool:
        """Whether it rests on more than a take or two, and so outweighs one take by another voice.

        Level tones alone do not count, unless each came with a guess from the timbre.
        """
        guesses = sum(each.syllables for each in self.witnesses if each.source == GUESS)
        only_level = sum(self.evidence) == self.evidence[LEVEL_TONE]
        return guesses >= _SETTLED or (sum(self.evidence) >= _SETTLED and not only_level)

    def _distance(self, register: float) -> float:
        """While the register is in doubt, the rough guess may be the one that is right."""
        other = self.guess if self.guess is not None and self.certainty < _SURE else self.register
        return min(abs(register - self.register), abs(register - other))

    def rules_out(self, hertz: Floats) -> bool:
        """Whether running speech with this pitch must be somebody else's."""
        voiced = voiced_semitones(hertz)
        limit = _OWN_SEMITONES if self.certainty >= _SURE else _ANOTHER_SEMITONES
        return self.settled and len(voiced) > 0 and self._distance(float(np.median(voiced))) > limit

    def is_far_from(self, guess: float) -> bool:
        """Whether a rough guess at the register must be of somebody else."""
        return self._distance(guess) > _ANOTHER_SEMITONES

    @cached_property
    def _trust(self) -> Floats:
        return _trust_in(np.array(self.evidence))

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

    def transposed(self, by: float) -> VoiceProfile:
        """The same scale, some semitones higher. It is for drawing, and learns nothing more."""
        return replace(self, quantiles=tuple(map(tuple, np.add(self.quantiles, by).tolist())), witnesses=())

    def with_witnesses(self, new: Iterable[Witness]) -> VoiceProfile:
        """The order of those that come together plays no part."""
        new, kept = list(new), []
        for source in range(len(_MOST_EVIDENCE)):
            earlier = [each for each in self.witnesses if each.source == source]
            fresh = [each for each in new if each.source == source]
            kept += _remembered(earlier, fresh) if fresh else earlier
        return self.of(kept)

    def with_tone(self, tone: int, pitch: Floats) -> VoiceProfile:
        return self.with_witnesses([tone_witness(tone, pitch)])

    def with_register(self, register: float) -> VoiceProfile:
        """After a rough guess at the register."""
        return self.with_witnesses([guess_witness(register)])

    def with_speech(self, hertz: Floats) -> VoiceProfile:
        if witness := speech_witness(hertz):
            return self.with_witnesses([witness])
        # A monotone says nothing of the range, and of the register only when nothing else does.
        voiced = voiced_semitones(hertz)
        return self if self.known or not len(voiced) else self.with_register(float(np.median(voiced)))
