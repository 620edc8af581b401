"""Classes: drop in homework, grade it, look it over and export it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices
from PySide6.QtWidgets import QComboBox, QStackedLayout, QStackedWidget, QWidget

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.messages import Message
from tutor.packs.library import available_packs
from tutor.packs.model import Pack
from tutor.packs.tables import TABLE_SUFFIXES
from tutor.practice.batch import Progress
from tutor.practice.classroom.file_names import file_name
from tutor.practice.classroom.files import (
    change_class,
    create_class,
    delete_class,
    delete_homework,
    list_classes,
)
from tutor.practice.classroom.gradebook import Gradebook, Place
from tutor.practice.classroom.hand_in import HAND_IN_SUFFIX
from tutor.practice.classroom.intake import Intake
from tutor.practice.classroom.marking import Marked, mark_again, mark_homework
from tutor.practice.classroom.matching import Match, likeliest_pack
from tutor.practice.classroom.model import Classroom, Student
from tutor.practice.classroom.report import write_reports
from tutor.ui.context import Context
from tutor.ui.teach.asking import (
    TextForm,
    accept_drops,
    ask_files,
    ask_folder,
    ask_save,
    menu_button,
    show_text,
    told_in,
)
from tutor.ui.teach.busy import BusyBar
from tutor.ui.teach.class_table import ClassTable
from tutor.ui.teach.match_dialog import MatchDialog
from tutor.ui.teach.roster_dialog import RosterDialog
from tutor.ui.teach.take_review import TakeReview
from tutor.ui.translation import interface_is_chinese, tr, translated
from tutor.ui.widgets import (
    Card,
    Notice,
    button,
    confirm,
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
        self._classes: list[Classroom] = []
        self.book: Gradebook | None = None
        self.review: TakeReview | None = None
        self.notice = Notice(closable=True)
        self.busy = BusyBar(self.notice)
        self.table = ClassTable(context, self.notice)
        self.class_choice, self.homework_choice = QComboBox(), QComboBox()
        for box, name in ((self.class_choice, tr("Class")), (self.homework_choice, tr("Homework"))):
            box.setAccessibleName(name)
            box.setPlaceholderText(name)
            box.setFixedWidth(230)
        self.export = menu_button(
            tr("Export"),
            [
                (tr("Spreadsheet…"), self._ask_spreadsheet),
                (tr("A report for each student…"), self._ask_reports),
            ],
            symbol="export",
        )
        self._manage = menu_button(
            tr("Manage"),
            [
                (tr("Grade this homework again"), self.grade_again),
                (tr("Rename the class…"), self._ask_name),
                (tr("Delete this homework…"), self._ask_to_delete_homework),
                (tr("Delete the class…"), self._ask_to_delete_class),
            ],
            "quiet",
        )
        self._controls = holding(
            row(
                self.class_choice,
                self.homework_choice,
                button(tr("Roster…"), self.open_roster, symbol="person"),
                button(tr("New class…"), self._ask_new_class, "quiet", symbol="add"),
                self._manage,
                None,
                self.export,
            )
        )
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
        self.class_choice.activated.connect(lambda: self._reload(self.classroom))
        self.homework_choice.activated.connect(
            lambda: self._reload(self.classroom, self.homework_choice.currentData())
        )
        self.table.opened.connect(self._review)
        self.busy.changed.connect(self._controls.setDisabled)
        self.busy.changed.connect(self.table.setDisabled)
        self._reload()

    @property
    def classroom(self) -> Classroom | None:
        return self._classes[self.class_choice.currentIndex()] if self._classes else None

    def add_files(self, paths: Sequence[Path]) -> None:
        """A spreadsheet is a roster; anything else is homework."""
        self._close_review()
        if all(path.suffix.lower() in TABLE_SUFFIXES for path in paths):
            if dialog := self.open_roster():
                dialog.add_files(paths)
        else:
            self.busy.run(
                tr("Opening the files…"), self._context.jobs.in_thread, Intake, paths, done=self._preview
            )

    def open_roster(self) -> RosterDialog | None:
        with told_in(self.notice):
            dialog = RosterDialog(self._context, self, self._class_or_first())
            dialog.finished.connect(
                lambda: self._reload(dialog.classroom, self.homework_choice.currentData())
            )
            show_dialog(dialog)
            return dialog
        return None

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
        from tutor.practice.classroom.spreadsheet import write_spreadsheet

        self.busy.run(
            tr("Saving…"),
            self._context.jobs.in_thread,
            *(write_spreadsheet, self.book, path, translated),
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

        self.busy.run(
            tr("Writing reports…"),
            self._context.jobs.in_thread,
            *(write_reports, self.book, folder, translated, "zh-Hans" if interface_is_chinese() else "en"),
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

    def _class_or_first(self) -> Classroom:
        if not self.classroom:
            self._reload(create_class(tr("My class")))
        assert self.classroom is not None
        return self.classroom

    def _reload(self, wanted: Classroom | None = None, homework_key: str | None = None) -> None:
        self._classes, problems = list_classes()
        ids = [each.id for each in self._classes]
        self.class_choice.clear()
        self.class_choice.addItems([each.name for each in self._classes])
        self.class_choice.setCurrentIndex(ids.index(wanted.id) if wanted and wanted.id in ids else 0)
        classroom = self.classroom
        self.homework_choice.clear()
        self.book = None
        if classroom and classroom.homework:
            latest_first = classroom.homework[::-1]
            for each in latest_first:
                self.homework_choice.addItem(each.title, each.key)
            self.homework_choice.setCurrentIndex(max(0, self.homework_choice.findData(homework_key)))
            self.book = Gradebook(classroom, latest_first[self.homework_choice.currentIndex()])
            self.table.show_book(self.book)
            problems += self.book.problems
        self._body.setCurrentIndex(int(self.book is not None))
        for each_control in (self.homework_choice, self.export):
            each_control.setEnabled(self.book is not None)
        for each_control in (self.class_choice, self._manage):
            each_control.setEnabled(classroom is not None)
        if problems:
            self.notice.tell("\n".join(map(translated, problems[:3])), "error")

    def _preview(self, intake: Intake) -> None:
        packs = available_packs()
        pack = likeliest_pack(intake.arrivals, packs)
        dialog = MatchDialog(
            self._context, self, intake, self.classroom.students if self.classroom else (), packs, pack
        )
        dialog.accepted.connect(lambda: self._grade(intake, dialog.pack, dialog.matches))
        dialog.rejected.connect(intake.close)
        show_dialog(dialog)

    def _grade(self, intake: Intake, pack: Pack, matches: Sequence[Match]) -> None:
        def mark(classroom: Classroom, progress: Progress) -> Marked:
            with closing(intake):
                return mark_homework(classroom, pack, intake, matches, progress=progress)

        with told_in(self.notice):
            self.busy.run(
                tr("Grading…"), self._context.jobs.in_thread, mark, self._class_or_first(), done=self._graded
            )

    def _graded(self, marked: Marked) -> None:
        self._reload(marked.classroom, marked.homework.key)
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
        name = file_name(self.class_choice.currentText(), self.homework_choice.currentText())
        ask_save(self, tr("Excel workbook"), name, ".xlsx", self.export_spreadsheet)

    def _ask_reports(self) -> None:
        ask_folder(self, tr("Choose a folder for the reports"), self.export_reports)

    def _ask_new_class(self) -> None:
        show_dialog(
            TextForm(
                self,
                tr("New class"),
                tr("Type the class’s name."),
                lambda name: self._reload(create_class(name)),
            )
        )

    def _ask_name(self) -> None:
        classroom = self._class_or_first()

        def rename(name: str) -> None:
            self._reload(change_class(classroom, lambda now: replace(now, name=name)))

        show_dialog(TextForm(self, tr("Rename"), tr("Type the class’s name."), rename, text=classroom.name))

    def _ask_to_delete_homework(self) -> None:
        def delete(book: Gradebook) -> None:
            with told_in(self.notice):
                self._reload(delete_homework(book.classroom, book.homework))

        if self.book:
            question = tr(
                "Delete “{name}”, with its recordings and your marks? This can't be undone.",
                name=self.book.homework.title,
            )
            confirm(self, question, tr("Delete"), partial(delete, self.book))

    def _ask_to_delete_class(self) -> None:
        classroom = self._class_or_first()

        def delete() -> None:
            with told_in(self.notice):
                delete_class(classroom)
                self._reload()

        question = tr(
            "Delete “{name}”, with its recordings and your marks? This can't be undone.", name=classroom.name
        )
        confirm(self, question, tr("Delete"), delete)
