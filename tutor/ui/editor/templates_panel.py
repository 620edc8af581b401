"""An English item's sentences, with the number of templates and the weight of each."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from tutor.english.text.reader import split_sentences
from tutor.packs.bank import ADVISED_TEMPLATES
from tutor.packs.model import Item
from tutor.packs.outline import needs_attention
from tutor.packs.readings import Coverage, coverage, drop_stored_templates
from tutor.ui.context import Context
from tutor.ui.editor.document import PackDocument
from tutor.ui.editor.synthesis import Synthesis
from tutor.ui.kit.asking import menu_button
from tutor.ui.kit.grid import Grid, Shown
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import button, column, confirm, label, row

_COUNT_AFTER_MS = 300


class TemplatesPanel(QWidget):
    def __init__(self, context: Context, document: PackDocument, synthesis: Synthesis) -> None:
        super().__init__()
        self._context, self._document, self._synthesis = context, document, synthesis
        self._item = Item("")
        self._sentences: list[str] = []
        self.counts: list[Coverage] | None = None
        columns = [(tr("Sentence"), 0), (tr("Templates"), 104), (tr("Weight"), 76)]
        self.grid = Grid(context, tr("Sentences and their templates"), self._cell, columns)
        self.synthesise = button(tr("Synthesise templates"), lambda: synthesis.start([self._item]), "primary")
        more = menu_button(
            tr("More"),
            [
                (tr("Synthesise for every text that has none"), self._synthesise_all),
                (tr("Make the weights equal"), lambda: self._set_weights(())),
                (tr("Remove students’ templates…"), partial(self._ask_to_drop, False)),
                (tr("Remove synthetic templates…"), partial(self._ask_to_drop, True)),
            ],
            "quiet",
        )
        self.weight = QDoubleSpinBox(minimum=0, maximum=100, singleStep=0.25)
        self.weight.setKeyboardTracking(False)
        self.weight.setAccessibleName(tr("Weight of the selected sentence"))
        about = tr(
            "Learners are compared with good readings; {count} or more for each sentence is advised. "
            "Yours count, and so do students’ takes that you pick under Classes.",
            count=ADVISED_TEMPLATES,
        )
        tools = Stacking((row(self.synthesise, None), 1), row(more, None, label(tr("Weight")), self.weight))
        self.setLayout(column(tools, (self.grid, 1), label(about, "caption", wrap=True), spacing=6))
        self._timer = QTimer(self, singleShot=True, interval=_COUNT_AFTER_MS)
        self._timer.timeout.connect(self._count)
        synthesis.finished_item.connect(self._timer.start)
        self.grid.selected.connect(self._show_weight)
        self.weight.valueChanged.connect(self._set_weight)

    def show_item(self, item: Item) -> None:
        if (item.text, item.recordings) != (self._item.text, self._item.recordings):
            self.counts = None
            self._context.jobs.cancel(self.grid)
            self._timer.start()
        self._item = item
        self._sentences = [sentence.text for sentence in split_sentences(item.text)]
        self.synthesise.setEnabled(bool(self._sentences))
        self.grid.show_rows(len(self._sentences))
        self._show_weight()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()  # a student's take may have been added meanwhile

    def _count(self) -> None:
        self._context.jobs.cancel(self.grid)
        self._context.jobs.in_worker(
            coverage,
            self._document.head,
            self._item,
            done=self._show_counts,
            failed=self._document.trouble.emit,
            owner=self.grid,
        )

    def _show_counts(self, counts: list[Coverage]) -> None:
        self.counts = counts
        self.grid.show_rows(len(self._sentences))

    @property
    def _weights(self) -> tuple[float, ...]:
        return self._item.weights if len(self._item.weights) == len(self._sentences) else ()

    def _cell(self, place: int, column: int) -> Shown:
        if column == 0:
            return Shown(self._sentences[place])
        if column == 2:
            return Shown(f"{self._weights[place]:g}") if self._weights else Shown("1", colour="muted")
        if self.counts is None:
            return Shown("…", colour="muted")
        count = self.counts[place]
        tip = tr(
            "From people: {human}. Synthetic: {synthetic}.", human=count.human, synthetic=count.synthetic
        )
        enough = count.total >= ADVISED_TEMPLATES
        return Shown(
            f"✓ {count.total}" if enough else tr("{count}, too few", count=count.total),
            tip,
            "right" if enough else "unsure",
        )

    def _show_weight(self) -> None:
        place = self.grid.selected_row()
        self.weight.setEnabled(place is not None)
        with QSignalBlocker(self.weight):
            self.weight.setValue(self._weights[place] if self._weights and place is not None else 1)

    def _set_weight(self, weight: float) -> None:
        weights = list(self._weights or [1.0] * len(self._sentences))
        for place in self.grid.selected_rows():
            weights[place] = weight
        self._set_weights(tuple(weights) if any(weights) else ())

    def _set_weights(self, weights: tuple[float, ...]) -> None:
        self._document.change_item(self._item, lambda item: replace(item, weights=weights))

    def _synthesise_all(self) -> None:
        items = (item for item in self._document.draft.pack.items if not needs_attention(item, "en"))
        self._synthesis.start([item for item in items if not any(each.synthetic for each in item.recordings)])

    def _ask_to_drop(self, synthetic: bool) -> None:
        item = self._item

        def dropped(_: object) -> None:
            self._document.change_item(
                item,
                lambda now: replace(
                    now,
                    recordings=tuple(each for each in now.recordings if not (synthetic and each.synthetic)),
                ),
            )
            self._count()

        def drop() -> None:
            work = partial(drop_stored_templates, self._document.head, item, synthetic=synthetic)
            self._context.jobs.in_thread(work, done=dropped, owner=self)

        confirm(self, tr("Remove these templates from this text? This can't be undone."), tr("Remove"), drop)
