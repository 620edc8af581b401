"""A model reading's contour on its own time axis, with syllable or word boundaries that can be dragged."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from tutor.packs.measuring import Measurement
from tutor.speech.track import STEP, Span, semitones
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr
from tutor.ui.take.time_plot import LABELS_HEIGHT, TimePlot, pen, translucent

_GRIP_PIXELS = 7
_GRID_HZ = (60, 80, 100, 125, 160, 200, 250, 320, 400, 500, 630)
_LEAST_SEMITONES = 14
_SHORTEST = 0.03
_WIDEST = 3.0  # seconds on screen


def complete_edges(units: Sequence[Span | None], length: float) -> list[float]:
    """Every unit's start and end, in order. One that was not found gets a share of the gap it lies in."""
    edges = np.array([span or (np.nan, np.nan) for span in units], dtype=float).ravel()
    known = np.flatnonzero(np.isfinite(edges))
    edges = np.interp(np.arange(len(edges)), [-1, *known, len(edges)], [0, *edges[known], length])
    steps = np.resize([0, _SHORTEST], len(edges)).cumsum()
    return (np.clip(np.maximum.accumulate(edges - steps), 0, max(0, length - steps[-1])) + steps).tolist()


class BoundaryPlot(TimePlot):
    """By keyboard: Up and Down choose a boundary, Left and Right move it."""

    moved = Signal(object)  # the new spans
    scrolled = Signal(float)  # the time that is now at the left edge

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, bottom=LABELS_HEIGHT)
        self.edges: list[float] = []
        self.length = 0.0
        self._labels: Sequence[str] = ()
        self._loudness = np.zeros(0)
        self._chosen: int | None = None
        self._dragged_from: list[float] | None = None
        self._joined = False
        self._seconds_shown = _WIDEST
        self.resized.connect(self._fit_labels)
        self.setMinimumHeight(120)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)
        self.setAccessibleName(
            tr("Contour of the model reading. Up and Down choose a boundary; Left and Right move it.")
        )

    @property
    def hidden_seconds(self) -> float:
        return max(0.0, self.length - self._seconds_shown)

    def show_reading(self, measurement: Measurement, labels: Sequence[str]) -> None:
        pitch = measurement.pitch
        length = max(STEP, (len(pitch.hertz) - 1) * STEP)
        start = self.box.viewRange()[0][0] if length == self.length else 0.0
        self.length, self._labels = length, labels
        if self._dragged_from is None:
            self._set_edges(complete_edges(measurement.units, length) if measurement.units else [])
        font = self.font()
        font.setPixelSize(12)
        self.measure_labels(labels, font)
        self._seconds_shown = min(_WIDEST, self.widest)
        self._loudness = np.clip(1 + (pitch.loudness_db - pitch.loudness_db.max()) / 45, 0, 1)
        # In hertz: one word is too little to know a voice by, and so to put it on the five-level scale.
        tones = semitones(pitch.hertz)
        low, high = np.percentile(tones[pitch.voiced], [1, 99]) if pitch.voiced.any() else (6, 12)
        reach = max(_LEAST_SEMITONES, high - low + 4) / 2
        self.box.setYRange((low + high) / 2 - reach, (low + high) / 2 + reach)
        self.curve.setData(pitch.times, tones)
        self.scroll_to(start)

    def _fit_labels(self) -> None:
        self._seconds_shown = min(_WIDEST, self.widest)
        self.scroll_to(self.box.viewRange()[0][0])

    def clear_reading(self) -> None:
        self.length, self._loudness = 0.0, np.zeros(0)
        self.curve.clear()
        self._set_edges([])

    def scroll_to(self, start: float) -> None:
        start = max(0.0, min(start, self.hidden_seconds))
        self.show_times(start, start + min(self.length or _WIDEST, self._seconds_shown))
        self.scrolled.emit(start)

    def follow(self, time: float) -> None:
        self.show_cursor(time)
        self._reveal(time)

    def paint_backdrop(self, painter: QPainter) -> None:
        area = self.area
        low, high = self.box.viewRange()[1]
        for hertz in _GRID_HZ if self.length else ():
            if low + 0.5 < (level := float(semitones(hertz))) < high - 0.5:
                self.paint_level(painter, level, f"{hertz} Hz")
        painter.setPen(QColor(self.theme.text))
        for place, box in self.label_boxes().items():
            painter.drawText(
                box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self._labels[place]
            )
        painter.setClipRect(area.adjusted(-3, 0, 3, 0))
        start, end = self.box.viewRange()[0]
        frames = np.arange(int(start / STEP), min(len(self._loudness), int(end / STEP) + 1))
        if len(frames):
            xs = np.interp(frames * STEP, [start, end], [area.left(), area.right()])
            ys = area.bottom() - 0.45 * area.height() * self._loudness[frames]
            outline = pg.arrayToQPath(np.r_[xs[0], xs, xs[-1]], np.r_[area.bottom(), ys, area.bottom()])
            painter.fillPath(outline, translucent(self.theme.reference, 50))
        for first, last in self.spans:
            left, right = self.x_of(first), self.x_of(last)
            painter.fillRect(
                QRectF(left, area.top(), right - left, area.height()), translucent(self.theme.accent, 16)
            )
        for place, time in enumerate(self.edges):
            x = self.x_of(time)
            painter.setPen(pen(self.theme.accent, 3 if place == self._chosen else 1))
            painter.drawLine(pg.Point(x, area.top()), pg.Point(x, area.bottom()))
            painter.fillRect(QRectF(x - 3, area.top(), 6, 10), QColor(self.theme.accent))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(self._edge_at(event.position().x()))
        if self._chosen is None:
            super().mousePressEvent(event)
        else:
            self._dragged_from = list(self.edges)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if self._dragged_from is None:
            self.viewport().setCursor(
                Qt.CursorShape.ArrowCursor if self._edge_at(x) is None else Qt.CursorShape.SplitHCursor
            )
        else:
            self._move(float(np.interp(x, [self.area.left(), self.area.right()], self.box.viewRange()[0])))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        before, self._dragged_from = self._dragged_from, None
        if before is not None and before != self.edges:
            self.moved.emit(tuple(self.spans))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        choosing = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        moving = {Qt.Key.Key_Left: -STEP, Qt.Key.Key_Right: STEP}.get(Qt.Key(event.key()))
        if choosing and self.edges:
            place = 0 if self._chosen is None else (self._chosen + choosing) % len(self.edges)
            self._choose(place)
            self._reveal(self.edges[place])
        elif moving and self._chosen is not None:
            self._move(self.edges[self._chosen] + moving)
            self.moved.emit(tuple(self.spans))
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().x() or event.angleDelta().y()
        self.scroll_to(self.box.viewRange()[0][0] - turn / 240)

    def _reveal(self, time: float) -> None:
        start, end = self.box.viewRange()[0]
        if not start <= time <= end:
            self.scroll_to(time - 0.5)

    def _edge_at(self, x: float) -> int | None:
        distances = [abs(self.x_of(time) - x) for time in self.edges]
        return distances.index(min(distances)) if distances and min(distances) <= _GRIP_PIXELS else None

    def _choose(self, place: int | None) -> None:
        self._chosen = place
        # Where two units touch, their boundary moves as one.
        self._joined = (
            place is not None and abs(self.edges[place] - self.edges[self._neighbour(place)]) < STEP / 2
        )
        self.repaint_backdrop()

    def _neighbour(self, place: int) -> int:
        return max(0, min(place + (1 if place % 2 else -1), len(self.edges) - 1))

    def _move(self, time: float) -> None:
        if self._chosen is None:
            return
        moving = sorted({self._chosen, self._neighbour(self._chosen) if self._joined else self._chosen})
        fences = [0.0, *self.edges, self.length]
        low = fences[moving[0]] + _SHORTEST * (moving[0] % 2)
        high = fences[moving[-1] + 2] - _SHORTEST * (1 - moving[-1] % 2)
        time = max(low, min(time, high))
        self._set_edges([time if place in moving else edge for place, edge in enumerate(self.edges)])

    def _set_edges(self, edges: Sequence[float]) -> None:
        self.edges = np.maximum.accumulate(np.round(edges, 3)).tolist()
        self.spans = list(zip(self.edges[::2], self.edges[1::2], strict=True))
        if self._chosen is not None and self._chosen >= len(self.edges):
            self._chosen = None
        self.repaint_backdrop()
