"""Students by items, and beside them what to listen to first, the commonest errors and the agreement."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QTableView, QWidget

from tutor.classes.agreement import agreement
from tutor.classes.gradebook import Gradebook
from tutor.classes.model import Student
from tutor.speech.verdicts import Strictness, strictness_name
from tutor.ui.classes.findings import Findings, open_clicked
from tutor.ui.classes.take_cells import SoundsUnderTones, sounds_total, take_cell
from tutor.ui.context import Context
from tutor.ui.editor.pack_actions import LEVELS, strictness_choice
from tutor.ui.kit.asking import TextForm, told_in
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, Notice, button, column, label, row, show_dialog


class ClassTable(QWidget):
    opened = Signal(object, int)  # a list of places to go through, and the one to begin with
    strictness_asked = Signal(str)

    def __init__(self, context: Context, notice: Notice) -> None:
        super().__init__()
        self._notice = notice
        self.book: Gradebook
        self._with_sounds = False
        self._totals = 0  # columns before the items
        self._suggested: Strictness | None = None
        self.grid = Grid(context, tr("Students by items"), self._cell)
        self.grid.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.grid.setItemDelegate(SoundsUnderTones(context, self.grid))
        self.grid.setShowGrid(True)
        self.grid.verticalHeader().setMaximumWidth(170)
        self.grid.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.grid.verticalHeader().show()
        self.findings = Findings(context)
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
        for side in (self.findings, card):
            side.setFixedWidth(300)
        key = tr(
            "✓ right   ✗ wrong   ? to check   – missing   ✎ your verdict   ↺ earlier takes.   "
            "Click a take to hear it, or a name to comment."
        )
        self.only_handed_in = QCheckBox()
        self.only_handed_in.clicked.connect(self._set_only_handed_in)
        table = column((self.grid, 1), label(key, "caption", wrap=True), self.only_handed_in, spacing=4)
        self.setLayout(row((table, 1), column((self.findings, 1), card), spacing=14))
        self.grid.opened.connect(self._open_cell)
        self.grid.clicked.connect(open_clicked)
        self.findings.opened.connect(self.opened)
        self.grid.verticalHeader().sectionClicked.connect(
            lambda line: self._comment_on(self.book.students[line])
        )

    def show_book(self, book: Gradebook) -> None:
        self.book, mandarin = book, book.homework.tonal
        self.grid.cells.row_headers = [student.label for student in book.students]
        self._set_columns()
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
        self.findings.show_book(book)
        self._show_results()

    def refresh(self) -> None:
        if self._with_sounds != self.book.has_sounds:
            self._set_columns()
        self.findings.refresh()
        self._show_results()

    def _set_columns(self) -> None:
        book, self._with_sounds = self.book, self.book.has_sounds
        results = [(tr("Tones"), 66), (tr("Sounds"), 112)] if book.homework.tonal else [(tr("Mean"), 66)]
        totals = [*results, (tr("Missing"), 80)]
        self._totals = len(totals)

        def width(text: str) -> int:
            least = 96 if len(text) > 1 else 84 if self._with_sounds else 62
            return max(least, min(150, self.fontMetrics().horizontalAdvance(text[:30]) + 24))

        self.grid.verticalHeader().setDefaultSectionSize(42 if self._with_sounds else 30)
        self.grid.set_columns([*totals, *((task.text, width(task.text)) for task in book.tasks)])

    def _show_results(self) -> None:
        book = self.book
        self.grid.show_rows(len(book.students))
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
        if place >= self._totals:
            if cell := self.book.cell(student, task := self.book.tasks[place - self._totals]):
                earlier = len(self.book.attempts(student, task)) - 1
                return take_cell(cell, earlier, with_sounds=self._with_sounds)
            return Shown("–", tr("Not handed in"), "muted", centred=True)
        standing = self.book.standing(student)
        if place == self._totals - 1:
            return Shown(str(standing.missing or ""), colour="wrong", centred=True)
        if place:
            return sounds_total(standing)
        unit = "%" if self.book.homework.tonal else ""
        total = "–" if standing.result is None else f"{standing.result:.0f}{unit}"
        return Shown(total, self.book.comment(student), bold=True, centred=True)

    def _open_cell(self, line: int, place: int) -> None:
        student = self.book.students[line]
        if place < self._totals:
            self._comment_on(student)
        elif self.book.cell(student, task := self.book.tasks[place - self._totals]):
            places = [(each, own) for each, own, _ in self.book.cells()]
            self.opened.emit(places, places.index((student, task)))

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
