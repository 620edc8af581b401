"""What the plots over time have in common: size, time axis, a voice's curve, cursor and clicks."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QToolTip

from tutor.practice.labels import label_rows, least_scale
from tutor.speech.track import Span
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.widgets import plain_tooltip

_AXIS_WIDTH = 58
_EDGE = 4
LABELS_HEIGHT, _ROW_HEIGHT = 33, 14
_LEAST_PIXELS_A_SECOND = 110


def pen(colour: str, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def translucent(colour: str, alpha: int) -> QColor:
    made = QColor(colour)
    made.setAlpha(alpha)
    return made


class TimePlot(pg.GraphicsView):
    """The grid and the reference are a backdrop, which Qt caches: a frame redraws only what moves."""

    clicked = Signal(int)  # a syllable or word
    resized = Signal()

    def __init__(self, theme: Theme, *, bottom: int = _EDGE) -> None:
        super().__init__(background=None)
        self.theme = theme
        self.spans: Sequence[Span] = ()
        self._widths: Sequence[int] = ()  # of their labels
        self._bottom = bottom
        self._density: float | None = None
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self.box.disableAutoRange()
        self.addItem(self.box)
        self.curve = pg.PlotCurveItem(connect="finite", antialias=True)  # a voice's pitch, if it shows one
        # Qt strokes a wide, smooth path some ten times slower than the same path in pieces.
        self.curve.setSegmentedLineMode("on")
        self.box.addItem(self.curve)
        self.cursor_line = pg.InfiniteLine()
        self.cursor_line.setZValue(10)
        self.cursor_line.hide()
        self.box.addItem(self.cursor_line)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(False)
        self.set_theme(theme)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.curve.setPen(self._item_pen(theme.voice, 3.5))
        self.cursor_line.setPen(self._item_pen(theme.accent, 2))
        self.repaint_backdrop()

    def _item_pen(self, colour: str, width: float) -> QPen:
        """For what is drawn in the plot's own units, where a pen's width counts the device's pixels."""
        made = pen(colour, width * (self._density or self.devicePixelRatio()))
        made.setCosmetic(True)
        return made

    def draw_at(self, density: float | None) -> None:
        """For a picture with so many pixels to each of ours, or with None for the screen."""
        self._density = density
        self.setCacheMode(self.CacheModeFlag.CacheNone if density else self.CacheModeFlag.CacheBackground)
        self.set_theme(self.theme)

    def show_times(self, start: float, end: float) -> None:
        self.box.setXRange(start, end, padding=0)
        self.repaint_backdrop()

    def show_cursor(self, place: float | None) -> None:
        self.cursor_line.setVisible(place is not None)
        if place is not None:
            self.cursor_line.setValue(place)

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_AXIS_WIDTH, _EDGE, -2, -self._bottom)

    def x_of(self, time: float) -> float:
        start, end = self.box.viewRange()[0]
        return self.area.left() + (time - start) / (end - start) * self.area.width()

    def y_of(self, value: float) -> float:
        low, high = self.box.viewRange()[1]
        return self.area.bottom() - (value - low) / (high - low) * self.area.height()

    def repaint_backdrop(self) -> None:
        self.resetCachedContent()
        self.viewport().update()

    def paint_backdrop(self, painter: QPainter) -> None:
        """In the widget's own pixels."""
        raise NotImplementedError

    def paint_level(self, painter: QPainter, value: float, text: str) -> None:
        y = round(self.y_of(value)) + 0.5
        painter.setPen(pen(self.theme.border))
        painter.drawLine(pg.Point(self.area.left(), y), pg.Point(self.area.right(), y))
        painter.setPen(QColor(self.theme.muted))
        alignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(QRectF(0, y - 10, _AXIS_WIDTH - 8, 20), alignment, text)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        painter.fillRect(rect, QColor(self.theme.surface))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = self.font()
        font.setPixelSize(12)
        painter.setFont(font)
        self.paint_backdrop(painter)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event:
            self.box.setGeometry(self.area)
            self.set_theme(self.theme)  # it may be on another screen now
            self.resized.emit()

    def measure_labels(self, texts: Sequence[str], font: QFont) -> None:
        """One for each of `spans`."""
        self._widths = list(map(QFontMetrics(font).horizontalAdvance, texts))

    @property
    def widest(self) -> float:
        """The most seconds that fit on screen with every label readable."""
        return max(self.area.width(), 100) / least_scale(self.spans, self._widths, _LEAST_PIXELS_A_SECOND)

    def label_boxes(self) -> dict[int, QRectF]:
        """Where the labels that are on screen go, by their places."""
        rows, boxes = label_rows(self.spans, self._widths, self.x_of(1) - self.x_of(0)), {}
        for place, row in enumerate(rows):
            width = self._widths[place]
            left = self.x_of(sum(self.spans[place]) / 2) - width / 2
            if row is not None and 0 <= left <= self.width() - width:
                boxes[place] = QRectF(
                    left, self.area.bottom() + 2 + row * (_ROW_HEIGHT + 1), width, _ROW_HEIGHT
                )
        return boxes

    def unit_at(self, x: float) -> int | None:
        distances = [max(self.x_of(start) - x, x - self.x_of(end)) for start, end in self.spans]
        return distances.index(min(distances)) if distances and min(distances) < 24 else None

    def tip_at(self, point: QPointF) -> str:
        return ""

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (tip := self.tip_at(QPointF(event.pos()))):
            QToolTip.showText(event.globalPos(), plain_tooltip(tip), self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (unit := self.unit_at(event.position().x())) is not None:
            self.clicked.emit(unit)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
