"""A Mandarin text as a row of syllables, each with its tone and, after a take, its flags."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tutor.mandarin.judging.sound_wording import sound_flag, sound_sentence
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.judging.wording import described_tone, flag_lines, verdict_sentence
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.verdicts import VERDICT_SYMBOLS, Verdict
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Index, plain_tooltip

# Of a tile's four lines, in pixels. The largest set that fits is used. The sounds' flag is as the last.
_FONT_SIZES = ((19, 44, 13, 12), (16, 33, 12, 11), (14, 26, 11, 10), (12, 20, 10, 10))
_FLAG_GAP = 2


@dataclass(frozen=True)
class Tile:
    syllable: Syllable
    hanzi: str | None  # in the learner's script
    zhuyin: bool  # in place of pinyin
    verdict: SyllableVerdict | None
    aided: bool  # whether it may give away the spoken tone
    ends_word: bool = False

    @property
    def phonetic(self) -> str:
        return self.syllable.zhuyin if self.zhuyin else self.syllable.marked

    @property
    def tone(self) -> Verdict | None:
        return self.verdict.verdict if self.verdict else None

    @property
    def sounds(self) -> Verdict | None:
        return self.verdict.sounds.verdict if self.verdict and self.verdict.sounds else None

    @property
    def sounds_line(self) -> str:
        if not (self.aided and self.verdict and self.sounds):
            return ""
        return f"{VERDICT_SYMBOLS[self.sounds]} {translated(sound_flag(self.verdict, zhuyin=self.zhuyin))}"

    @property
    def description(self) -> str:
        if not self.aided:
            return ""
        if self.verdict is None:
            return translated(described_tone(self.syllable.tones[0]))
        sentences = verdict_sentence(self.verdict), sound_sentence(self.verdict, zhuyin=self.zhuyin)
        return " ".join(translated(each) for each in sentences if each)

    @property
    def lines(self) -> tuple[str, str, str, str]:
        above, large = (self.phonetic, self.hanzi) if self.hanzi else ("", self.phonetic)
        if not self.aided:
            return above, large, "", ""
        expected, heard = map(translated, flag_lines(self.syllable, self.verdict))
        sign = f"{VERDICT_SYMBOLS[self.verdict.verdict]} " if self.verdict else ""
        return above, large, sign + expected, heard


class SyllableStrip(QListWidget):
    chosen = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.tiles: Sequence[Tile] = ()
        self.flags_sounds = False
        self.fonts = self._fonts(_FONT_SIZES[0])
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
        self.flags_sounds = any(tile.sounds_line for tile in tiles)
        self._fit()
        for tile in tiles:
            item = QListWidgetItem(self)
            name = f"{tile.hanzi or ''} {tile.phonetic}"
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name}: {tile.description}")
            item.setToolTip(plain_tooltip(tile.description))
        if missed := [row for row, tile in enumerate(tiles) if "wrong" in (tile.tone, tile.sounds)]:
            self.scrollToItem(self.item(missed[0]))

    @property
    def row_width(self) -> int:
        """What all the tiles need at their largest, side by side."""
        return sum(_size_of(tile, self._fonts(_FONT_SIZES[0])).width() for tile in self.tiles) + 20

    @property
    def sounds_height(self) -> int:
        """Of the flag under each tile."""
        return _line_height(self.fonts[3]) + 2 * _FLAG_GAP if self.flags_sounds else 0

    def size_of(self, tile: Tile) -> QSize:
        return _size_of(tile, self.fonts) + QSize(0, self.sounds_height)

    def _fonts(self, sizes: Sequence[int]) -> list[QFont]:
        fonts = [QFont(self.font()) for _ in sizes]
        for font, size in zip(fonts, sizes, strict=True):
            font.setPixelSize(size)
        fonts[2].setBold(True)
        return fonts

    def _fit(self) -> None:
        room = self.width() - 16  # the view keeps a scroll bar's width free
        for sizes in _FONT_SIZES:
            self.fonts = self._fonts(sizes)
            height, used = 0, room
            for size in (self.size_of(tile) for tile in self.tiles[:60]):
                if used + size.width() > room:
                    height, used = height + size.height(), 0
                used += size.width()
            if height <= self.height():
                break
        self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, strip: SyllableStrip) -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._strip.size_of(self._strip.tiles[index.row()])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, fonts, theme = self._strip.tiles[index.row()], self._strip.fonts, self._strip.context.theme
        gap = _gap_after(tile, fonts)
        box = option.rect.adjusted(2, 1, -2 - gap, -1 - self._strip.sounds_height)
        verdict = tile.tone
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
        painter.setFont(fonts[1])
        painter.setPen(QColor(theme.text))
        middle = box.top() + 4 + _line_height(fonts[0]) // (1 if tile.hanzi else 2)
        beside = QRect(box.right() + 2, middle, gap, _line_height(fonts[1]))
        painter.drawText(
            beside, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, tile.syllable.punctuation
        )
        if tile.sounds_line:
            height = self._strip.sounds_height - _FLAG_GAP
            self._paint_sounds(
                painter, tile, QRect(box.left(), box.bottom() + _FLAG_GAP, box.width(), height)
            )
        painter.restore()

    def _paint_sounds(self, painter: QPainter, tile: Tile, box: QRect) -> None:
        """Only a wrong sound draws the eye."""
        theme, wrong = self._strip.context.theme, tile.sounds == "wrong"
        if wrong:
            painter.setPen(QColor(theme.verdict("wrong")))
            painter.setBrush(QColor(theme.verdict("wrong", soft=True)))
            painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setFont(self._strip.fonts[3])
        painter.setPen(QColor(theme.verdict("wrong") if wrong else theme.muted))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, tile.sounds_line)


def _size_of(tile: Tile, fonts: Sequence[QFont]) -> QSize:
    lines = *zip(fonts, tile.lines, strict=True), (fonts[3], tile.sounds_line)
    widest = max(QFontMetrics(font).horizontalAdvance(text) for font, text in lines)
    large, gap = fonts[1].pixelSize(), _gap_after(tile, fonts)
    return QSize(max(widest + 10, round(2.1 * large)) + gap, sum(map(_line_height, fonts)) + 10)


def _gap_after(tile: Tile, fonts: Sequence[QFont]) -> int:
    """Words stand apart, and phrases further, with their punctuation."""
    large = fonts[1].pixelSize()
    if tile.syllable.ends_phrase:
        return max(large // 2, round(0.8 * large) * len(tile.syllable.punctuation))
    return large // 3 * tile.ends_word


def _line_height(font: QFont) -> int:
    return round(1.25 * font.pixelSize())
