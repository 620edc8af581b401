"""One student's take: its recording and plot, and the teacher's verdict and comment."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from tutor.audio.samples import Samples
from tutor.classes.best_takes import add_take_as_template
from tutor.classes.cells import Cell
from tutor.classes.gradebook import Gradebook, Place
from tutor.classes.model import Judgement
from tutor.classes.work import Details, unreadable_result
from tutor.speech.sound import Sound
from tutor.ui.classes.verdict_panel import VerdictPanel
from tutor.ui.context import Context
from tutor.ui.kit.asking import text_box, told_in, wide_choice
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Card, Notice, button, column, confirm, heading, icon_button, label, row
from tutor.ui.take.take_view import TakeView

_SAVE_AFTER_MS = 600


class TakeReview(QWidget):
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._book: Gradebook
        self._places: list[Place] = []
        self._index = 0
        self._loaded: tuple[Details | None, Samples] | None = None
        self._saved_comment = ""  # as it was put on screen, so that only the teacher's edits are saved
        self.notice = Notice(closable=True)
        self.busy = BusyBar(self.notice)
        self.view = TakeView(context)
        self._title, self._source, self._counter = heading(""), label(role="caption"), label(role="muted")
        self._previous = icon_button("previous", tr("Previous take"), lambda: self._go(self._index - 1))
        self._next = icon_button("next", tr("Next take"), lambda: self._go(self._index + 1))
        self.back = button(tr("Class"), self.closed.emit, "quiet", symbol="previous")
        for each, key in ((self._previous, "Alt+Left"), (self._next, "Alt+Right"), (self.back, "Esc")):
            each.setShortcut(QKeySequence(key))
        self.listen = button(tr("Listen"), lambda: self.view.playlist.play(["take"]), symbol="play")
        self.attempt = wide_choice(tr("Takes of this item"))
        self.attempt.activated.connect(lambda attempt: self._go(self._index, attempt))
        self._attempt = 0
        self.verdicts = VerdictPanel()
        self.comment = text_box(tr("Comment on this take"), tr("A comment for the report"))
        self.comment.setFixedHeight(84)
        self.comment_is_earlier = label(tr("This comment is from an earlier take."), "caption", wrap=True)
        self.agree = button(tr("Confirm and go on"), self._confirm, "primary")
        self.as_template = button(tr("Use as a template"), self._use_as_template)
        self.as_template.setToolTip(
            tr("Adds this reading’s measurements to the pack, without the voice or the name.")
        )
        remove = button(tr("Remove this take"), self._ask_to_remove, "quiet")
        side = Card(
            self.attempt,
            heading(tr("Your verdict")),
            (self.verdicts, 1),
            self.comment,
            self.comment_is_earlier,
            self.agree,
            self.as_template,
            remove,
            margin=12,
        )
        side.setFixedWidth(250)
        words = column(self._title, self._source, spacing=0)
        top = row(self.back, (words, 1), self.listen, self._previous, self._counter, self._next, spacing=10)
        self.setLayout(
            column(top, self.notice, self.busy, (row((self.view, 1), side, spacing=10), 1), margin=14)
        )
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self.save_pending)
        self.comment.textChanged.connect(self._saving.start)
        self.verdicts.judged.connect(self._judge)
        self.verdicts.sounds_judged.connect(self._judge_sounds)
        self.verdicts.scored.connect(self._score)

    def open(self, book: Gradebook, places: Sequence[Place], index: int) -> None:
        self._book, self._places = book, list(places)
        self.as_template.setVisible(not book.homework.tonal)
        self._show(index)

    @property
    def _cell(self) -> Cell:
        return self._book.attempts(*self._places[self._index])[self._attempt]

    def _go(self, index: int, attempt: int | None = None) -> None:
        if self.save_pending():
            self._show(index, attempt)
        self.attempt.setCurrentIndex(self._attempt)

    def _show(self, index: int, attempt: int | None = None) -> None:
        """By default the attempt that stands."""
        student, task = self._places[index]
        self._book.read_marks(student)
        attempts = self._book.attempts(student, task)
        standing = attempts.index(self._book.cell(student, task) or attempts[-1])
        self._index, self._attempt, self._loaded = index, standing if attempt is None else attempt, None
        cell = self._cell
        self.attempt.clear()
        for place in range(len(attempts)):
            name = tr("Take {number} of {count}", number=place + 1, count=len(attempts))
            self.attempt.addItem(tr("{take} (counts)", take=name) if place == standing else name)
        self.attempt.setCurrentIndex(self._attempt)
        self.attempt.setVisible(len(attempts) > 1)
        self.notice.clear()
        self._title.setText(student.label[:60])
        self._source.setText(cell.attempt.source[-90:])
        self._counter.setText(f"{index + 1} / {len(self._places)}")
        self._previous.setEnabled(index > 0)
        self._next.setEnabled(index + 1 < len(self._places))
        self.comment.setPlainText(cell.comment)
        self._saved_comment = self.comment.toPlainText().strip()
        self.comment_is_earlier.setVisible(bool(cell.earlier_comment))
        self._saving.stop()
        self.verdicts.build(cell)
        self._context.player.stop()
        self.view.show_waiting(task.text)
        with told_in(self.notice):
            work = self._book.work(student)
            (details,) = work.details([cell.attempt])
            self._context.jobs.in_thread(
                work.sound,
                cell.attempt,
                done=partial(self._show_sound, cell, details),
                failed=self.notice.fail,
                owner=self,
            )

    def _show_sound(self, cell: Cell, details: Details | None, samples: Samples) -> None:
        if self.isVisible() and self._places and cell.attempt is self._cell.attempt:
            self._loaded = details, samples
            if not details:
                self.view.playlist.set_take(Sound(samples, ()))
                self.notice.warn(cell.refusal or unreadable_result())
            self._show_mark()
            self.view.playlist.play(["take"])

    def _show_mark(self) -> None:
        self.verdicts.show_mark(self._cell)
        if self._loaded and (details := self._loaded[0]):
            self.view.show_take(details[0], self._cell.shown(details[1]), self._loaded[1])

    def _judge(self, place: int, judgement: Judgement | None) -> None:
        with told_in(self.notice):
            self._book.set_verdicts(*self._places[self._index], {place: judgement}, self._cell)
        self._show_mark()

    def _judge_sounds(self, place: int, judgement: Judgement | None) -> None:
        with told_in(self.notice):
            self._book.set_sounds(*self._places[self._index], {place: judgement}, self._cell)
        self._show_mark()

    def _score(self, score: float | None) -> None:
        with told_in(self.notice):
            self._book.set_score(*self._places[self._index], score, self._cell)
        self.verdicts.show_mark(self._cell)

    def _confirm(self) -> None:
        with told_in(self.notice):
            self._book.confirm(*self._places[self._index], self._cell)
            if self._cell.doubt:
                self.notice.tell(tr("Pitchline left this one open. Give your own verdict first."), "warning")
                self._show_mark()
            elif self._index + 1 < len(self._places):
                self._go(self._index + 1)
            else:
                self.closed.emit()

    def save_pending(self) -> bool:
        """False if the comment could not be saved, so that it stays on screen."""
        comment = self.comment.toPlainText().strip()
        if self._places and comment != self._saved_comment:
            with told_in(self.notice):
                self._book.set_comment(*self._places[self._index], comment, self._cell)
                self._saved_comment = comment
                self.comment_is_earlier.hide()
        return not self._places or comment == self._saved_comment

    def _use_as_template(self) -> None:
        if self._loaded:
            student, task = self._places[self._index]
            with told_in(self.notice):
                self.busy.run(
                    tr("Measuring the reading…"),
                    self._context.jobs.in_worker,
                    *(add_take_as_template, self._book.pack(), task.text, student, self._loaded[1]),
                    done=self._template_added,
                    counted=False,
                )

    def _template_added(self, count: int) -> None:
        self._context.packs_changed.emit()
        self.notice.tell(
            tr(
                "Sentences that gained a template: {count}. Export the pack again to share them.", count=count
            ),
            "success",
        )

    def _ask_to_remove(self) -> None:
        confirm(
            self,
            tr("Remove this take from the class? The file that it came from stays."),
            tr("Remove"),
            self._remove,
        )

    def _remove(self) -> None:
        with told_in(self.notice):
            self._book.remove_take(*self._places[self._index], self._cell)
            self._places = []
            self.closed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.save_pending()
        self._context.player.stop()
