"""The editor's list of lessons and items."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTableView

from tutor.packs.model import Item, Lesson
from tutor.packs.outline import (
    lesson_end,
    moved,
    needs_attention,
    stepped,
    syllables_if_any,
    with_their_items,
)
from tutor.ui.context import Context
from tutor.ui.editor.document import PackDocument
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import on_key


class OutlineView(Grid):
    """Rows are reordered by dragging, or with Alt+Up and Alt+Down."""

    def __init__(self, context: Context, document: PackDocument) -> None:
        self._document = document
        self._mandarin = document.head.lang == "zh"
        texts = (
            [(tr("Text"), 0), (tr("Pinyin"), 0), (tr("Meaning"), 0)] if self._mandarin else [(tr("Text"), 0)]
        )
        super().__init__(context, tr("Lessons and items"), self._cell, [*texts, ("", 58)])
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.drop_before: int | None = None
        self._pressed_at: int | None = None
        on_key(self, "Alt+Up", lambda: self.step(down=False))
        on_key(self, "Alt+Down", lambda: self.step(down=True))
        on_key(self, "Del", self.delete)
        document.changed.connect(self._follow)
        self.show_rows(len(document.rows))

    def add_item(self) -> None:
        rows = self._document.rows or (Lesson(tr("Lesson {number}", number=1)),)
        place = max(self.selected_rows(), default=len(rows) - 1) + 1
        self._document.set_rows((*rows[:place], Item(""), *rows[place:]), place)

    def add_lesson(self) -> None:
        rows = self._document.rows
        place = lesson_end(rows, max(self.selected_rows(), default=len(rows)))
        lesson = Lesson(tr("Lesson {number}", number=1 + sum(isinstance(row, Lesson) for row in rows)))
        self._document.set_rows((*rows[:place], lesson, *rows[place:]), place)

    def delete(self) -> None:
        rows = self._document.rows
        if gone := with_their_items(rows, self.selected_rows()):
            self._document.set_rows(
                tuple(row for place, row in enumerate(rows) if place not in gone), min(gone)
            )
            self.select(min(gone))

    def step(self, *, down: bool) -> None:
        if places := self.selected_rows():
            self._rearrange(*stepped(self._document.rows, places, down=down))

    def go_to_next_doubt(self) -> bool:
        rows, start = self._document.rows, max(self.selected_rows(), default=-1) + 1
        for place in (*range(start, len(rows)), *range(start)):
            if isinstance(row := rows[place], Item) and needs_attention(row, self._document.head.lang):
                self.show_place(place)
                return True
        return False

    def show_place(self, place: int) -> None:
        self.select(place)
        self.scrollTo(self.currentIndex())

    def _rearrange(self, rows: tuple, start: int) -> None:
        count = len(self.selected_rows())
        if any(new is not old for new, old in zip(rows, self._document.rows, strict=True)):
            self._document.set_rows(rows, start)
            self.select(start, count)

    def _follow(self, place: int) -> None:
        self.show_rows(len(self._document.rows))
        if place >= 0 and place not in self.selected_rows():
            self.show_place(place)

    def _cell(self, place: int, column: int) -> Shown:
        rows = self._document.rows
        row = rows[place] if place < len(rows) else Item("")
        if isinstance(row, Lesson):
            return Shown((row.title or tr("Lesson")) if column == 0 else "", background="hover", bold=True)
        if column == len(self.cells.headers) - 1:
            recordings = f"♪{len(row.recordings)}" if row.recordings else ""
            if attention := needs_attention(row, self._document.head.lang):
                broken, message = attention
                return Shown(
                    f"{'✗' if broken else '?'} {recordings}",
                    translated(message),
                    "wrong" if broken else "unsure",
                    bold=True,
                )
            return Shown(
                recordings, recordings and tr("Model readings: {count}", count=len(row.recordings)), "muted"
            )
        if column == 1:
            return Shown(
                " ".join(each.marked for each in syllables_if_any(row)), colour="" if row.reading else "muted"
            )
        return Shown(row.meaning if column else row.text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self.rowAt(round(event.position().y()))
        plain = (
            event.modifiers() == Qt.KeyboardModifier.NoModifier
            and event.button() == Qt.MouseButton.LeftButton
        )
        self._pressed_at = place if plain and place >= 0 else None
        if self._pressed_at is not None and place in self.selected_rows():
            self.setFocus()  # the selection stays, since it may be about to be dragged
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            super().mouseMoveEvent(event)
            return
        y = max(0, min(round(event.position().y()), self.viewport().height()))
        if self.drop_before is not None or self.rowAt(y) != self._pressed_at:
            before = self.rowAt(y + self.rowHeight(0) // 2)
            self.drop_before = self.cells.rows if before < 0 else before
            self.scrollTo(self.cells.index(max(0, self.drop_before - (y == 0)), 0))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        before, pressed = self.drop_before, self._pressed_at
        self.drop_before = self._pressed_at = None
        super().mouseReleaseEvent(event)
        if before is not None and self.selected_rows():
            self._rearrange(*moved(self._document.rows, self.selected_rows(), before))
            self.viewport().update()
        elif pressed is not None:
            self.select(pressed)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.drop_before is not None:
            y = self.rowViewportPosition(0) + self.drop_before * self.rowHeight(0)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, y - 1, self.viewport().width(), 2, self.palette().highlight())
