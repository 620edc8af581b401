"""Students by items, and beside them what to listen to first, the commonest errors and the agreement."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QTableView, QTabWidget, QWidget

from tutor.classes.agreement import agreement
from tutor.classes.cells import Cell
from tutor.classes.gradebook import CommonError, Gradebook, Place
from tutor.classes.model import Student
from tutor.messages import Message
from tutor.speech.verdicts import VERDICT_SYMBOLS, Strictness, strictness_name, verdict_name
from tutor.ui.context import Context
from tutor.ui.editor.pack_actions import LEVELS, strictness_choice
from tutor.ui.kit.asking import TextForm, told_in
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, Notice, button, column, label, row, show_dialog

_TOTALS = 2  # columns before the items


class ClassTable(QWidget):
    opened = Signal(object, int)  # a list of places to go through, and the one to begin with
    strictness_asked = Signal(str)

    def __init__(self, context: Context, notice: Notice) -> None:
        super().__init__()
        self._notice = notice
        self.book: Gradebook
        self._doubtful: list[Place] = []
        self._errors: list[CommonError] = []
        self._suggested: Strictness | None = None
        self.grid = Grid(context, tr("Students by items"), self._cell)
        self.grid.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.grid.setShowGrid(True)
        self.grid.verticalHeader().setMaximumWidth(170)
        self.grid.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.grid.verticalHeader().show()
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
        self.agreement = label(wrap=True)
        self.strictness = strictness_choice(None, self._set_strictness)
        self._strictness_label = label(tr("Strictness"))
        self.suggestion = label(role="caption", wrap=True)
        self.use_suggestion = button(
            "", lambda: self._set_strictness(self._suggested or self.book.homework.strictness)
        )
        card = Card(
            self.agreement,
            row(self._strictness_label, (self.strictness, 1)),
            self.suggestion,
            self.use_suggestion,
            margin=12,
        )
        for side in (self.tabs, card):
            side.setFixedWidth(300)
        key = tr(
            "✓ right   ✗ wrong   ? to check   – missing   ✎ your verdict   ↺ earlier takes.   "
            "Click a take to hear it, or a name to comment."
        )
        self.only_handed_in = QCheckBox()
        self.only_handed_in.clicked.connect(self._set_only_handed_in)
        table = column((self.grid, 1), label(key, "caption", wrap=True), self.only_handed_in, spacing=4)
        self.setLayout(row((table, 1), column((self.tabs, 1), card), spacing=14))
        for grid, on_open in (
            (self.grid, self._open_cell),
            (self.to_check, self._open_doubt),
            (self.errors, self._open_error),
        ):
            grid.opened.connect(on_open)
            grid.clicked.connect(self._open_clicked)
        self.grid.verticalHeader().sectionClicked.connect(
            lambda line: self._comment_on(self.book.students[line])
        )

    def show_book(self, book: Gradebook) -> None:
        self.book = book
        mandarin = book.homework.tonal
        self.grid.cells.row_headers = [student.label for student in book.students]
        widths = (self.fontMetrics().horizontalAdvance(task.text[:30]) + 24 for task in book.tasks)
        self.grid.set_columns(
            [
                (tr("Right") if mandarin else tr("Mean"), 66),
                (tr("Missing"), 80),
                *(
                    (task.text, max(62 if len(task.text) < 2 else 96, min(150, width)))
                    for task, width in zip(book.tasks, widths, strict=True)
                ),
            ]
        )
        short = all(len(task.text) < 9 for task in book.tasks)
        side = Qt.AlignmentFlag.AlignHCenter if short else Qt.AlignmentFlag.AlignLeft
        self.grid.horizontalHeader().setDefaultAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        self.only_handed_in.setText(
            tr("Leave out the items that nobody handed in ({count})", count=book.untouched)
        )
        self.only_handed_in.setChecked(not book.homework.whole_lessons)
        self.only_handed_in.setVisible(book.untouched > 0)
        self._strictness_label.setVisible(mandarin)
        self.strictness.setVisible(mandarin)
        self.refresh()
        self.tabs.setCurrentWidget(self.to_check if self._doubtful else self.errors)

    def refresh(self) -> None:
        book = self.book
        self._doubtful, self._errors = book.doubtful(), book.commonest_errors()
        self.grid.show_rows(len(book.students))
        self.to_check.show_rows(len(self._doubtful))
        self.errors.show_rows(len(self._errors))
        self.tabs.setTabText(0, tr("To check ({count})", count=len(self._doubtful)))
        found = agreement(book)
        self._suggested = found.suggested
        self.agreement.setText(translated(found.summary))
        self.strictness.setCurrentIndex(LEVELS.index(book.homework.strictness))
        self.suggestion.setVisible(found.suggested is not None)
        self.use_suggestion.setVisible(found.suggested not in (None, book.homework.strictness))
        if found.suggested:
            level = strictness_name(found.suggested)
            self.suggestion.setText(tr("“{level}” agrees best with your verdicts.", level=level))
            self.use_suggestion.setText(tr("Use “{level}”", level=level))

    def _set_strictness(self, strictness: Strictness) -> None:
        self.strictness.setCurrentIndex(LEVELS.index(self.book.homework.strictness))
        self.strictness_asked.emit(strictness)

    def _set_only_handed_in(self, only: bool) -> None:
        with told_in(self._notice):
            self.book.set_whole_lessons(not only)
        self.show_book(self.book)

    def _cell(self, line: int, place: int) -> Shown:
        student = self.book.students[line]
        if place >= _TOTALS:
            if cell := self.book.cell(student, task := self.book.tasks[place - _TOTALS]):
                return _shown(cell, len(self.book.attempts(student, task)) - 1)
            return Shown("–", tr("Not handed in"), "muted", centred=True)
        standing = self.book.standing(student)
        if place == 1:
            return Shown(str(standing.missing or ""), colour="wrong", centred=True)
        unit = "%" if self.book.homework.tonal else ""
        total = "–" if standing.result is None else f"{standing.result:.0f}{unit}"
        return Shown(total, self.book.comment(student), bold=True, centred=True)

    def _doubt_cell(self, line: int, place: int) -> Shown:
        student, task = self._doubtful[line]
        cell = self.book.cell(student, task)
        return Shown(
            task.text if place else student.name, translated(cell.doubt) if cell and cell.doubt else ""
        )

    def _error_cell(self, line: int, place: int) -> Shown:
        error = self._errors[line]
        if place:
            return Shown(str(len(error.places)), tr("Students: {count}", count=error.students), centred=True)
        return Shown(f"{translated(error.fault)}\n{'; '.join(error.examples)}")

    def _open_clicked(self, index: QModelIndex) -> None:
        grid = index.model().parent()
        if isinstance(grid, Grid):
            grid.opened.emit(index.row(), index.column())

    def _open_cell(self, line: int, place: int) -> None:
        student = self.book.students[line]
        if place < _TOTALS:
            self._comment_on(student)
        elif self.book.cell(student, task := self.book.tasks[place - _TOTALS]):
            places = [(each, own) for each, own, _ in self.book.cells()]
            self.opened.emit(places, places.index((student, task)))

    def _open_doubt(self, line: int) -> None:
        self.opened.emit(self._doubtful, line)

    def _open_error(self, line: int) -> None:
        self.opened.emit(list(dict.fromkeys(self._errors[line].places)), 0)

    def _comment_on(self, student: Student) -> None:
        def save(text: str) -> None:
            if text.strip() != self.book.comment(student):
                self.book.set_comment(student, None, text.strip())
            self.refresh()

        self.book.read_marks(student)
        title, about = (
            tr("Comment for {name}", name=student.name),
            tr("It stands at the top of this student’s report."),
        )
        show_dialog(TextForm(self, title, about, save, text=self.book.comment(student), long=True))


def _shown(cell: Cell, earlier: int) -> Shown:
    text = VERDICT_SYMBOLS[cell.outcome]
    if cell.score is not None:
        text += f" {cell.score:.0f}"
    elif len(cell.tones) > 1 and cell.outcome == "wrong":
        text += f" {cell.tones_right}/{len(cell.tones)}"
    faults = [f"{where}: {translated(fault)}" for fault, where in cell.faults()]
    remark = translated(cell.remark) if isinstance(cell.remark, Message) else cell.remark
    others = tr("Earlier takes: {count}", count=earlier) if earlier else ""
    tip = "\n".join(
        filter(None, [translated(cell.doubt or verdict_name(cell.outcome)), *faults, remark, others])
    )
    background = "" if cell.outcome == "right" else f"{cell.outcome}_soft"
    return Shown(
        text + " ✎" * cell.checked + " ↺" * bool(earlier), tip, cell.outcome, background, centred=True
    )
