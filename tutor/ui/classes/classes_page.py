"""Classes: drop in homework, grade it, look it over and export it."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices
from PySide6.QtWidgets import QStackedLayout, QStackedWidget, QWidget

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.classes.exports.report import write_reports
from tutor.classes.files import sweep_classes
from tutor.classes.gradebook import Gradebook, Place
from tutor.classes.hand_in import HAND_IN_SUFFIX
from tutor.classes.intake.arrivals import Intake
from tutor.classes.intake.file_names import file_name
from tutor.classes.intake.matching import Match, likeliest_pack
from tutor.classes.marking import Marked, mark_again, mark_homework, switch_strictness
from tutor.classes.model import Classroom, Student
from tutor.messages import Message
from tutor.packs.importing.tables import TABLE_SUFFIXES
from tutor.packs.library import available_packs
from tutor.packs.model import Pack
from tutor.processes.progress import Progress
from tutor.speech.verdicts import Strictness
from tutor.ui.classes.class_bar import ClassBar
from tutor.ui.classes.class_table import ClassTable
from tutor.ui.classes.match_dialog import MatchDialog
from tutor.ui.classes.take_review import TakeReview
from tutor.ui.context import Context
from tutor.ui.kit.asking import (
    accept_drops,
    ask_files,
    ask_folder,
    ask_save,
    menu_button,
    show_text,
    told_in,
)
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.translation import interface_is_chinese, tr, translated
from tutor.ui.kit.widgets import (
    Card,
    Notice,
    button,
    column,
    heading,
    holding,
    label,
    page_layout,
    row,
    show_dialog,
)


class ClassesPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.book: Gradebook | None = None
        self.review: TakeReview | None = None
        self.notice = Notice(closable=True)
        self.busy = BusyBar(self.notice)
        self.table = ClassTable(context, self.notice)
        self.bar = ClassBar(context, self.notice)
        self.export = menu_button(
            tr("Export"),
            [
                (tr("Spreadsheet…"), self._ask_spreadsheet),
                (tr("A report for each student…"), self._ask_reports),
            ],
            symbol="export",
        )
        self._controls = holding(row((self.bar, 1), column(self.export, None)))
        self._body = QStackedWidget()
        self._body.addWidget(self._invitation())
        self._body.addWidget(self.table)
        add = [(tr("A folder…"), self._ask_folder), (tr("Files…"), self._ask_files)]
        self._pages = QStackedLayout(self)
        self._pages.addWidget(
            holding(
                page_layout(
                    tr("Classes"),
                    tr("Grade hand-ins and phone recordings. Everything stays on this computer."),
                    *(self._controls, self.notice, self.busy, (self._body, 1)),
                    actions=[menu_button(tr("Add homework"), add, symbol="add")],
                )
            )
        )
        accept_drops(self, self.add_files)
        self.bar.changed.connect(self._show_homework)
        self.bar.regrade_asked.connect(self.grade_again)
        self.table.opened.connect(self._review)
        self.table.strictness_asked.connect(self._switch_strictness)
        self.busy.changed.connect(self._controls.setDisabled)
        self.busy.changed.connect(self.table.setDisabled)
        sweep_classes()
        self.bar.reload()

    def add_files(self, paths: Sequence[Path]) -> None:
        """A spreadsheet is a roster; anything else is homework."""
        self._close_review()
        if all(path.suffix.lower() in TABLE_SUFFIXES for path in paths) and not self.busy.running:
            if dialog := self.bar.open_roster():
                dialog.add_files(paths)
        else:
            self.busy.run(
                tr("Opening the files…"), self._context.jobs.in_thread, Intake, paths, done=self._preview
            )

    def grade_again(self) -> None:
        if book := self.book:
            with told_in(self.notice):
                self.busy.run(
                    tr("Grading…"),
                    self._context.jobs.in_thread,
                    mark_again,
                    book,
                    book.pack(),
                    done=self._graded,
                )

    def export_spreadsheet(self, path: Path) -> None:
        from tutor.classes.exports.spreadsheet import write_spreadsheet

        with told_in(self.notice):
            self.busy.run(
                tr("Saving…"),
                self._context.jobs.in_thread,
                *(write_spreadsheet, self.table.book.reopened(), path, translated),
                done=lambda _: self._tell_saved(tr("Saved to {path}", path=path), path),
                counted=False,
            )

    def export_reports(self, folder: Path) -> None:
        def finish(written: list[tuple[Student, Path | Message]]) -> None:
            failed = [
                (student.label, outcome) for student, outcome in written if isinstance(outcome, Message)
            ]
            news = tr("Reports saved in {path}: {count}.", path=folder, count=len(written) - len(failed))
            self._tell_problems(news, failed) if failed else self._tell_saved(news, folder)

        lang = "zh-Hans" if interface_is_chinese() else "en"
        with told_in(self.notice):
            self.busy.run(
                tr("Writing reports…"),
                self._context.jobs.in_thread,
                *(write_reports, self.table.book.reopened(), folder, translated, lang),
                done=finish,
            )

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.review:
            self.review.save_pending()

    def _invitation(self) -> QWidget:
        about = tr(
            "Students practise a pack that you exported, choose “Hand in” and send you one file. "
            "Phone recordings work too: name each after the student and the item, "
            "or let one recording hold the whole list."
        )
        words = [
            heading(tr("Drop a folder of hand-ins or recordings here")),
            label(about, "muted", wrap=True),
        ]
        for each in words:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choose = button(tr("Choose a folder…"), self._ask_folder, "primary", symbol="folder")
        return Card(None, words[0], row(None, (words[1], 3), None), row(None, choose, None), None, spacing=14)

    def _reload(self) -> None:
        """The command line may have changed the class since it was read."""
        self.bar.reload(self.bar.classroom, self.bar.homework)

    def _switch_strictness(self, strictness: Strictness) -> None:
        jobs = self._context.jobs
        self.busy.run(
            tr("Grading…"), jobs.in_thread, switch_strictness, self.book, strictness, done=self._switched
        )

    def _switched(self, marked: Marked) -> None:
        self._graded(marked) if marked.takes or marked.problems else self._reload()

    def _show_homework(self) -> None:
        classroom, homework = self.bar.classroom, self.bar.homework
        self.book = Gradebook(classroom, homework) if classroom and homework else None
        self._body.setCurrentIndex(int(self.book is not None))
        self.export.setEnabled(self.book is not None)
        if self.book:
            self.table.show_book(self.book)
            if self.book.problems:
                self.notice.tell("\n".join(map(translated, self.book.problems[:3])), "error")

    def _preview(self, intake: Intake) -> None:
        self._reload()
        packs = available_packs()
        pack = likeliest_pack(intake.arrivals, packs)
        dialog = MatchDialog(self._context, self, intake, self.bar.classroom, packs, pack)
        dialog.accepted.connect(lambda: self._grade(intake, dialog.pack, dialog.matches))
        dialog.rejected.connect(intake.close)
        show_dialog(dialog)

    def _grade(self, intake: Intake, pack: Pack, matches: Sequence[Match]) -> None:
        def mark(classroom: Classroom, progress: Progress) -> Marked:
            with closing(intake):
                return mark_homework(classroom, pack, intake, matches, progress=progress)

        with told_in(self.notice):
            self.busy.run(
                tr("Grading…"),
                self._context.jobs.in_thread,
                mark,
                self.bar.class_or_first(),
                done=self._graded,
            )

    def _graded(self, marked: Marked) -> None:
        self.bar.reload(marked.classroom, marked.homework)
        news = tr("Takes graded: {count}.", count=marked.takes)
        self._tell_problems(news, marked.problems) if marked.problems else self.notice.tell(news, "success")

    def _tell_problems(self, news: str, problems: Sequence[tuple[str, Message]]) -> None:
        lines = "\n\n".join(f"{source}\n{translated(problem)}" for source, problem in problems)
        self.notice.tell(
            tr("{news} Problems: {count}.", news=news, count=len(problems)),
            "warning",
            (tr("Show them"), partial(show_text, self, tr("Problems"), lines)),
        )

    def _tell_saved(self, news: str, path: Path) -> None:
        self.notice.tell(
            news, "success", (tr("Open"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path)))
        )

    def _review(self, places: Sequence[Place], index: int) -> None:
        if self.review is None:
            self.review = TakeReview(self._context)
            self.review.closed.connect(self._close_review)
            self._pages.addWidget(self.review)
        self._pages.setCurrentWidget(self.review)
        self.review.open(self.table.book, places, index)
        self.review.agree.setFocus()

    def _close_review(self) -> None:
        if self.review and self._pages.currentIndex() and self.review.save_pending():
            self._pages.setCurrentIndex(0)
            self.table.refresh()
            self.table.grid.setFocus()

    def _ask_folder(self) -> None:
        ask_folder(
            self, tr("Choose a folder of hand-ins or recordings"), lambda folder: self.add_files([folder])
        )

    def _ask_files(self) -> None:
        ask_files(
            self, tr("Hand-ins and recordings"), (HAND_IN_SUFFIX, ".zip", *AUDIO_SUFFIXES), self.add_files
        )

    def _ask_spreadsheet(self) -> None:
        name = file_name(self.bar.class_choice.currentText(), self.bar.homework_choice.currentText())
        ask_save(self, tr("Excel workbook"), name, ".xlsx", self.export_spreadsheet)

    def _ask_reports(self) -> None:
        ask_folder(self, tr("Choose a folder for the reports"), self.export_reports)
