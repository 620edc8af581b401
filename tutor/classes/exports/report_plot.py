"""A take over its reference as SVG geometry, from the same numbers that the window draws."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.practice.chart import Chart, Overlay
from tutor.speech.track import Floats, runs

_LEFT, _TOP, _BOTTOM = 16, 4, 22
_PIXELS_PER_LEVEL = 18
_LOWEST, _HIGHEST = 0.4, 5.6
_MARGIN_SECONDS = 0.08
_LETTER_WIDTH, _LINE_HEIGHT = 6.5, 13
_PIXELS_PER_SECOND = 260
_NARROWEST, _WIDEST = 150, 760


@dataclass(frozen=True)
class Unit:
    left: float
    width: float
    text: str
    verdict: str  # empty for a word with nothing to say of it
    drop: int  # pixels, for a caption that would run into the one before


@dataclass(frozen=True)
class Plot:
    width: int
    height: int
    floor: float
    levels: tuple[tuple[int, float], ...]  # each Chao level and its height
    units: tuple[Unit, ...]
    band: str
    reference: str
    voice: str


def plot(chart: Chart, overlay: Overlay | None, captions: Sequence[tuple[str, str]]) -> Plot:
    """`captions` has the text and the verdict of each syllable or word."""
    seconds = chart.end + 2 * _MARGIN_SECONDS
    width = round(np.clip(seconds * _PIXELS_PER_SECOND, _NARROWEST, _WIDEST))

    def x(times: Floats | float) -> Floats:
        return _LEFT + (np.asarray(times) + _MARGIN_SECONDS) / seconds * (width - _LEFT)

    def y(levels: Floats | float) -> Floats:
        return _TOP + (_HIGHEST - np.clip(levels, _LOWEST, _HIGHEST)) * _PIXELS_PER_LEVEL

    along = x(chart.times)
    band = " ".join(
        _path(
            np.r_[along[first:stop], along[first:stop][::-1]],
            y(np.r_[chart.high[first:stop], chart.low[first:stop][::-1]]),
        )
        for first, stop in runs(np.isfinite(chart.low + chart.high))
    )
    units, taken_to = [], 0.0
    for (start, end), (text, verdict) in zip(chart.spans, captions, strict=True):
        left, right = float(x(start)), float(x(end))
        reach = _LETTER_WIDTH * (len(text) + 2 * bool(verdict)) / 2
        crowded = (left + right) / 2 - reach < taken_to
        taken_to = taken_to if crowded else (left + right) / 2 + reach
        units.append(Unit(round(left, 1), round(right - left, 1), text, verdict, _LINE_HEIGHT * crowded))
    return Plot(
        width,
        round(float(y(_LOWEST))) + _BOTTOM + max(unit.drop for unit in units),
        round(float(y(_LOWEST)), 1),
        tuple((level, round(float(y(level)), 1)) for level in range(1, 6)),
        tuple(units),
        band,
        _path(along, y(chart.line)),
        _path(x(overlay.warp(overlay.times)), y(overlay.levels)) if overlay else "",
    )


def _path(xs: Floats, ys: Floats) -> str:
    """A line through the points, broken where there is none."""
    return " ".join(
        "M"
        + " ".join(
            f"{x:.1f},{y:.1f}" for x, y in zip(xs[first:stop].tolist(), ys[first:stop].tolist(), strict=True)
        )
        for first, stop in runs(np.isfinite(ys))
    )
