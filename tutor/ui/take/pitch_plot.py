"""The learner's pitch over the reference, on the five-level scale."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from tutor.practice.chart import Chart, Overlay
from tutor.practice.live_line import LiveLine
from tutor.speech.track import Floats, runs
from tutor.speech.verdicts import VERDICT_SYMBOLS, Verdict
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr
from tutor.ui.take.time_plot import TimePlot, pen, translucent

_LOWEST, _HIGHEST = 0.5, 5.5
_FURTHEST = 3
_LABEL_HEIGHT = 29
_SETTLES_IN_MS = 280


@dataclass(frozen=True)
class Caption:
    text: str
    verdict: Verdict | None = None
    symbol: str | None = None  # in place of the verdict's own


class PitchPlot(TimePlot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, bottom=_LABEL_HEIGHT)
        self.chart: Chart | None = None
        self._captions: Sequence[Caption] = ()
        self._numbered = True
        self._hint = ""
        self._live: LiveLine | None = None
        self.box.setYRange(_LOWEST, _HIGHEST)
        self.settling = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SETTLES_IN_MS)
        self.settling.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.settling.valueChanged.connect(self._settle)
        self.setMinimumHeight(140)
        self.setAccessibleName(tr("Pitch plot"))

    def show_chart(
        self, chart: Chart | None, captions: Sequence[Caption], *, numbered: bool, hint: str
    ) -> None:
        """With a `hint`, that is written in place of the reference."""
        self.chart, self._captions, self._numbered, self._hint = chart, captions, numbered, hint
        self.spans = chart.spans if chart else ()
        self.setAccessibleDescription(" ".join(map(_captioned, captions)))
        self.repaint_backdrop()

    def clear_voice(self) -> None:
        self.settling.stop()
        self._live = None
        self.curve.setData([], [])

    def show_live(self, line: LiveLine) -> None:
        self._live = line
        low, high = self.box.viewRange()[1]
        self._make_room(line.levels[-100:], low, high, share=5)
        self._draw(line.places, line.levels)

    def show_overlay(self, overlay: Overlay | None) -> None:
        """If a live line is on screen, it glides to its place under the syllables."""
        live = self._live
        self.clear_voice()
        lines = (self.chart.line if self.chart else (), overlay.levels if overlay else ())
        self._make_room(np.concatenate(lines))
        if overlay is None:
            return
        self._to = np.array([overlay.warp(overlay.times), overlay.levels])
        if live is None or self.chart is None or live.places[-1] > 3 * self.chart.end + 2:
            self._draw(*self._to)
            return
        shift = np.nan_to_num(_median(live.levels) - _median(overlay.levels))
        self._from = np.array([np.interp(overlay.times, live.times, live.places), overlay.levels + shift])
        self._settle(0)
        self.settling.start()

    def _settle(self, share: float) -> None:
        self._draw(*(self._from + share * (self._to - self._from)))

    def _draw(self, places: Floats, levels: Floats) -> None:
        start, end = self.box.viewRange()[0]
        seen = (places > start - 0.1) & (places < end + 0.1)
        self.curve.setData(places[seen], levels[seen])

    def _make_room(
        self, levels: Floats, low: float = _LOWEST, high: float = _HIGHEST, share: float = 0
    ) -> None:
        """Widen the scale for a voice beyond it: pinned to the edge, any tone would look level."""
        if len(known := levels[np.isfinite(levels)]) > 5:
            bottom, top = np.percentile(known, [share, 100 - share])
            low, high = (
                min(low, max(-_FURTHEST, np.floor(2 * bottom - 0.2) / 2)),
                max(high, min(6 + _FURTHEST, np.ceil(2 * top + 0.2) / 2)),
            )
        if [low, high] != self.box.viewRange()[1]:
            self.box.setYRange(low, high)
            self.repaint_backdrop()

    def paint_backdrop(self, painter: QPainter) -> None:
        self._paint_units(painter)
        names = {5: tr("high"), 3: tr("mid"), 1: tr("low")}
        for level in range(1, 6):
            self.paint_level(
                painter, level, f"{names.get(level, '')} {level if self._numbered else ''}".strip()
            )
        painter.setClipRect(self.area)
        if self._hint:
            painter.setFont(self.font())
            size = painter.boundingRect(self.area, Qt.AlignmentFlag.AlignCenter, self._hint)
            painter.fillRect(size.adjusted(-12, -6, 12, 6), QColor(self.theme.surface))
            painter.drawText(self.area, Qt.AlignmentFlag.AlignCenter, self._hint)
        elif self.chart:
            self._paint_reference(painter, self.chart)

    def _paint_units(self, painter: QPainter) -> None:
        area, font = self.area, painter.font()
        shown = [
            (QRectF(self.x_of(start), area.top(), self.x_of(end) - self.x_of(start), area.height()), caption)
            for (start, end), caption in zip(self.spans, self._captions, strict=False)
            if self.x_of(end) > area.left() and self.x_of(start) < area.right()
        ]
        painter.save()
        painter.setClipRect(area.adjusted(0, 0, 0, _LABEL_HEIGHT))
        font.setPixelSize(15 if len(shown) < 8 else 12)
        taken = [-np.inf, -np.inf]  # how far each of the two rows of labels is filled
        for column, caption in shown:
            colour = self.theme.verdict(caption.verdict) if caption.verdict else self.theme.text
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(translucent(colour, 22 if caption.verdict in ("wrong", "unsure") else 7))
            painter.drawRoundedRect(column.adjusted(1, 0, -1, 0), 5, 5)
            font.setBold(caption.verdict is not None)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            width = painter.fontMetrics().horizontalAdvance(_captioned(caption))
            left = column.center().x() - width / 2
            row = int(left < taken[0] + 4)
            if left >= taken[row] + 4:
                taken[row] = left + width
                baseline = area.bottom() + font.pixelSize() + 2 + row * 11
                painter.drawText(QPointF(left, min(baseline, self.height() - 3)), _captioned(caption))
        painter.restore()

    def _paint_reference(self, painter: QPainter, chart: Chart) -> None:
        start, end = self.box.viewRange()[0]
        near = (chart.times > start - 0.1) & (chart.times < end + 0.1)
        times, line, low, high = (each[near] for each in (chart.times, chart.line, chart.low, chart.high))
        to_pixels = QTransform(
            self.x_of(1) - self.x_of(0), 0, 0, self.y_of(1) - self.y_of(0), self.x_of(0), self.y_of(0)
        )
        band = QPainterPath()
        for first, stop in runs(np.isfinite(low + high)):
            outline = (
                np.r_[times[first:stop], times[first:stop][::-1]],
                np.r_[high[first:stop], low[first:stop][::-1]],
            )
            band.addPolygon(QPolygonF(pg.functions.arrayToQPolygonF(*outline)))
        painter.fillPath(to_pixels.map(band), translucent(self.theme.reference, 48))
        path = pg.arrayToQPath(times, line, connect="finite")
        painter.strokePath(to_pixels.map(path), pen(self.theme.reference, 2.5, Qt.PenStyle.DashLine))


def _captioned(caption: Caption) -> str:
    if caption.symbol is not None:
        return f"{caption.text}{caption.symbol}\ufe0e"
    return f"{VERDICT_SYMBOLS[caption.verdict]} {caption.text}" if caption.verdict else caption.text


def _median(levels: Floats) -> float:
    known = levels[np.isfinite(levels)]
    return float(np.median(known)) if len(known) else np.nan
