"""A class's students: pasted, taken from a spreadsheet, renamed or removed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from tutor.classes.files import change_class, delete_student
from tutor.classes.model import Classroom, Student
from tutor.classes.roster import parse_roster, read_roster, with_students
from tutor.packs.importing.tables import TABLE_SUFFIXES
from tutor.ui.context import Context
from tutor.ui.kit.asking import TextForm, accept_drops, ask_files, told_in
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import (
    Notice,
    button,
    confirm,
    lay_out_dialog,
    row,
    show_dialog,
)


class RosterDialog(QDialog):
    """Each change is saved at once."""

    def __init__(self, context: Context, parent: QWidget, classroom: Classroom) -> None:
        super().__init__(parent)
        self.classroom = classroom
        self.notice = Notice(closable=True)
        self.grid = Grid(context, tr("Students"), self._cell, [(tr("Name"), 0), (tr("Number"), 150)])
        self._rename = button(tr("Rename…"), lambda: self._with_selected(self._ask_name))
        self._remove = button(tr("Remove"), lambda: self._with_selected(self._ask_to_remove), "danger")
        about = tr(
            "With a roster, files find their students by name or number, and the table shows who is missing."
        )
        adding = row(
            button(tr("Type or paste names…"), self._ask_names, symbol="add"),
            button(
                tr("From a spreadsheet…"),
                lambda: ask_files(self, tr("Rosters"), TABLE_SUFFIXES, self.add_files),
                symbol="folder",
            ),
            None,
        )
        closing = row(self._rename, self._remove, None, button(tr("Done"), self.accept, "primary"))
        lay_out_dialog(self, tr("Roster"), about, adding, (self.grid, 1), self.notice, closing)
        self.resize(540, 560)
        self.grid.selected.connect(self._follow_selection)
        self.grid.opened.connect(lambda: self._with_selected(self._ask_name))
        accept_drops(self, self.add_files)
        self._show(classroom)

    def add_files(self, paths: Sequence[Path]) -> None:
        with told_in(self.notice):
            self._add([student for path in paths for student in read_roster(path)])

    def add_names(self, text: str) -> None:
        self._add(parse_roster(text))

    def _add(self, students: Sequence[Student]) -> None:
        before = len(self.classroom.students)
        self._show(change_class(self.classroom, lambda now: with_students(now, students)))
        added = len(self.classroom.students) - before
        if added < len(students):
            news = tr(
                "Added: {added}. Already listed: {known}. Give two students of one name a number each.",
                added=added,
                known=len(students) - added,
            )
            self.notice.tell(news)
        else:
            self.notice.clear()

    def _ask_names(self) -> None:
        about = tr("One student on each line, with their number if they have one.")
        show_dialog(TextForm(self, tr("Add students"), about, self.add_names, long=True))

    def _with_selected(self, action: Callable[[Student], None]) -> None:
        for place in self.grid.selected_rows():
            action(self.classroom.students[place])

    def _ask_name(self, student: Student) -> None:
        def rename(name: str) -> None:
            def renamed(now: Classroom) -> Classroom:
                students = (
                    replace(each, name=name) if each.id == student.id else each for each in now.students
                )
                return replace(now, students=tuple(students))

            self._show(change_class(self.classroom, renamed))

        show_dialog(TextForm(self, tr("Rename"), tr("Type the student’s name."), rename, text=student.name))

    def _ask_to_remove(self, student: Student) -> None:
        def remove() -> None:
            with told_in(self.notice):
                self._show(delete_student(self.classroom, student))

        question = tr(
            "Remove {name} from the class, with their recordings and your marks? This can't be undone.",
            name=student.label,
        )
        confirm(self, question, tr("Remove"), remove)

    def _show(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self.grid.show_rows(len(classroom.students))
        self._follow_selection()

    def _follow_selection(self) -> None:
        for each in (self._rename, self._remove):
            each.setEnabled(self.grid.selected_row() is not None)

    def _cell(self, place: int, column: int) -> Shown:
        student = self.classroom.students[place]
        return Shown(student.number if column else student.name)
