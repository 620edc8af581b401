"""The first take of an item beside the latest, to see and to hear."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.grading.result import Prompt, Result
from tutor.learners.progress import Standing, standings
from tutor.learners.store import Take
from tutor.packs.model import Lang
from tutor.practice.preparing import SentenceAids, prepared
from tutor.ui.context import Context
from tutor.ui.kit.jobs import Job
from tutor.ui.kit.translation import day_text, tr, translated
from tutor.ui.kit.widgets import button, column, heading, holding, label, row
from tutor.ui.learn.entries import entries_for
from tutor.ui.learn.item_list import ItemList, ItemRow
from tutor.ui.take.take_view import TakeView


class _Side(QWidget):
    def __init__(self, context: Context, title: str) -> None:
        super().__init__()
        self._context = context
        self._kept: tuple[Result, Samples] | None = None
        self.summary = label(role="muted", wrap=True)
        self.view = TakeView(context, compact=True)
        self._play = button(tr("Play"), lambda: self.view.sounds.play(["take"]), symbol="play")
        self._play.setAccessibleName(f"{tr('Play')}: {title}")
        top = row((column(heading(title), self.summary, spacing=0), 1), self._play)
        self.setLayout(column(top, (self.view, 100), None))

    def load(self, take: Take) -> None:
        when = f"{day_text(take.time, short=True)}, {take.time:%H:%M}"
        if take.score is None:
            went = tr("tones right: {right}, wrong: {wrong}", right=take.tones_right, wrong=take.tones_wrong)
        else:
            went = tr("score {score:.0f}", score=take.score)
        self.summary.setText(f"{when} · {went}")
        self.view.hide()
        try:
            self._kept = self._context.store.recording(take.id)
        except PitchlineError as error:
            self._kept = None
            self.summary.setText(f"{when} · {went}\n{translated(error.message)}")
        self._play.setEnabled(False)

    def draw(self, prompt: Prompt) -> None:
        if self._kept:
            self._play.setEnabled(True)
            self.view.show()
            self.view.show_take(prompt, *self._kept)


class Comparison(QWidget):
    """It reads nothing, and builds no plots, until it is on screen."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._lang: Lang = "zh"
        self._standings: list[Standing] = []
        self._job: Job | None = None
        self.sides: tuple[_Side, ...] = ()
        self.items = ItemList(context, tr("Items said more than once"))
        self.items.setFixedWidth(230)
        self.items.chosen.connect(self._compare)
        self._empty = label(tr("Say an item twice or more, and you can compare your takes here."), "muted")
        self._row = row(self.items, spacing=14)
        self._content = holding(self._row)
        layout = column(self._empty, (self._content, 100), None)
        layout.setContentsMargins(0, 14, 0, 0)
        self.setLayout(layout)

    def set_lang(self, lang: Lang) -> None:
        if lang != self._lang:
            self._lang = lang
            if self.isVisible():
                self._list()

    def showEvent(self, event: QShowEvent) -> None:
        self._list()

    def _list(self) -> None:
        practised = standings(self._context.store, self._context.learner.id).values()
        self._standings = [each for each in practised if each.lang == self._lang and each.takes > 1]
        self.items.set_rows(
            [ItemRow(each.item, each.lang, each.outcome, f"×{each.takes}") for each in self._standings]
        )
        self._empty.setVisible(not self._standings)
        self._content.setVisible(bool(self._standings))
        if self._standings:
            self.items.select(0)
            self._compare(0)

    def _compare(self, number: int) -> None:
        context = self._context
        if not self.sides:
            self.sides = _Side(context, tr("First take")), _Side(context, tr("Latest take"))
            for side in self.sides:
                self._row.addWidget(side, 1)
        [(pack, _, item)] = entries_for([self._standings[number]])
        takes = context.store.takes(context.learner.id, item.key)
        for side, take in zip(self.sides, (takes[0], takes[-1]), strict=True):
            side.load(take)
        if self._job:
            self._job.cancel()
        self._job = context.jobs.in_worker(prepared, pack, item, done=self._draw, owner=self)

    def _draw(self, ready: tuple[Prompt, dict[str, SentenceAids]]) -> None:
        for side in self.sides:
            side.draw(ready[0])
