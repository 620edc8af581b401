"""Synthetic templates in one click, after fetching the synthesiser if it is not here yet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor.packs.model import Item
from tutor.ui.context import Context
from tutor.ui.editor.document import PackDocument
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Notice
from tutor.ui.sound.synthesiser import with_synthesiser


class Synthesis(QObject):
    finished_item = Signal()

    def __init__(self, context: Context, document: PackDocument, busy: BusyBar, notice: Notice) -> None:
        super().__init__(document)
        self._context, self._document, self._busy, self._notice = context, document, busy, notice

    def start(self, items: Sequence[Item]) -> None:
        with_synthesiser(self._context, self._busy, partial(self._next, items, 0))

    def _next(self, items: Sequence[Item], place: int) -> None:
        from tutor.packs.synthetic import add_synthetic_readings

        if place == len(items):
            self._notice.tell(tr("The synthetic templates are ready."), "success")
            return
        self._busy.run(
            tr("Synthesising text {number} of {total}…", number=place + 1, total=len(items)),
            self._context.jobs.in_own_process,
            *(add_synthetic_readings, self._document.head, items[place]),
            done=partial(self._apply, items, place),
        )

    def _apply(self, items: Sequence[Item], place: int, made: Item) -> None:
        old = items[place]
        gone = set(old.recordings) - set(made.recordings)
        new = [each for each in made.recordings if each not in old.recordings]
        self._document.change_item(
            old,
            lambda now: replace(
                now, recordings=(*(each for each in now.recordings if each not in gone), *new)
            ),
        )
        self.finished_item.emit()
        self._next(items, place + 1)
