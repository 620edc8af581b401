"""Small painted figures: the range gauge and a score's bar."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.take.time_plot import pen

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Painted(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPixelSize(12)
            painter.setFont(font)
            painter.setPen(QColor(self._context.theme.muted))
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


def _bar(painter: QPainter, shape: QRectF, colour: str | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(shape, 3, 3)


class RangeGauge(Painted):
    """Normalising hides how much a voice really moves; this shows it in semitones."""

    _FULL = 16

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.semitones: float | None = None
        self._reference: float | None = None
        self.setFixedWidth(66)
        self.setAccessibleName(tr("Pitch range"))
        self.setToolTip(tr("How far your voice moved, in semitones. The dashed mark is the model's range."))

    def show_range(self, semitones: float | None, reference: float | None) -> None:
        semitones = None if semitones is None else round(semitones, 1)
        if (semitones, reference) != (self.semitones, self._reference):
            self.semitones, self._reference = semitones, reference
            self.setAccessibleDescription(tr("{range} semitones", range=semitones or 0))
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, width = self._context.theme, self.width()
        painter.drawText(QRectF(0, 0, width, 18), _CENTRE, tr("Range"))
        painter.drawText(QRectF(0, self.height() - 20, width, 18), _CENTRE, tr("semitones"))
        track = QRectF(width / 2 - 6, 24, 12, self.height() - 68)
        _bar(painter, track, theme.band)
        if self.semitones is not None:
            empty = track.height() * (1 - min(1, self.semitones / self._FULL))
            _bar(painter, track.adjusted(0, min(empty, track.height() - 3), 0, 0), theme.voice)
        if self._reference is not None:
            y = track.bottom() - track.height() * min(1, self._reference / self._FULL)
            painter.setPen(pen(theme.reference, 2, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(track.left() - 10, y), QPointF(track.right() + 10, y))
        painter.setFont(self.font())
        painter.setPen(QColor(theme.text))
        figure = "–" if self.semitones is None else f"{self.semitones:.1f}"
        painter.drawText(QRectF(0, track.bottom() + 4, width, 20), _CENTRE, figure)


class ScoreBar(Painted):
    def __init__(self, context: Context, name: str, meaning: str) -> None:
        super().__init__(context)
        self.score = 0.0
        self.setFixedHeight(26)
        self.setAccessibleName(name)
        self.setToolTip(meaning)

    def show_score(self, score: float) -> None:
        self.score = score
        self.setAccessibleDescription(tr("{score} out of 100", score=round(score)))
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, words = self._context.theme, QRectF(0, 0, self.width(), 17)
        name = painter.fontMetrics().elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, self.width() - 26
        )
        painter.drawText(words, _LEFT, name)
        painter.setPen(QColor(theme.text))
        painter.drawText(words, _RIGHT, f"{self.score:.0f}")
        _bar(painter, QRectF(0, 18, self.width(), 6), theme.band)
        _bar(painter, QRectF(0, 18, self.width() * self.score / 100, 6), theme.accent)


def part_bars(context: Context) -> list[ScoreBar]:
    """In the order of the fields of `Parts`."""
    return [
        ScoreBar(
            context, tr("Intonation"), tr("Whether your voice rises and falls as good readers' voices do")
        ),
        ScoreBar(context, tr("Stress"), tr("Whether the right words and syllables stand out")),
        ScoreBar(context, tr("Rhythm"), tr("Whether strong words are long and weak words short")),
        ScoreBar(context, tr("Fluency"), tr("Whether you read on without stumbles and extra pauses")),
    ]
