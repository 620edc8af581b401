"""A take over its reference as SVG geometry, from the same numbers that the window draws."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.practice.chart import Chart, Overlay
from tutor.practice.labels import label_rows, least_scale
from tutor.speech.track import STEP, Floats, Span, runs

_LEFT, _TOP, _BOTTOM = 16, 4, 22
_PIXELS_PER_LEVEL = 18
_LOWEST, _HIGHEST = 0.4, 5.6
_MARGIN = 16
_LETTER_WIDTH, _LINE_HEIGHT = 7.5, 14
_PIXELS_PER_SECOND, _LEAST_PIXELS_PER_SECOND = 260, 150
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
    pauses: tuple[Unit, ...]  # the student's
    band: str
    reference: str
    voice: str


def plots(chart: Chart, overlay: Overlay | None, captions: Sequence[tuple[str, str]]) -> list[Plot]:
    """One for each line that the text needs. `captions` has the text and verdict of each syllable or word."""
    widths = [
        _LETTER_WIDTH * (len(text) + 2 * bool(verdict) + sum(c > "\u2e7f" for c in text))
        for text, verdict in captions
    ]
    room = _WIDEST - _LEFT - 2 * _MARGIN
    fitting = np.clip(room / max(chart.end, STEP), _LEAST_PIXELS_PER_SECOND, _PIXELS_PER_SECOND)
    scale = least_scale(chart.spans, widths, float(fitting))
    lines = [[0]]
    for place, (_, end) in enumerate(chart.spans[1:], 1):
        if (end - chart.spans[lines[-1][0]][0]) * scale > room + 1:
            lines.append([])
        lines[-1].append(place)
    return [_line(chart, overlay, captions, widths, slice(line[0], line[-1] + 1), scale) for line in lines]


def _line(
    chart: Chart,
    overlay: Overlay | None,
    captions: Sequence[tuple[str, str]],
    widths: Sequence[float],
    shown: slice,
    scale: float,
) -> Plot:
    spans, pauses = (
        chart.spans[shown],
        [p for p in chart.pauses if p.own and shown.start <= p.after < shown.stop],
    )
    start, end = spans[0][0], max([spans[-1][1], *(chart.gap_of(pause)[1] for pause in pauses)])
    before, after = (
        max(_MARGIN, (widths[shown][at] - (spans[at][1] - spans[at][0]) * scale) / 2) for at in (0, -1)
    )
    width = max(_NARROWEST, round(_LEFT + before + (end - start) * scale + after))

    def x(times: Floats | float) -> Floats:
        return _LEFT + before + (np.asarray(times) - start) * scale

    def y(levels: Floats | float) -> Floats:
        return _TOP + (_HIGHEST - np.clip(levels, _LOWEST, _HIGHEST)) * _PIXELS_PER_LEVEL

    def within(times: Floats, levels: Floats) -> Floats:
        return np.where((times >= start - STEP) & (times <= end + STEP), levels, np.nan)

    def unit(span: Span, text: str, verdict: str = "", row: int = 0) -> Unit:
        return Unit(
            round(float(x(span[0])), 1),
            round((span[1] - span[0]) * scale, 1),
            text,
            verdict,
            _LINE_HEIGHT * row,
        )

    along, rows = x(chart.times), label_rows(spans, widths[shown], scale)
    band = " ".join(
        _path(
            np.r_[along[first:stop], along[first:stop][::-1]],
            y(np.r_[chart.high[first:stop], chart.low[first:stop][::-1]]),
        )
        for first, stop in runs(np.isfinite(within(chart.times, chart.low + chart.high)))
    )
    labelled = zip(spans, captions[shown], rows, strict=True)
    units = tuple(unit(span, *caption, row) for span, caption, row in labelled if row is not None)
    places = overlay.warp(overlay.times) if overlay else np.empty(0)
    return Plot(
        width,
        round(float(y(_LOWEST))) + _BOTTOM + max(each.drop for each in units),
        round(float(y(_LOWEST)), 1),
        tuple((level, round(float(y(level)), 1)) for level in range(1, 6)),
        units,
        tuple(unit(chart.gap_of(pause), f"{pause.seconds:.1f}") for pause in pauses),
        band,
        _path(along, y(within(chart.times, chart.line))),
        _path(x(places), y(within(places, overlay.levels))) if overlay else "",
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
