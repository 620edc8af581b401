"""The Review page: today's queue, and the practice page that works through it."""

from datetime import date

from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QProgressBar, QStackedLayout, QWidget

from tutor.learners.progress import standings
from tutor.learners.review import Review, ReviewItem, todays_review
from tutor.mandarin.judging.sound_wording import contrast_name
from tutor.ui.context import Context
from tutor.ui.kit.translation import day_text, tr, translated
from tutor.ui.kit.widgets import (
    Card,
    Notice,
    button,
    column,
    heading,
    holding,
    label,
    on_key,
    page_layout,
    row,
)
from tutor.ui.learn.entries import entries_for
from tutor.ui.learn.heat_map import pair_name
from tutor.ui.learn.item_list import ItemList, ItemRow
from tutor.ui.take.pacing import Mode
from tutor.ui.take.page import PracticePage

_SOUNDS_NAMED = 2  # more would push the item off its row


class ReviewPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.review = Review((), 0, (), None)
        self._views = QStackedLayout(self)
        self._views.addWidget(self._overview())
        self.setFocusProxy(self.start)

    @property
    def running(self) -> bool:
        return self._views.currentIndex() == 1

    def showEvent(self, event: QShowEvent) -> None:
        if not self.running:
            self._refresh()

    def _overview(self) -> QWidget:
        self.notice = Notice(closable=True)
        self.count = label(role="figure", wrap=True)
        self.outlook = label(role="muted", wrap=True)
        self.start = button(tr("Start the review"), lambda: self._begin("practice"), "primary", symbol="play")
        self.start.setAutoDefault(True)
        self.start.setMinimumHeight(40)
        hands_free = button(tr("Hands-free"), lambda: self._begin("hands_free"), symbol="headphones")
        self.check = button(tr("Check myself"), lambda: self._begin("check"), symbol="flag")
        ways = holding(
            column(
                self.start,
                label(tr("With the model and the live line, at your own pace."), "caption", wrap=True),
                hands_free,
                label(tr("Listen, speak, see, next: no keys to press."), "caption", wrap=True),
                self.check,
                label(
                    tr("No model and no live line. Your first attempts count as unaided."),
                    "caption",
                    wrap=True,
                ),
            )
        )
        self.items = ItemList(self._context, tr("Today's items"))
        remove = button(tr("Remove from review"), self._remove, "quiet", symbol="close")
        on_key(self.items, QKeySequence.StandardKey.Delete, self._remove)
        self.items.chosen.connect(lambda: remove.setEnabled(True))
        self._remove_button = remove
        queue = Card(row(heading(tr("Today's items")), None, remove), (self.items, 1))
        summary = Card(self.count, self.outlook, ways, spacing=12, margin=20)
        summary.setMaximumWidth(380)
        self._today = holding(row((column(summary, None), 1), (queue, 1), spacing=14))
        self._rest = self._nothing_due()
        return holding(
            page_layout(
                tr("Review"),
                tr("Items come back just before you would forget them, and mistakes until they are right."),
                self.notice,
                (self._today, 1),
                (self._rest, 1),
            )
        )

    def _nothing_due(self) -> QWidget:
        self.all_done = label(role="muted")
        onward = button(tr("Go on with the lessons"), lambda: self._context.practise.emit([], 0), "primary")
        parts = label(tr("Nothing to review"), "figure"), self.all_done, onward
        made = Card(None, *(row(None, part, None) for part in parts), None, spacing=14)
        made.setFocusProxy(onward)
        return made

    def _session(self) -> QWidget:
        self.practice = PracticePage(self._context)
        self.practice.queue_finished.connect(self._end)
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Review"))
        self.practice.item_changed.connect(self._bar.setValue)
        end = button(tr("End the review"), self._end)
        top = row(heading(tr("Review")), (self._bar, 1), end, spacing=14, margin=(16, 10, 16, 0))
        return holding(column(top, (self.practice, 1), spacing=0))

    def _refresh(self) -> None:
        self.review = review = todays_review(self._context.store, self._context.learner.id, date.today())
        zhuyin = self._context.settings.phonetics == "zhuyin"
        self.items.set_rows(
            [
                ItemRow(each.standing.item, each.standing.lang, note=_why(each, zhuyin))
                for each in review.queue
            ]
        )
        self.items.select(-1)
        self._remove_button.setEnabled(False)
        self._today.setVisible(bool(review.queue))
        self._rest.setVisible(not review.queue)
        self.all_done.setText(_next_review(review))
        self.setFocusProxy(self.start if review.queue else self._rest)
        self.count.setText(tr("{count} to review", count=len(review.queue) + review.waiting))
        self.outlook.setText("\n".join(_outlook(review)))
        self.outlook.setVisible(bool(self.outlook.text()))

    def _remove(self) -> None:
        if (number := self.items.currentIndex().row()) >= 0:
            self._context.store.retire([self.items.rows[number].item.key], self._context.learner.id)
            self._context.progress_changed.emit()
            self._refresh()

    def _begin(self, mode: Mode) -> None:
        if self._views.count() == 1:
            self._views.addWidget(self._session())
        self.notice.clear()
        self._views.setCurrentIndex(1)
        self._bar.setMaximum(len(self.review.queue))
        self.practice.show_items(entries_for(each.standing for each in self.review.queue), 0)
        self.practice.set_mode(mode)
        self._bar.setValue(0)
        self.setFocusProxy(self.practice)
        self.setFocus()

    def _end(self) -> None:
        before = {each.standing.item.key: each.standing.takes for each in self.review.queue}
        now = standings(self._context.store, self._context.learner.id)
        tried = [now[key].outcome for key, takes in before.items() if now[key].takes > takes]
        self._context.player.stop()
        self._views.setCurrentIndex(0)
        self._refresh()
        if tried:
            self.notice.tell(
                tr("{right} of {total} said right", right=tried.count("right"), total=len(tried)), "success"
            )
        self.setFocus()


def _why(entry: ReviewItem, zhuyin: bool) -> str:
    faults = [tr("wrong tone")] * entry.wrong_tone
    if len(entry.wrong_sounds) > _SOUNDS_NAMED:
        faults.append(tr("wrong sounds"))
    else:
        faults += [translated(contrast_name(each, zhuyin=zhuyin)) for each in entry.wrong_sounds]
    reasons = {"mistake": tr("to put right"), "due": tr("due"), "weak pair": tr("weak tone pair")}
    return " · ".join(faults) or reasons[entry.reason]


def _outlook(review: Review) -> list[str]:
    lines = []
    if review.waiting:
        lines.append(tr("They come in rounds of {count}, the most urgent first.", count=len(review.queue)))
    if review.weak_pairs:
        pairs = ", ".join(map(pair_name, review.weak_pairs[:3]))
        lines.append(tr("Leaning toward the tones that you find hardest: {pairs}.", pairs=pairs))
    return lines


def _next_review(review: Review) -> str:
    if review.next_day is None:
        return tr("Say a few items under Practise, and they will come back here.")
    return tr("You are done for today. The next review is on {day}.", day=day_text(review.next_day))
