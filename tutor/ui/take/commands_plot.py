"""The Fujisaki plot: phrase commands as arrows and accent commands as steps."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from tutor.speech.fujisaki import Commands
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr
from tutor.ui.take.time_plot import TimePlot, pen, translucent


class CommandsPlot(TimePlot):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.reference: Commands | None = None
        self.voice: Commands | None = None
        self._tonal = False
        self.setMinimumHeight(50)
        self.setMaximumHeight(150)
        self.setAccessibleName(tr("Fujisaki plot"))

    def show_commands(self, reference: Commands | None, voice: Commands | None, *, tonal: bool) -> None:
        self.reference, self.voice, self._tonal = reference, voice, tonal
        sizes = [
            command[-1] for each in (reference, voice) if each for command in (*each.phrases, *each.accents)
        ]
        self.box.setYRange(1.15 * min([-0.25 if tonal else -0.05, *sizes]), 1.15 * max([0.35, *sizes]))
        self.repaint_backdrop()

    def paint_backdrop(self, painter: QPainter) -> None:
        self.paint_level(painter, 0, "")
        right = Qt.AlignmentFlag.AlignRight
        axis = QRectF(0, 0, self.area.left() - 8, self.height())
        painter.drawText(axis, right | Qt.AlignmentFlag.AlignTop, tr("raise"))
        if self._tonal:
            painter.drawText(axis, right | Qt.AlignmentFlag.AlignBottom, tr("lower"))
        painter.setClipRect(self.area)
        if self.reference:
            self._paint(painter, self.reference, self.theme.reference, Qt.PenStyle.DashLine)
        if self.voice:
            self._paint(painter, self.voice, self.theme.voice, Qt.PenStyle.SolidLine)

    def _paint(self, painter: QPainter, commands: Commands, colour: str, style: Qt.PenStyle) -> None:
        zero = self.y_of(0)
        painter.setPen(pen(colour, 1.8, style))
        painter.setBrush(translucent(colour, 42))
        for onset, offset, size in commands.accents:
            left, right, top = self.x_of(onset), self.x_of(offset), self.y_of(size)
            step = [QPointF(left, zero), QPointF(left, top), QPointF(right, top), QPointF(right, zero)]
            painter.fillRect(QRectF(step[1], step[3]).normalized(), painter.brush())
            painter.drawPolyline(step)
        for onset, size in commands.phrases:
            # A phrase command can come long before the voice; it waits at the edge.
            early = onset < self.box.viewRange()[0][0] < 0
            x, tip = self.area.left() + 6 if early else self.x_of(onset), self.y_of(size)
            back = 7 if size > 0 else -7
            painter.setPen(pen(colour, 2, style))
            painter.drawLine(QPointF(x, zero), QPointF(x, tip))
            painter.setPen(pen(colour, 1.5))
            painter.setBrush(QColor(colour if style == Qt.PenStyle.SolidLine else self.theme.surface))
            painter.drawPolygon(
                QPolygonF(
                    [QPointF(x, tip - back / 2), *(QPointF(x + side, tip + back / 2) for side in (-4, 4))]
                )
            )
