"""Beside the class table: what to listen to first, and the commonest errors. Tones and sounds take turns."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QButtonGroup, QTabWidget, QWidget

from tutor.classes.gradebook import CommonError, Gradebook, Place
from tutor.ui.context import Context
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import button, column, holding, row


class Findings(QWidget):
    opened = Signal(object, int)  # a list of places to go through, and the one to begin with

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._book: Gradebook
        self._doubtful: list[Place] = []
        self._errors: list[CommonError] = []
        self.tones, self.sounds = button("", self._choose), button("", self._choose)
        either = QButtonGroup(self)
        for each in (self.tones, self.sounds):
            each.setCheckable(True)
            either.addButton(each)
        self._either = holding(row((self.tones, 1), (self.sounds, 1), spacing=6))
        self.to_check = Grid(
            context, tr("Takes to check"), self._doubt_cell, [(tr("Student"), 0), (tr("Item"), 0)]
        )
        self.errors = Grid(
            context, tr("Commonest errors"), self._error_cell, [(tr("Error"), 0), (tr("Times"), 62)]
        )
        self.errors.setWordWrap(True)
        self.errors.verticalHeader().setDefaultSectionSize(50)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.to_check, "")
        self.tabs.addTab(self.errors, tr("Commonest errors"))
        self.setLayout(column(self._either, (self.tabs, 1), spacing=2))
        for grid, on_open in ((self.to_check, self._open_doubt), (self.errors, self._open_error)):
            grid.opened.connect(on_open)
            grid.clicked.connect(open_clicked)

    def show_book(self, book: Gradebook) -> None:
        self._book = book
        self.tones.setChecked(True)
        self._choose()

    def refresh(self) -> None:
        book, has_sounds = self._book, self._book.has_sounds
        self._either.setVisible(has_sounds)
        if not has_sounds:
            self.tones.setChecked(True)
        tones, sounds, of_sounds = book.doubtful(), book.doubtful_sounds(), self.sounds.isChecked()
        for each, name, doubtful in ((self.tones, tr("Tones"), tones), (self.sounds, tr("Sounds"), sounds)):
            each.setText(f"{name}  ? {len(doubtful)}" if doubtful else name)
            each.setToolTip(tr("To check ({count})", count=len(doubtful)))
        self._doubtful = sounds if of_sounds else tones
        self._errors = book.commonest_errors(sounds=of_sounds)
        self.to_check.show_rows(len(self._doubtful))
        self.errors.show_rows(len(self._errors))
        self.tabs.setTabText(0, tr("To check ({count})", count=len(self._doubtful)))

    def _choose(self) -> None:
        self.refresh()
        self.tabs.setCurrentWidget(self.to_check if self._doubtful else self.errors)

    def _doubt_cell(self, line: int, place: int) -> Shown:
        student, task = self._doubtful[line]
        cell = self._book.cell(student, task)
        doubt = cell and (cell.sounds_doubt if self.sounds.isChecked() else cell.doubt)
        return Shown(task.text if place else student.name, translated(doubt) if doubt else "")

    def _error_cell(self, line: int, place: int) -> Shown:
        error = self._errors[line]
        if place:
            return Shown(str(len(error.places)), tr("Students: {count}", count=error.students), centred=True)
        return Shown(f"{translated(error.fault)}\n{'; '.join(error.examples)}")

    def _open_doubt(self, line: int) -> None:
        self.opened.emit(self._doubtful, line)

    def _open_error(self, line: int) -> None:
        self.opened.emit(list(dict.fromkeys(self._errors[line].places)), 0)


def open_clicked(index: QModelIndex) -> None:
    grid = index.model().parent()
    if isinstance(grid, Grid):
        grid.opened.emit(index.row(), index.column())
