"""Fujisaki commands from a pitch track, after Mixdorff (2000): filter, first guess, refinement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from tutor.speech.fujisaki_fit import (
    ALPHA,
    BETA,
    GAMMA,
    LEAST_ACCENT,
    PHRASE_GAP,
    Fit,
    Stretch,
    accent_response,
    phrase_response,
    refined,
)
from tutor.speech.track import STEP, Floats, bridged, filtered, runs

# Longer tracks are fitted a stretch at a time, which keeps the cost linear.
LONGEST_STRETCH = 500
LEAST_VOICED = 5
RESTARTS, SHIFTS = 2, (-0.3, 0.25)
# Gaussian deviations in frames: the first removes the consonants' ripple, the second halves 0.5 Hz.
SMOOTHING, SLOW_FILTER = 3, 37
# Seconds after which a command's effect is under a thousandth of its peak.
_REACH = 3.5
_PHRASE_LEAD = 0.75  # seconds


@dataclass(frozen=True)
class Commands:
    """ln F0 = ln base + the phrase commands' impulse responses + the accent commands' step responses."""

    base_hz: float = 100.0
    alpha: float = ALPHA
    beta: float = BETA
    gamma: float = GAMMA
    phrases: tuple[tuple[float, float], ...] = ()  # T0, Ap
    accents: tuple[tuple[float, float, float], ...] = ()  # T1, T2, Aa

    def contour(self, times: ArrayLike) -> Floats:
        """Hertz at `times`, which must be increasing."""
        times = np.asarray(times, dtype=float)
        height = np.zeros(len(times))
        for onset, size in self.phrases:
            near = slice(*np.searchsorted(times, (onset, onset + _REACH * ALPHA / self.alpha)))
            height[near] += size * phrase_response(times[near] - onset, self.alpha)
        for onset, offset, size in self.accents:
            near = slice(*np.searchsorted(times, (onset, offset + _REACH)))
            on, off = accent_response(times[near] - np.array([[onset], [offset]]), self.beta, self.gamma)
            height[near] += size * (on - off)
        return self.base_hz * np.exp(height)

    def delayed(self, seconds: float) -> Commands:
        phrases = tuple((onset + seconds, size) for onset, size in self.phrases)
        accents = tuple((onset + seconds, offset + seconds, size) for onset, offset, size in self.accents)
        return replace(self, phrases=phrases, accents=accents)

    def within(self, start: float, end: float) -> Commands:
        """Those that shape the speech between two times. A phrase command comes before its speech."""
        return replace(
            self,
            phrases=tuple(each for each in self.phrases if start - _PHRASE_LEAD <= each[0] < end - 0.2),
            accents=tuple(
                each for each in self.accents if start <= each[1] and (each[0] + each[1]) / 2 < end
            ),
        )

    @classmethod
    def joined(cls, parts: Sequence[Commands]) -> Commands:
        """The commands of all the parts, which share a time axis, over their median base."""
        return cls(
            float(np.median([part.base_hz for part in parts])),
            phrases=tuple(phrase for part in parts for phrase in part.phrases),
            accents=tuple(accent for part in parts for accent in part.accents),
        )


def extract_commands(hertz: Floats, *, tonal: bool = False) -> Commands:
    """The commands behind a pitch track. With almost nothing voiced, there are none.

    `tonal` allows negative accent commands, as Mandarin's tones need where the syllables are not known.
    """
    pitch = np.log(np.asarray(hertz, dtype=float))
    voiced = np.flatnonzero(np.isfinite(pitch))
    if len(voiced) < LEAST_VOICED:
        return Commands()
    spans = _stretches(np.isfinite(pitch))
    smooth = _low_passed(bridged(pitch), SMOOTHING)
    base = float(np.percentile(smooth[voiced], 30 if tonal else 2) - 0.03)
    phrases: list[tuple[float, float]] = []
    accents: list[tuple[float, float, float]] = []
    for start, stop in spans:
        times = np.arange(start, stop) * STEP
        carried = np.log(
            Commands(1.0, phrases=tuple(phrases[-6:]), accents=tuple(accents[-2:])).contour(times)
        )
        first_phrase = max(times[0] - 0.7, phrases[-1][0] + PHRASE_GAP if phrases else -np.inf)
        stretch = Stretch(
            times,
            pitch[start:stop] - carried,
            tonal=tonal,
            base=base,
            base_is_free=len(spans) == 1,
            first_phrase=first_phrase,
            first_accent=max(times[0] - 0.2, accents[-1][1] if accents else -np.inf),
        )
        fit = _fitted(stretch)
        base = fit.base
        phrases += [(onset, size) for onset, size in fit.phrases.round(4).tolist()]
        accents += [(onset, offset, size) for onset, offset, size in fit.accents.round(4).tolist()]
    return Commands(round(float(np.exp(base)), 2), phrases=tuple(phrases), accents=tuple(accents))


def _stretches(voiced: np.ndarray) -> list[tuple[int, int]]:
    """Frame spans that start and end voiced, cut at the longest silence within reach."""
    frames = np.flatnonzero(voiced)
    spans, first = [], 0
    while first < len(frames):
        last = int(np.searchsorted(frames, frames[first] + LONGEST_STRETCH)) - 1
        if last < len(frames) - 1:
            earliest = min(int(np.searchsorted(frames, frames[first] + LONGEST_STRETCH // 3)) - 1, last)
            last = earliest + int(np.diff(frames[earliest : last + 2]).argmax())
        if last - first + 1 >= LEAST_VOICED:
            spans.append((int(frames[first]), int(frames[last]) + 1))
        first = last + 1
    return spans


def _low_passed(values: Floats, deviation: int) -> Floats:
    kernel = np.exp(-0.5 * (np.arange(-3 * deviation, 3 * deviation + 1) / deviation) ** 2)
    return filtered(values, kernel / kernel.sum())


def _valleys(values: Floats) -> list[int]:
    return (np.flatnonzero((values[1:-1] < values[:-2]) & (values[1:-1] <= values[2:])) + 1).tolist()


def _fitted(stretch: Stretch) -> Fit:
    """Phrases start at the valleys of the slow part.

    Accents can stand in for a misplaced phrase so well that no small step leads away, so other places
    are tried too, each with its accents guessed afresh.
    """
    times = stretch.times
    smooth = _low_passed(bridged(stretch.pitch), SMOOTHING)
    onsets = [max(times[0] - 0.3, stretch.first_phrase)] if stretch.first_phrase < times[-1] else []
    for onset in times[_valleys(_low_passed(smooth, SLOW_FILTER))]:
        if onsets and onset - onsets[-1] >= 1 and times[-1] - onset > 0.5:
            onsets.append(onset)
    fit, cost = refined([_guess(stretch, smooth, np.array(onsets))], stretch)
    for _ in range(RESTARTS if np.ptp(times) > 1 else 0):
        other, other_cost = refined([_guess(stretch, smooth, each) for each in _other_onsets(fit)], stretch)
        if other_cost > cost - 1e-3:
            break
        fit, cost = other, other_cost
    return fit


def _other_onsets(fit: Fit) -> Iterator[Floats]:
    onsets = fit.phrases[:, 0]
    yield onsets
    for place in range(1, len(onsets)):
        before, own, after = onsets[:place], onsets[place], onsets[place + 1 :]
        for shift in SHIFTS:
            yield np.concatenate([before, [own + shift], after])
        if own - before[-1] < 1:  # perhaps one phrase, fitted as two
            yield np.concatenate([before[:-1], [(2 * before[-1] + own) / 3], after])


def _guess(stretch: Stretch, smooth: Floats, onsets: Floats) -> Fit:
    """The phrases run under the accents, or between them if tonal; each hill above them is an accent."""
    times, height = stretch.times, smooth - stretch.base
    shapes = np.vstack(
        [phrase_response(times - onsets[:, None]), np.full(len(times), float(stretch.base_is_free))]
    )
    weights = np.ones(len(times))
    for _ in range(6):
        sizes = np.linalg.solve(
            (shapes * weights) @ shapes.T + np.eye(len(shapes)), (shapes * weights) @ height
        )
        rest = height - sizes @ shapes
        weights = np.where(stretch.tonal | (rest < 0), 1, 0.2) / np.maximum(np.abs(rest), 0.03)
    phrases = np.column_stack([onsets, np.maximum(sizes[:-1], 0.02)])
    if stretch.tonal:
        hills = sorted(map(tuple, np.vstack([runs(rest > 0), runs(rest <= 0)])))
    else:
        hills = list(pairwise([0, *_valleys(rest), len(times)]))
    accents = []
    for start, stop in hills:
        hill = np.abs(rest[start:stop]) if stretch.tonal else rest[start:stop]
        high = start + np.flatnonzero(hill >= (hill.min() + hill.max()) / 2)
        # The response takes this long to get half way.
        onset, offset = times[high[[0, -1]]] - 1.6 / BETA
        if offset - onset >= LEAST_ACCENT / 2 and hill.max() > 0.02:
            accents.append((onset, offset, rest[start + hill.argmax()]))
    return Fit(stretch.base + sizes[-1], phrases, np.array(accents).reshape(-1, 3))
