"""The Fujisaki plot: phrase commands as arrows, and accent or tone commands as steps."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPolygonF

from tutor.practice.pushes import Push
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr, translated
from tutor.ui.take.time_plot import TimePlot, pen, translucent

_GRIP = 6  # pixels
_NAME_ROOM = 0.55  # under the steps, for their words, as a share of the room above


class CommandsPlot(TimePlot):
    """Hovering over a command points it out, and a click keeps it so."""

    pointed = Signal(object)  # a `Push`, or None

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.pushes: Sequence[Push] = ()
        self.shown: Push | None = None
        self._kept: Push | None = None
        self._names: Sequence[str] = ()
        self._tonal = False
        self.setMinimumHeight(50)
        self.setMaximumHeight(150)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Fujisaki plot"))

    def show_pushes(self, pushes: Sequence[Push], names: Sequence[str], *, tonal: bool) -> None:
        """`names` are those of the syllables or words."""
        self.pushes, self._names, self._tonal, self._kept = pushes, names, tonal, None
        sizes = [push.size for push in pushes]
        top = 1.15 * max([0.35, *sizes])
        self.box.setYRange(1.15 * min([-0.25, *sizes]) if tonal else -_NAME_ROOM * top, top)
        self.point_at(None)
        self.repaint_backdrop()

    def name_of(self, push: Push) -> str:
        return " ".join(self._names[push.units.start : push.units.stop])

    def described(self, push: Push) -> str:
        return translated(push.description(self.name_of(push)))

    def outline_of(self, push: Push) -> QRectF:
        # A phrase command can come long before the voice; it waits at the edge.
        early = push.kind == "phrase" and push.onset < self.box.viewRange()[0][0] < 0
        left, right = [self.area.left() + _GRIP] * 2 if early else map(self.x_of, (push.onset, push.offset))
        return QRectF(QPointF(left, self.y_of(0)), QPointF(right, self.y_of(push.size))).normalized()

    def push_at(self, point: QPointF) -> Push | None:
        """Of those under the pointer, the one whose tip is nearest."""

        def distance(push: Push) -> float:
            return abs(self.y_of(push.size) - point.y())

        def reach(push: Push) -> QRectF:
            sideways = _GRIP * (push.kind == "phrase")
            return self.outline_of(push).adjusted(-sideways, -_GRIP, sideways, _GRIP)

        under = [push for push in reversed(self.pushes) if reach(push).contains(point)]
        return min(under, key=lambda push: (push.kind != "phrase", distance(push)), default=None)

    def tip_at(self, point: QPointF) -> str:
        push = self.push_at(point)
        return self.described(push) if push else tr("Solid commands are yours, and dashed ones the model's.")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(self.push_at(event.position()) or self._kept)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        push = self.push_at(event.position())
        self._kept = None if push is self._kept else push
        self.point_at(push)
        if push is None:
            super().mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(self._kept)

    def point_at(self, push: Push | None) -> None:
        if push is not self.shown:
            self.shown = push
            self.repaint_backdrop()
            self.pointed.emit(push)

    def paint_backdrop(self, painter: QPainter) -> None:
        area = self.area
        self.paint_level(painter, 0, "")
        right = Qt.AlignmentFlag.AlignRight
        axis = QRectF(0, 0, area.left() - 8, self.height())
        painter.drawText(axis, right | Qt.AlignmentFlag.AlignTop, tr("raise"))
        if self._tonal:
            painter.drawText(axis, right | Qt.AlignmentFlag.AlignBottom, tr("lower"))
        painter.setClipRect(area)
        start, end = self.box.viewRange()[0]
        seen = [push for push in self.pushes if push.onset < end and (push.offset > start or start < 0)]
        for push in seen:
            self._paint(painter, push)
        own = any(push.own for push in self.pushes)
        painter.setPen(QColor(self.theme.text))
        filled_to = area.left()
        for push in (each for each in seen if each.kind == "accent" and each.own == own):
            name = self.name_of(push)
            place = QRectF(0, self.y_of(0) + 1, painter.fontMetrics().horizontalAdvance(name) + 6, 14)
            place.moveLeft(self.outline_of(push).center().x() - place.width() / 2)
            if place.left() >= filled_to and place.right() <= area.right():
                filled_to = place.right()
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, name)

    def _paint(self, painter: QPainter, push: Push) -> None:
        colour = self.theme.voice if push.own else self.theme.reference
        style = Qt.PenStyle.SolidLine if push.own else Qt.PenStyle.DashLine
        outline, zero, tip = self.outline_of(push), self.y_of(0), self.y_of(push.size)
        left, right, pointed = outline.left(), outline.right(), push is self.shown
        painter.setPen(pen(colour, 3 if pointed else 1.8, style))
        if push.kind != "phrase":
            painter.fillRect(outline, translucent(colour, 120 if pointed else 42))
            painter.drawPolyline(
                [QPointF(left, zero), QPointF(left, tip), QPointF(right, tip), QPointF(right, zero)]
            )
            return
        painter.drawLine(QPointF(left, zero), QPointF(left, tip))
        painter.setPen(pen(colour, 1.5))
        painter.setBrush(QColor(colour if push.own else self.theme.surface))
        head = [QPointF(left, tip - 3.5), QPointF(left - 4, tip + 3.5), QPointF(left + 4, tip + 3.5)]
        painter.drawPolygon(QPolygonF(head))
