"""Momel (Hirst and Espesser, 1993): a melody as a few targets joined by a quadratic spline."""

from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from tutor.speech.track import STEP, Floats, runs

# Windows and gaps are in frames.
ANALYSIS_WINDOW = 30
REDUCTION_WINDOW = 20
LOWEST_HZ, HIGHEST_HZ = 50.0, 600.0
ERROR_LIMIT = 1.04
GLITCH = 1.05
LEAST_GAP, LEAST_STEP = 5, 0.05
_BLOCK = 2000


def momel_targets(hertz: Floats) -> Floats:
    """The targets of a pitch track (NaN or 0 where unvoiced) as rows of [seconds, hertz], in time order."""
    pitch = _without_glitches(np.nan_to_num(np.asarray(hertz, dtype=float)))
    if np.count_nonzero(pitch) < 3:
        return np.empty((0, 2))
    windows = sliding_window_view(np.pad(pitch, ANALYSIS_WINDOW // 2), ANALYSIS_WINDOW + 1)
    candidates = np.concatenate([_vertices(windows[at : at + _BLOCK]) for at in range(0, len(pitch), _BLOCK)])
    candidates[:, 0] += np.arange(len(pitch))
    groups = (candidates[start:stop] for start, stop in pairwise(_partition(candidates)))
    targets = _thinned([centre for group in groups if (centre := _centre(group)) is not None])
    return np.array([(frame * STEP, height) for frame, height, _ in targets]).reshape(-1, 2)


def momel_spline(targets: Floats, times: ArrayLike) -> Floats:
    """Hertz at `times`: two parabolas between neighbouring targets, level at each and beyond the ends."""
    if not len(targets):
        return np.full(np.shape(times), np.nan)
    place = np.interp(np.asarray(times), targets[:, 0], np.arange(len(targets)))
    index = place.astype(int)
    along = place - index
    eased = np.where(along < 0.5, 2 * along**2, 1 - 2 * (1 - along) ** 2)
    heights = np.append(targets[:, 1], targets[-1, 1])
    return heights[index] + eased * (heights[index + 1] - heights[index])


def stylized(hertz: Floats) -> Floats:
    """The spline on the track's own frames; all NaN where the track gives no target."""
    return momel_spline(momel_targets(hertz), np.arange(len(hertz)) * STEP)


def _without_glitches(pitch: Floats) -> Floats:
    """Frames that stand out above both neighbours go, in time order, and with them a steep voicing onset."""
    clean = np.where(pitch > LOWEST_HZ, pitch, 0.0)
    for frame in 1 + np.flatnonzero(clean[1:-1] > GLITCH * clean[2:]):
        if clean[frame] > GLITCH * clean[frame - 1]:
            clean[frame] = 0
    return clean


def _vertices(windows: Floats) -> Floats:
    """Asymmetric modal regression: [frames from its middle, hertz] of each window's parabola, or NaN.

    Consonants only ever pull pitch down, so points well below the parabola are dropped until none is.
    """
    offsets = np.arange(windows.shape[1]) - windows.shape[1] // 2
    powers = offsets[:, None] ** np.arange(5.0)
    kept = windows > 0
    fits = np.full((len(windows), 3), np.nan)
    dropped = np.zeros(len(windows), dtype=int)
    active = np.arange(len(windows))
    while len(active):
        enough = kept[active].sum(axis=1) >= 3
        fits[active[~enough]] = np.nan
        active = active[enough]
        weights, values = kept[active], windows[active]
        normal = (weights @ powers)[:, np.add.outer(range(3), range(3))]
        fits[active] = np.linalg.solve(normal, ((weights * values) @ powers[:, :3])[..., None])[..., 0]
        low = (values == 0) | (fits[active] @ powers[:, :3].T > ERROR_LIMIT * values)
        kept[active] &= ~low
        count = low.sum(axis=1)
        changed = count > dropped[active]
        dropped[active] = count
        active = active[changed]
    level, slope, bend = fits.T
    with np.errstate(divide="ignore", invalid="ignore"):
        place = -slope / (2 * bend)
        height = level + slope * place / 2
    usable = (np.abs(place) < ANALYSIS_WINDOW) & (height > LOWEST_HZ) & (height < HIGHEST_HZ)
    return np.where(usable[:, None], np.column_stack([place, height]), np.nan)


def _partition(candidates: Floats) -> list[int]:
    """Cuts where the candidates just before and just after differ more than they do on average."""
    count, half = len(candidates), REDUCTION_WINDOW // 2
    present = np.column_stack([np.nan_to_num(candidates), np.isfinite(candidates[:, 0])])
    totals = np.vstack([np.zeros(3), np.cumsum(present, axis=0)])
    frames = np.arange(count - 1)
    before = totals[frames + 1] - totals[np.maximum(frames - half, 0)]
    after = totals[np.minimum(frames + half, count - 1)] - totals[frames + 1]
    both = (before[:, 2] > 0) & (after[:, 2] > 0)
    change = np.abs(before[both, :2] / before[both, 2:] - after[both, :2] / after[both, 2:])
    if not len(change) or not change.mean(axis=0).all():
        return [0, count]
    distance = np.zeros(count - 1)
    distance[both] = (change / change.mean(axis=0)).mean(axis=1)
    return [0, *(start + int(distance[start:stop].argmax()) for start, stop in runs(distance > 1)), count]


def _centre(group: Floats) -> Floats | None:
    """[frame, hertz, support] of the candidates within one deviation of their mean."""
    group = group[np.isfinite(group[:, 0])]
    if len(group) > 1:
        group = group[(np.abs(group - group.mean(axis=0)) <= group.std(axis=0) + 1e-6).all(axis=1)]
    return np.append(group.mean(axis=0), len(group)) if len(group) else None


def _thinned(centres: list[Floats]) -> list[Floats]:
    """Of two targets out of order or too close, keep their mean if they agree, else the better supported."""
    targets: list[Floats] = []
    for centre in centres:
        while targets and centre[0] - targets[-1][0] < LEAST_GAP:
            last = targets.pop()
            if centre[0] > last[0] and abs(centre[1] / last[1] - 1) < LEAST_STEP:
                centre = (centre + last) * (0.5, 0.5, 1)
            elif centre[2] <= last[2]:
                centre = last
        targets.append(centre)
    return targets
