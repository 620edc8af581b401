"""What the pitch plot and the Fujisaki plot have in common: size, time axis, cursor and clicks."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame

from tutor.practice.chart import Span
from tutor.ui.theme import Theme

AXIS_WIDTH = 58


def pen(colour: str, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    made = QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    made.setCosmetic(True)
    return made


def translucent(colour: str, alpha: int) -> QColor:
    made = QColor(colour)
    made.setAlpha(alpha)
    return made


class TimePlot(pg.GraphicsView):
    """The grid and the reference are a backdrop, which Qt caches: a frame redraws only what moves."""

    clicked = Signal(int)  # a syllable or word

    def __init__(self, theme: Theme, *, top: int = 4, bottom: int = 4) -> None:
        super().__init__(background=None)
        self.theme = theme
        self.spans: Sequence[Span] = ()
        self._margins = top, bottom
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self.box.disableAutoRange()
        self.addItem(self.box)
        self.cursor_line = pg.InfiniteLine()
        self.cursor_line.setZValue(10)
        self.cursor_line.hide()
        self.box.addItem(self.cursor_line)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(False)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.cursor_line.setPen(pen(theme.accent, 2))
        self.repaint_backdrop()

    def show_times(self, start: float, end: float) -> None:
        self.box.setXRange(start, end, padding=0)
        self.repaint_backdrop()

    def show_cursor(self, place: float | None) -> None:
        self.cursor_line.setVisible(place is not None)
        if place is not None:
            self.cursor_line.setValue(place)

    @property
    def area(self) -> QRectF:
        top, bottom = self._margins
        return QRectF(self.rect()).adjusted(AXIS_WIDTH, top, -2, -bottom)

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
        painter.drawText(QRectF(0, y - 10, AXIS_WIDTH - 8, 20), alignment, text)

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
            self.repaint_backdrop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        distances = [max(self.x_of(start) - x, x - self.x_of(end)) for start, end in self.spans]
        if distances and min(distances) < 24:
            self.clicked.emit(distances.index(min(distances)))
