"""A list of items, each with its meaning and a mark for how it last went."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from tutor.errors import PitchlineError
from tutor.mandarin.text.script import to_simplified, to_traditional
from tutor.packs.model import Item
from tutor.speech.result import Lang
from tutor.speech.verdicts import VERDICT_SYMBOLS, Verdict, verdict_name
from tutor.ui.context import Context
from tutor.ui.kit.translation import translated
from tutor.ui.kit.widgets import Index, plain_tooltip

_TITLE_LENGTH = 200
_PASSAGE_LENGTH = 120


@dataclass(frozen=True)
class ItemRow:
    item: Item
    lang: Lang
    outcome: Verdict | None = None
    note: str = ""


@lru_cache(maxsize=1024)
def item_title(text: str, lang: Lang, script: str, phonetics: str) -> str:
    """The start of an item's text, written as the learner has chosen to read it."""
    text = " ".join(text[:_TITLE_LENGTH].split())
    if lang == "en":
        return text
    if max(text, default="") < "⺀":  # pinyin, which needs no dictionary
        from tutor.mandarin.text.reader import read_text

        with suppress(PitchlineError):
            return " ".join(each.zhuyin if phonetics == "zhuyin" else each.marked for each in read_text(text))
    return to_traditional(text) if script == "traditional" else to_simplified(text)


class ItemList(QListView):
    chosen = Signal(int)  # by the user

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(uniformItemSizes=True)
        self._rows = _Rows(context, self)
        self._choosing = False
        self.setAccessibleName(name)
        self.setModel(self._rows)
        self.setItemDelegate(_Delegate(context, self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> Sequence[ItemRow]:
        return self._rows.rows

    def set_rows(self, rows: Sequence[ItemRow]) -> None:
        if len(rows) == len(self.rows):  # keeps the selection and the scroll position
            self._rows.rows = rows
            self.viewport().update()
        else:
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()

    def select(self, row: int) -> None:
        """Without emitting `chosen`."""
        self._choosing = True
        self.setCurrentIndex(self._rows.index(row))
        self._choosing = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._choosing:
            self.chosen.emit(current.row())


class _Rows(QAbstractListModel):
    def __init__(self, context: Context, parent: ItemList) -> None:
        super().__init__(parent)
        self._context = context
        self.rows: Sequence[ItemRow] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            outcome = row.outcome and translated(verdict_name(row.outcome))
            return ", ".join(filter(None, (self.title(row), row.item.meaning, outcome, row.note)))
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(f"{self.title(row)}\n{row.item.meaning}".strip())
        return None

    def title(self, row: ItemRow) -> str:
        settings = self._context.settings
        return item_title(row.item.text, row.lang, settings.script, settings.phonetics)


class _Delegate(QStyledItemDelegate):
    def __init__(self, context: Context, parent: ItemList) -> None:
        super().__init__(parent)
        self._context, self._rows = context, parent._rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, 34)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row, theme = self._rows.rows[index.row()], self._context.theme
        space = option.rect.adjusted(10, 0, -8, 0)

        def write(text: str, colour: str, size: int, side: Qt.AlignmentFlag) -> None:
            font = QFont(option.font)
            font.setPixelSize(size)
            metrics = QFontMetrics(font)
            if text and space.width() > 2 * size:
                text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, space.width())
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(
                    space, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text
                )
                used = metrics.horizontalAdvance(text) + 8
                space.adjust(*((used, 0, 0, 0) if side == Qt.AlignmentFlag.AlignLeft else (0, 0, -used, 0)))

        painter.save()
        if row.outcome:
            write(VERDICT_SYMBOLS[row.outcome], theme.verdict(row.outcome), 15, Qt.AlignmentFlag.AlignRight)
        write(row.note, theme.muted, 12, Qt.AlignmentFlag.AlignRight)
        title, gloss = self._rows.title(row), row.item.meaning
        if gloss and len(title) > _PASSAGE_LENGTH:  # a passage goes by its name
            title, gloss = gloss, ""
        write(title, theme.text, 17 if row.lang == "zh" else 14, Qt.AlignmentFlag.AlignLeft)
        write(gloss, theme.muted, 12, Qt.AlignmentFlag.AlignLeft)
        painter.restore()
