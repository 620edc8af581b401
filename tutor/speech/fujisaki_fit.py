"""Refining a first guess of Fujisaki commands against the measured pitch, by analysis-by-synthesis."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.speech.track import Floats, bridged

ALPHA, BETA, GAMMA = 3.0, 20.0, 0.9
LEAST_ACCENT = 0.06
PHRASE_GAP = 0.6
LARGEST_COMMAND = 1.3
# What a command must save, in squared ln F0 summed over frames: about half a semitone for 180 ms.
COMMAND_COST = 0.015
# Errors past this many ln F0 count linearly, as they are mostly a consonant's or the tracker's.
OUTLIER = 0.05
# Weak pulls that keep the fit sane where no pitch was measured.
SIZE_PULL, BASE_PULL, GAP_WEIGHT = 0.02, 0.3, 0.01
_EVERY = 2
_GRID = 0.04


def phrase_response(elapsed: Floats, alpha: float = ALPHA) -> Floats:
    elapsed = np.maximum(elapsed, 0)
    return alpha**2 * elapsed * np.exp(-alpha * elapsed)


def accent_response(elapsed: Floats, beta: float = BETA, gamma: float = GAMMA) -> Floats:
    scaled = beta * np.maximum(elapsed, 0)
    return np.minimum(1 - (1 + scaled) * np.exp(-scaled), gamma)


@dataclass(frozen=True)
class Stretch:
    """A few seconds of ln F0 to be fitted, and the limits on its commands."""

    times: Floats
    pitch: Floats
    tonal: bool
    base: float
    base_is_free: bool
    first_phrase: float
    first_accent: float

    @cached_property
    def points(self) -> tuple[Floats, Floats, Floats]:
        """Times, heights and weights. The model is too smooth to need every frame."""
        weights = _EVERY * np.where(np.isfinite(self.pitch), 1, GAP_WEIGHT)
        return self.times[::_EVERY], bridged(self.pitch)[::_EVERY], weights[::_EVERY]


@dataclass(frozen=True)
class Fit:
    base: float  # ln Hz
    phrases: Floats  # rows of T0, Ap
    accents: Floats  # rows of T1, T2, Aa

    @property
    def count(self) -> int:
        return len(self.phrases) + len(self.accents)

    @property
    def vector(self) -> Floats:
        return np.concatenate([[self.base], self.phrases.ravel(), self.accents.ravel()])

    @property
    def size_places(self) -> np.ndarray:
        """Where each command's amplitude is in `vector`."""
        phrases = 2 + 2 * np.arange(len(self.phrases))
        return np.concatenate([phrases, self.phrases.size + 3 + 3 * np.arange(len(self.accents))])

    def moved(self, step: Floats) -> Fit:
        vector, split = self.vector + step, 1 + self.phrases.size
        return Fit(vector[0], vector[1:split].reshape(-1, 2), vector[split:].reshape(-1, 3))

    def without(self, commands: np.ndarray) -> Fit:
        kept = np.ones(self.count, dtype=bool)
        kept[commands] = False
        return Fit(
            self.base, self.phrases[kept[: len(self.phrases)]], self.accents[kept[len(self.phrases) :]]
        )


@dataclass(frozen=True)
class _Trial:
    """A fit with its cost, and its weighted errors with their slopes by each of its parameters."""

    fit: Fit
    cost: float
    errors: Floats
    slopes: Floats
    scale: Floats


def refined(guesses: list[Fit], stretch: Stretch) -> tuple[Fit, float]:
    """Descend from the best guess; drop, join and add commands while that pays. Gives the cost too."""
    best = min((_descended(guess, stretch, 6) for guess in guesses), key=lambda trial: trial.cost)
    for _ in range(3 + best.fit.count):
        for neighbour in _neighbours(best, stretch):
            if (trial := _descended(neighbour, stretch, 4)).cost < best.cost - COMMAND_COST / 20:
                best = trial
                break
        else:
            break
    best = _descended(best.fit, stretch, 8)
    fit = best.fit
    return fit.without(np.flatnonzero(np.abs(fit.vector[fit.size_places]) < 0.01)), best.cost


def _allowed(fit: Fit, stretch: Stretch) -> Fit:
    """The nearest fit whose commands are in order, apart and of a possible size."""
    end = float(stretch.times[-1])
    phrases, earliest = [], stretch.first_phrase
    for onset, size in fit.phrases.tolist():
        onset = max(min(onset, end - 0.2), earliest)
        phrases.append((onset, min(max(size, 0), LARGEST_COMMAND)))
        earliest = onset + PHRASE_GAP
    accents, earliest = [], stretch.first_accent
    least = -LARGEST_COMMAND if stretch.tonal else 0
    for onset, offset, size in fit.accents.tolist():
        onset = max(min(onset, end - LEAST_ACCENT), earliest)
        earliest = max(min(offset, end), onset + LEAST_ACCENT)
        accents.append((onset, earliest, min(max(size, least), LARGEST_COMMAND)))
    base = (
        min(max(fit.base, stretch.base - 0.3), stretch.base + 0.3) if stretch.base_is_free else stretch.base
    )
    return Fit(base, np.array(phrases).reshape(-1, 2), np.array(accents).reshape(-1, 3))


