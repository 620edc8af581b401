"""A row of buttons, one for each tone, with a picture of its shape."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from tutor.ui.context import Context
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import button, row

# Chao levels from left to right. The third tone is taught as low.
_SHAPES = {1: (5, 5), 2: (3, 5), 3: (2, 1, 1.3), 4: (5, 1), 5: (3, 3)}
_SIZE = 28
_GAP = 6  # between the picture and the text
_SHARPNESS = 3


def button_text(tone: int) -> str:
    return {1: tr("1 high"), 2: tr("2 rising"), 3: tr("3 low"), 4: tr("4 falling"), 5: tr("5 neutral")}[tone]


def _picture(tone: int, line: str, frame: str) -> QIcon:
    pixmap = QPixmap((_SIZE + _GAP) * _SHARPNESS, _SIZE * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    levels, width = _SHAPES[tone], 2 if tone == 5 else _SIZE - 10
    points = [
        QPointF(_SIZE / 2 + width * (index / (len(levels) - 1) - 0.5), _SIZE - 1 - level * (_SIZE - 6) / 5)
        for index, level in enumerate(levels)
    ]
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(frame))
        painter.drawRoundedRect(1, 1, _SIZE - 2, _SIZE - 2, 4, 4)
        painter.setPen(QPen(QColor(line), 3, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
    return QIcon(pixmap)


class ToneButtons(QWidget):
    chosen = Signal(int)

    def __init__(self, context: Context, tones: Sequence[int]) -> None:
        super().__init__()
        self._context = context
        self.buttons = {
            tone: button(button_text(tone), partial(self.chosen.emit, tone), "choice") for tone in tones
        }
        parts = [(each, 1) for each in self.buttons.values()]
        halves = ((row(*half, spacing=10), len(half)) for half in (parts[:2], parts[2:]))
        self.setLayout(row(Stacking(*halves, spacing=10)))
        context.theme_changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        for tone, each in self.buttons.items():
            each.setIcon(_picture(tone, self._context.theme.accent, self._context.theme.outline))
            each.setIconSize(QSize(_SIZE + _GAP, _SIZE))
