"""What the plots' lines and marks mean."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from tutor.practice.chart import Chart
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.take.gauges import Painted
from tutor.ui.take.time_plot import pen, translucent

_SAMPLE, _GAP, _HEIGHT = 20, 10, 18


def pitch_caption(chart: Chart | None, *, tonal: bool) -> str:
    if tonal:
        return tr("Follow the dashed line. Natives mostly keep to the band, but a right tone can leave it.")
    if chart is None or not chart.has_reference:
        return tr("How high your voice is, word by word. This text has no model readings to compare with.")
    if np.isfinite(chart.low).any():
        return tr("The dashed line is one good reading. Most of the others lie in the band.")
    return tr("The dashed line is one good reading.")


def commands_caption(*, tonal: bool) -> str:
    if tonal:
        return tr("Each syllable has an early and a late push, up or down. Point at one to see what it does.")
    return tr("An arrow starts a phrase, and a step lifts a word. Point at one to see what it does.")


class Legend(Painted):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entries: dict[str, str] = {}
        self.setAccessibleName(tr("Your voice is the solid line, and the model is the dashed one."))
        self.setToolTip(
            tr(
                "Height is within each speaker's own range. A hatched column is a pause of yours, "
                "and a bar at the foot joins the syllables of a word."
            )
        )

    def show_key(self, chart: Chart | None, *, tonal: bool, earlier: bool) -> None:
        has_line, has_band = (
            chart is None or chart.has_reference,
            chart is None or np.isfinite(chart.low).any(),
        )
        names = {
            "voice": tr("You"),
            "earlier": tr("Earlier") * earlier,
            "line": tr("Model") * has_line,
            "band": (tr("Natives") if tonal else tr("Others")) * bool(has_band),
        }
        self.entries = {kind: name for kind, name in names.items() if name}
        self.setFixedSize(sum(map(self._width_of, self.entries.values())), _HEIGHT)
        self.update()

    def _width_of(self, name: str) -> int:
        font = self.font()
        font.setPixelSize(12)
        return _SAMPLE + 5 + QFontMetrics(font).horizontalAdvance(name) + _GAP

    def paint(self, painter: QPainter) -> None:
        theme, left = self._context.theme, 2
        pens = {
            "voice": pen(theme.voice, 3.5),
            "earlier": QPen(translucent(theme.voice, 130), 1.5),
            "line": pen(theme.reference, 2, Qt.PenStyle.DashLine),
            "band": QPen(translucent(theme.reference, 48), 12, c=Qt.PenCapStyle.FlatCap),
        }
        for kind, name in self.entries.items():
            painter.setPen(pens[kind])
            painter.drawLine(QPointF(left, _HEIGHT / 2), QPointF(left + _SAMPLE, _HEIGHT / 2))
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                QRectF(left + _SAMPLE + 5, 0, self.width(), _HEIGHT), Qt.AlignmentFlag.AlignVCenter, name
            )
            left += self._width_of(name)