def _tried(fit: Fit, stretch: Stretch) -> _Trial:
    fit = _allowed(fit, stretch)
    times, heights, weights = stretch.points
    vector, sizes, split = fit.vector, fit.size_places, 1 + fit.phrases.size
    slopes = np.zeros((len(vector), len(times) + fit.count + 1))
    model = slopes[:, : len(times)]
    model[0] = stretch.base_is_free

    since = times - fit.phrases[:, :1]
    model[2:split:2] = phrase_response(since)
    decay = ALPHA**2 * np.exp(-ALPHA * np.maximum(since, 0)) * (since > 0)
    model[1:split:2] = fit.phrases[:, 1:] * decay * (ALPHA * since - 1)

    since = times - fit.accents.T[:2, :, None]
    steps = accent_response(since)
    rates = phrase_response(since, BETA) * (steps < GAMMA) * fit.accents[:, 2:]
    model[split::3], model[split + 1 :: 3], model[split + 2 :: 3] = -rates[0], rates[1], steps[0] - steps[1]

    errors = heights - fit.base - vector[sizes] @ model[sizes]
    softening = np.sqrt(1 + (errors / OUTLIER) ** 2)
    scale = np.sqrt(weights / softening)
    model *= scale
    pulled, strength = np.append(sizes, 0), np.sqrt([SIZE_PULL] * fit.count + [BASE_PULL])
    slopes[pulled, len(times) + np.arange(len(pulled))] = strength
    pulls = strength * np.append(-vector[sizes], stretch.base - fit.base)
    cost = 2 * OUTLIER**2 * weights @ (softening - 1) + pulls @ pulls + COMMAND_COST * fit.count
    return _Trial(fit, float(cost), np.concatenate([errors * scale, pulls]), slopes, scale)


def _curvature(trial: _Trial, damping: float) -> Floats:
    return trial.slopes @ trial.slopes.T + damping * np.eye(len(trial.slopes))


def _descended(fit: Fit, stretch: Stretch, steps: int) -> _Trial:
    """Levenberg-Marquardt, held within the allowed fits."""
    best, damping = _tried(fit, stretch), 0.3
    for _ in range(steps):
        step = np.linalg.solve(_curvature(best, damping), best.slopes @ best.errors)
        trial = _tried(best.fit.moved(step), stretch)
        saved = best.cost - trial.cost
        best, damping = (trial, damping / 4) if saved > 0 else (best, damping * 8)
        if 0 <= saved < COMMAND_COST / 50:
            break
    return best


def _neighbours(trial: _Trial, stretch: Stretch) -> Iterator[Fit]:
    """Fits with a command fewer or more that promise to cost less."""
    fit = trial.fit
    inverse = np.linalg.inv(_curvature(trial, 0.02))
    places = fit.size_places
    # What it would cost to zero each command, with all the others free to make up for it.
    worth = fit.vector[places] ** 2 / inverse[places, places]
    if (faint := np.abs(fit.vector[places]) < 0.02).any():
        yield fit.without(np.flatnonzero(faint))
    for left, right in zip(range(len(fit.accents)), fit.accents[1:], strict=False):
        _, offset, size = fit.accents[left]
        if right[0] - offset < 0.04 and abs(right[2] - size) < 0.08:
            joined = fit.accents.copy()
            joined[left, 1:] = right[1], (size + right[2]) / 2
            yield Fit(fit.base, fit.phrases, np.delete(joined, left + 1, axis=0))
    for command in np.argsort(worth)[:2]:
        if worth[command] < COMMAND_COST:
            column = inverse[places[command]]
            yield fit.moved(-column * fit.vector[places[command]] / column[places[command]]).without(command)
    yield from _additions(trial, inverse, stretch)


def _additions(trial: _Trial, inverse: Floats, stretch: Stretch) -> Iterator[Fit]:
    """The best new phrase and the best new accent on a grid, the better first."""
    fit, times = trial.fit, stretch.points[0]

    def unexplained(shapes: Floats) -> tuple[Floats, Floats, Floats]:
        shapes = np.pad(shapes * trial.scale, ((0, 0), (0, fit.count + 1)))
        shares = shapes @ trial.slopes.T @ inverse
        shapes -= shares @ trial.slopes
        return shapes @ trial.errors, shapes @ shapes.T, shares

    offers = []
    onsets = np.arange(stretch.first_phrase, times[-1] - 0.2, 2 * _GRID)
    onsets = onsets[(np.abs(onsets[:, None] - fit.phrases[:, 0]) >= PHRASE_GAP).all(axis=1)]
    if len(onsets):
        match, overlap, shares = unexplained(phrase_response(times - onsets[:, None]))
        sizes = np.maximum(match, 0) / (overlap.diagonal() + SIZE_PULL)
        best = int((sizes * match).argmax())
        moved = fit.moved(-sizes[best] * shares[best])
        phrases = _inserted(moved.phrases, (onsets[best], sizes[best]))
        offers.append((sizes[best] * match[best], Fit(moved.base, phrases, moved.accents)))

    edges = np.arange(stretch.first_accent, times[-1], _GRID)
    place = np.searchsorted(fit.accents[:, :2].ravel(), edges)
    free = (place[:, None] == place) & (place % 2 == 0) & (edges - edges[:, None] >= LEAST_ACCENT)
    if free.any():
        match, overlap, shares = unexplained(accent_response(times - edges[:, None]))
        match = match[:, None] - match
        sizes = (
            free * match / (np.add.outer(overlap.diagonal(), overlap.diagonal()) - 2 * overlap + SIZE_PULL)
        )
        sizes = sizes if stretch.tonal else np.maximum(sizes, 0)
        on, off = np.unravel_index((sizes * match).argmax(), sizes.shape)
        moved = fit.moved(-sizes[on, off] * (shares[on] - shares[off]))
        accents = _inserted(moved.accents, (edges[on], edges[off], sizes[on, off]))
        offers.append((sizes[on, off] * match[on, off], Fit(moved.base, moved.phrases, accents)))
    offers.sort(key=lambda offer: -offer[0])
    yield from (offer for saving, offer in offers if saving > COMMAND_COST / 3)


def _inserted(commands: Floats, command: tuple) -> Floats:
    return np.insert(commands, np.searchsorted(commands[:, 0], command[0]), command, axis=0)
