"""The learner's pitch over the reference, on the five-level scale."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from tutor.practice.chart import Chart, Overlay
from tutor.practice.live_line import LiveLine
from tutor.practice.pushes import Push
from tutor.speech.track import Floats, runs
from tutor.speech.verdicts import VERDICT_SYMBOLS, Verdict
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr
from tutor.ui.take.time_plot import LABELS_HEIGHT, TimePlot, pen, translucent

_LOWEST, _HIGHEST = 0.5, 5.5
_FURTHEST = 3
_FEW_LABELS = 4
_SETTLES_IN_MS = 280


@dataclass(frozen=True)
class Caption:
    text: str
    verdict: Verdict | None = None
    symbol: str | None = None  # in place of the verdict's own
    name: str = ""  # of the syllable or word, if the text says more than that
    about: str = ""  # its tooltip
    joined: bool = False  # in one word with the syllable before


class PitchPlot(TimePlot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, bottom=LABELS_HEIGHT)
        self.chart: Chart | None = None
        self._captions: Sequence[Caption] = ()
        self._numbered = True
        self._hint = ""
        self._live: LiveLine | None = None
        self._drawn: tuple[Floats, Floats] = np.empty(0), np.empty(0)
        self.earlier: Sequence[Overlay] = ()
        self.push: Push | None = None
        self.box.setYRange(_LOWEST, _HIGHEST)
        self.settling = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SETTLES_IN_MS)
        self.settling.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.settling.valueChanged.connect(self._settle)
        self.setMinimumHeight(140)
        self.setAccessibleName(tr("Pitch plot"))

    def show_chart(
        self,
        chart: Chart | None,
        captions: Sequence[Caption],
        earlier: Sequence[Overlay] = (),
        *,
        numbered: bool,
        hint: str,
    ) -> None:
        """With a `hint`, that is written in place of the reference."""
        self.chart, self._captions, self._numbered, self._hint = chart, captions, numbered, hint
        self.spans, self.earlier = chart.spans if chart else (), earlier
        self.measure_labels([_captioned(each) for each in captions], self._label_font())
        self.setAccessibleDescription(" ".join(map(_captioned, captions)))
        self.repaint_backdrop()

    @property
    def shows_reference(self) -> bool:
        return bool(self.chart and self.chart.has_reference and not self._hint)

    def show_times(self, start: float, end: float) -> None:
        super().show_times(start, end)
        self._draw(*self._drawn)

    def show_push(self, push: Push | None) -> None:
        """Shade what one Fujisaki command adds to the contour."""
        self.push = push
        self.repaint_backdrop()

    def tip_at(self, point: QPointF) -> str:
        for pause in self.chart.pauses if self.chart and not self._hint else ():
            left, right = map(self.x_of, self.chart.gap_of(pause))  # type: ignore[union-attr]
            if left <= point.x() <= right:
                seconds = f"{pause.seconds:.1f}"
                if pause.own:
                    return tr("You paused here for {seconds} s.", seconds=seconds)
                return tr("The model pauses here for {seconds} s.", seconds=seconds)
        if (unit := self.unit_at(point.x())) is None or unit >= len(self._captions):
            return ""
        return f"{_captioned(self._captions[unit])}\n{self._captions[unit].about}".strip()

    def _label_font(self) -> QFont:
        font = self.font()
        font.setPixelSize(15 if len(self._captions) <= _FEW_LABELS else 12)
        font.setBold(any(caption.verdict for caption in self._captions))
        return font

    def clear_voice(self) -> None:
        self.settling.stop()
        self._live = None
        self._draw(np.empty(0), np.empty(0))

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
        self._drawn = places, levels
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
            self._paint_pauses(painter, self.chart)
            self._paint_reference(painter, self.chart)
            for age, overlay in enumerate(reversed(self.earlier)):
                path = pg.arrayToQPath(overlay.warp(overlay.times), overlay.levels, connect="finite")
                painter.strokePath(
                    self._to_pixels.map(path), QPen(translucent(self.theme.voice, 130 - 30 * age), 1.5)
                )
            if self.push:
                self._paint_push(painter, self.push)

    @property
    def _to_pixels(self) -> QTransform:
        x, y = self.x_of(0), self.y_of(0)
        return QTransform(self.x_of(1) - x, 0, 0, self.y_of(1) - y, x, y)

    def _column(self, start: float, end: float) -> QRectF:
        return QRectF(
            self.x_of(start), self.area.top(), self.x_of(end) - self.x_of(start), self.area.height()
        )

    def _colour_of(self, caption: Caption) -> str:
        return self.theme.verdict(caption.verdict) if caption.verdict else self.theme.text

    def _paint_units(self, painter: QPainter) -> None:
        painter.save()
        painter.setFont(self._label_font())
        for place, box in self.label_boxes().items():
            caption = self._captions[place]
            painter.setPen(QColor(self._colour_of(caption)))
            painter.drawText(
                box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, _captioned(caption)
            )
        painter.setClipRect(self.area)
        painter.setPen(Qt.PenStyle.NoPen)
        first, last = self.box.viewRange()[0]
        for place, ((start, end), caption) in enumerate(zip(self.spans, self._captions, strict=False)):
            if end < first or start > last:
                continue
            flagged = caption.verdict in ("wrong", "unsure")
            painter.setBrush(translucent(self._colour_of(caption), 22 if flagged else 9))
            painter.drawRoundedRect(self._column(start, end).adjusted(1, 0, -1, 0), 5, 5)
            if caption.joined and place:  # a bar ties the syllables of a word together
                left, right = (self.x_of(sum(span) / 2) for span in self.spans[place - 1 : place + 1])
                painter.fillRect(
                    QRectF(left, self.area.bottom() - 3, right - left, 2), QColor(self.theme.outline)
                )
        painter.restore()

    def _paint_pauses(self, painter: QPainter, chart: Chart) -> None:
        for pause in chart.pauses:
            column, colour = (
                self._column(*chart.gap_of(pause)),
                self.theme.voice if pause.own else self.theme.muted,
            )
            if pause.own:
                painter.fillRect(column, QBrush(translucent(colour, 60), Qt.BrushStyle.BDiagPattern))
            painter.setPen(QColor(colour))
            text = tr("{seconds} s", seconds=f"{pause.seconds:.1f}")
            place = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 4, 15)
            place.moveCenter(QPointF(column.center().x(), column.top() + 9))
            painter.fillRect(place, QColor(self.theme.surface))
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)

    def _paint_reference(self, painter: QPainter, chart: Chart) -> None:
        start, end = self.box.viewRange()[0]
        near = (chart.times > start - 0.1) & (chart.times < end + 0.1)
        times, line, low, high = (each[near] for each in (chart.times, chart.line, chart.low, chart.high))
        painter.fillPath(
            self._to_pixels.map(_between(times, low, high)), translucent(self.theme.reference, 48)
        )
        path = pg.arrayToQPath(times, line, connect="finite")
        painter.strokePath(self._to_pixels.map(path), pen(self.theme.reference, 2.5, Qt.PenStyle.DashLine))

    def _paint_push(self, painter: QPainter, push: Push) -> None:
        places, levels, without = push.piece()
        painter.fillPath(
            self._to_pixels.map(_between(places, without, levels)), translucent(self.theme.unsure, 80)
        )
        painter.strokePath(self._to_pixels.map(pg.arrayToQPath(places, levels)), pen(self.theme.unsure, 2))


def _between(times: Floats, low: Floats, high: Floats) -> QPainterPath:
    area = QPainterPath()
    for first, stop in runs(np.isfinite(low + high)):
        along = times[first:stop]
        outline = np.r_[along, along[::-1]], np.r_[high[first:stop], low[first:stop][::-1]]
        area.addPolygon(QPolygonF(pg.functions.arrayToQPolygonF(*outline)))
    return area


def _captioned(caption: Caption) -> str:
    if caption.symbol is not None:
        return f"{caption.text}{caption.symbol}\ufe0e"
    return f"{VERDICT_SYMBOLS[caption.verdict]} {caption.text}" if caption.verdict else caption.text


def _median(levels: Floats) -> float:
    known = levels[np.isfinite(levels)]
    return float(np.median(known)) if len(known) else np.nan
