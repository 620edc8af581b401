"""A Mandarin text as a row of syllables, each with its tone and, after a take, its flag."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tutor.mandarin.syllable import Syllable
from tutor.mandarin.verdicts import SyllableVerdict
from tutor.ui.context import Context
from tutor.ui.practice.tone_words import flag_lines, tone_name, verdict_sentence
from tutor.ui.translation import tr
from tutor.ui.widgets import plain_tooltip

Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class Tile:
    syllable: Syllable
    hanzi: str | None  # in the learner's script
    phonetic: str
    verdict: SyllableVerdict | None
    aided: bool  # whether it may give away the spoken tone

    @property
    def lines(self) -> tuple[str, str, str, str]:
        above, large = (self.phonetic, self.hanzi) if self.hanzi else ("", self.phonetic)
        return above, large, *(flag_lines(self.syllable, self.verdict) if self.aided else ("", ""))


class SyllableStrip(QListWidget):
    chosen = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.tiles: Sequence[Tile] = ()
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(_TilePainter(self))
        self.setStyleSheet("QListView { border: none; }")
        self.setAccessibleName(tr("Syllables. Press Enter to hear one."))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        self.clear()
        self.tiles = tiles
        for tile in tiles:
            item = QListWidgetItem(self)
            tone = verdict_sentence(tile.verdict) if tile.verdict else tone_name(tile.syllable.tones[0])
            tone = tone if tile.aided else ""
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{tile.hanzi or ''} {tile.phonetic}: {tone}")
            item.setToolTip(plain_tooltip(tone))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, strip: SyllableStrip) -> None:
        super().__init__(strip)
        self._strip = strip

    def _fonts(self) -> list[QFont]:
        count = len(self._strip.tiles)
        sizes = (19, 44, 13, 12) if count <= 5 else (15, 30, 12, 11) if count <= 9 else (12, 20, 10, 10)
        fonts = [QFont(self._strip.font()) for _ in sizes]
        for font, size in zip(fonts, sizes, strict=True):
            font.setPixelSize(size)
        fonts[2].setBold(True)
        return fonts

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        tile, fonts = self._strip.tiles[index.row()], self._fonts()
        widest = max(
            QFontMetrics(font).horizontalAdvance(text) for font, text in zip(fonts, tile.lines, strict=True)
        )
        large = fonts[1].pixelSize()
        gap = large // 2 if tile.syllable.ends_phrase else 0
        return QSize(max(widest + 14, round(2.1 * large)) + gap, sum(map(_line_height, fonts)) + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, fonts, theme = self._strip.tiles[index.row()], self._fonts(), self._strip.context.theme
        gap = fonts[1].pixelSize() // 2 if tile.syllable.ends_phrase else 0
        box = option.rect.adjusted(2, 1, -2 - gap, -1)
        verdict = tile.verdict.verdict if tile.verdict else None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QColor(theme.text) if focused else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.verdict(verdict, soft=True) if verdict else theme.background))
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        flag = theme.verdict(verdict) if verdict else theme.muted
        top = box.top() + 4 - (0 if tile.hanzi else _line_height(fonts[0]) // 2)
        for text, font, colour in zip(tile.lines, fonts, (theme.text, theme.text, flag, flag), strict=True):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            line = QRect(box.left(), top, box.width(), _line_height(font))
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
            top += line.height()
        painter.restore()


def _line_height(font: QFont) -> int:
    return round(1.25 * font.pixelSize())
