"""A read-only table that asks only for the cells on screen, so that its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tutor.ui.context import Context
from tutor.ui.kit.widgets import Index, plain_tooltip

Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_LONGEST_TIP = 400


@dataclass(frozen=True)
class Shown:
    text: str = ""
    tip: str = ""
    colour: str = ""  # fields of `Theme`
    background: str = ""
    bold: bool = False
    centred: bool = False


class GridModel(QAbstractTableModel):
    def __init__(self, grid: Grid, context: Context, cell: Callable[[int, int], Shown]) -> None:
        super().__init__(grid)
        self._context = context
        self.cell = lru_cache(maxsize=4096)(cell)  # Qt asks for each cell once for every role
        self.rows = 0
        self.headers: Sequence[str] = ()
        self.row_headers: Sequence[str] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        names = self.headers if orientation == Qt.Orientation.Horizontal else self.row_headers
        if section >= len(names) or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        return names[section] if role == Role.DisplayRole else plain_tooltip(names[section][:_LONGEST_TIP])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        shown = self.cell(index.row(), index.column())
        if role == Role.DisplayRole:
            return shown.text
        if role == Role.ForegroundRole and shown.colour:
            return QColor(getattr(self._context.theme, shown.colour))
        if role == Role.BackgroundRole and shown.background:
            return QColor(getattr(self._context.theme, shown.background))
        if role == Role.TextAlignmentRole and shown.centred:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.FontRole and shown.bold:
            font = QFont()
            font.setBold(True)
            return font
        if role == Role.ToolTipRole and (shown.tip or shown.text):
            return plain_tooltip((shown.tip or shown.text)[:_LONGEST_TIP])
        return shown.tip or shown.text if role == Role.AccessibleTextRole else None


class Tinted(QStyledItemDelegate):
    """A style sheet that pads cells also stops Qt from painting their own backgrounds."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if colour := index.data(Role.BackgroundRole):
            painter.fillRect(option.rect, colour)
        super().paint(painter, option, index)


class Grid(QTableView):
    """A width of 0 stretches. Rows are selected one at a time, unless the caller says otherwise."""

    selected = Signal()
    opened = Signal(int, int)  # by a double click or Enter

    def __init__(
        self,
        context: Context,
        name: str,
        cell: Callable[[int, int], Shown],
        columns: Sequence[tuple[str, int]] = (),
    ) -> None:
        super().__init__()
        self.cells = GridModel(self, context, cell)
        self.setModel(self.cells)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setStyleSheet("QTableView::item { padding: 0 5px; }")
        self.setItemDelegate(Tinted(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(30)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.set_columns(columns)
        self.selectionModel().selectionChanged.connect(self.selected)
        self.doubleClicked.connect(self._open)

    def set_columns(self, columns: Sequence[tuple[str, int]]) -> None:
        self.cells.beginResetModel()
        self.cells.headers = [title for title, _ in columns]
        self.cells.cell.cache_clear()
        self.cells.endResetModel()
        header = self.horizontalHeader()
        for place, (_, width) in enumerate(columns):
            header.setSectionResizeMode(
                place, QHeaderView.ResizeMode.Interactive if width else QHeaderView.ResizeMode.Stretch
            )
            if width:
                header.resizeSection(place, width)

    def show_rows(self, count: int) -> None:
        """Call it whenever the cells have changed. With the same count, the selection stays."""
        self.cells.cell.cache_clear()
        if count != self.cells.rows:
            scrolled = self.verticalScrollBar().value()
            self.cells.beginResetModel()
            self.cells.rows = count
            self.cells.endResetModel()
            self.verticalScrollBar().setValue(scrolled)
        self.viewport().update()

    def selected_rows(self) -> list[int]:
        selection = self.selectionModel().selection()
        spans = (selection.at(place) for place in range(selection.count()))
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def selected_row(self) -> int | None:
        return next(iter(self.selected_rows()), None)

    def select(self, first: int, count: int = 1) -> None:
        if not self.cells.rows:
            self.selected.emit()
            return
        first = max(0, min(first, self.cells.rows - 1))
        start, end = self.cells.index(first, 0), self.cells.index(min(first + count, self.cells.rows) - 1, 0)
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(start, flags.NoUpdate)
        self.selectionModel().select(QItemSelection(start, end), flags.ClearAndSelect | flags.Rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(index.row(), index.column())
