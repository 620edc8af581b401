"""The first take of an item beside the latest, to see and to hear."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio.samples import Samples
from tutor.english.result import ReadingResult
from tutor.errors import PitchlineError
from tutor.grading.take import grade_take
from tutor.learners.progress import Standing, standings
from tutor.learners.store import Take
from tutor.mandarin.result import ToneResult
from tutor.practice.preparing import Guides, prepared
from tutor.speech.result import Lang, Prompt, Result
from tutor.speech.sound import Sound
from tutor.ui.context import Context
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import day_text, tr, translated
from tutor.ui.kit.widgets import button, column, heading, label, row
from tutor.ui.learn.entries import entries_for
from tutor.ui.learn.item_list import ItemList, ItemRow
from tutor.ui.take.take_view import TakeView

_LEAST_BESIDE = 900  # pixels, for the list to stand beside both takes


class _Side(QWidget):
    def __init__(self, context: Context, title: str) -> None:
        super().__init__()
        self._context = context
        self._samples: Samples | None = None
        self._result: Result | None = None
        self.summary = label(role="muted", wrap=True)
        self.view = TakeView(context, compact=True)
        self.play = button(tr("Play"), lambda: self.view.playlist.play(["take"]), symbol="play")
        self.play.setAccessibleName(f"{tr('Play')}: {title}")
        top = row((column(heading(title), self.summary, spacing=0), 1), self.play)
        self.setLayout(column(top, (self.view, 100), None))

    def load(self, take: Take, *, comparable: bool) -> None:
        """It is graded again if its result is lost, or is not `comparable` with the other side's."""
        store, went = (
            self._context.store,
            _went(take.tones_right, take.tones_wrong, take.sounds_wrong, take.score),
        )
        self._when = f"{day_text(take.time, short=True)}, {take.time:%H:%M}"
        self._context.jobs.cancel(self)
        self.view.hide()
        self._samples, self._result, problem = None, None, ""
        try:
            self._samples = store.sound(take.id)
            stored = store.result(take.id)
            self._result = stored if comparable else None
            self._voice = stored.profile.recalled() if stored else self._context.current.profile
        except PitchlineError as error:
            problem = f"\n{translated(error.message)}"
        self.summary.setText(f"{self._when} · {went}{problem}" if comparable else self._when + problem)
        self.view.playlist.set_take(None if self._samples is None else Sound(self._samples, ()))
        self.play.setEnabled(self._samples is not None)

    def draw(self, prompt: Prompt) -> None:
        def graded(result: Result) -> None:
            self._result = result
            self.summary.setText(
                " · ".join(filter(None, (self._when, _went_again(result), tr("graded again"))))
            )
            self.draw(prompt)

        if self._samples is None:
            return
        if self._result is None:
            self._context.jobs.in_worker(
                grade_take, self._samples, prompt, self._voice, done=graded, owner=self
            )
        else:
            self.view.show()
            self.view.show_take(prompt, self._result, self._samples)


def _went(right: int, wrong: int, sounds_wrong: int, score: float | None) -> str:
    if score is not None:
        return tr("score {score:.0f}", score=score)
    tones = tr("tones right: {right}, wrong: {wrong}", right=right, wrong=wrong)
    return f"{tones} · {tr('sounds wrong: {count}', count=sounds_wrong)}" if sounds_wrong else tones


def _went_again(result: Result) -> str:
    if isinstance(result, ToneResult):
        verdicts = [each.verdict for each in result.syllables]
        return _went(
            verdicts.count("right"), verdicts.count("wrong"), result.sound_verdicts.count("wrong"), None
        )
    return _went(0, 0, 0, result.prosody.score) if isinstance(result, ReadingResult) else ""


class Comparison(QWidget):
    """It reads nothing, and builds no plots, until it is on screen."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._lang: Lang = "zh"
        self._standings: list[Standing] = []
        self.sides: tuple[_Side, ...] = ()
        self.items = ItemList(context, tr("Items said more than once"))
        self.items.chosen.connect(self._compare)
        self._empty = label(tr("Say an item twice or more, and you can compare your takes here."), "muted")
        self._row = row(spacing=14)
        self._content = Stacking(self.items, (self._row, 1), spacing=14, least=_LEAST_BESIDE)
        self._content.stacked.connect(
            lambda narrow: self.items.setMaximumSize(
                *((self.width(), 70) if narrow else (230, self.height()))
            )
        )
        self.setLayout(column(self._empty, (self._content, 100), None, margin=(0, 14, 0, 0)))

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
            side.load(take, comparable=takes[0].models == takes[-1].models)

        def draw(ready: tuple[Prompt, Guides]) -> None:
            for side in self.sides:
                side.draw(context.settings.applied_to(ready[0], pack))

        context.jobs.cancel(self)
        context.jobs.in_worker(prepared, pack, item, done=draw, owner=self)
