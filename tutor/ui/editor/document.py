"""The pack that is being edited: its history for undo, and saving without being asked."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from tutor.errors import PitchlineError
from tutor.files.disk import opening_error, write_atomically
from tutor.messages import Message, say
from tutor.packs.folder import write_pack
from tutor.packs.model import MANIFEST, Item, Pack
from tutor.packs.outline import Outline, Row, lessons_of, outline_of
from tutor.ui.context import Context

_SAVE_AFTER_MS = 700
_UNDO_STEPS = 300


@dataclass(frozen=True, eq=False)
class Draft:
    head: Pack  # with no lessons
    rows: Outline

    @cached_property
    def pack(self) -> Pack:
        return replace(self.head, lessons=lessons_of(self.rows))


class _Edit(QUndoCommand):
    """Drafts share all that did not change, so a step costs little however long the pack is."""

    def __init__(self, document: PackDocument, after: Draft, place: int, typing: str) -> None:
        super().__init__()
        self._restore = document.restore
        self.before, self.after, self.place, self.typing = document.draft, after, place, typing

    def id(self) -> int:
        return 1 if self.typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Edit) and (other.place, other.typing) == (self.place, self.typing):
            self.after = other.after
            return True
        return False

    def redo(self) -> None:
        self._restore(self.after, self.place)

    def undo(self) -> None:
        self._restore(self.before, self.place)


class PackDocument(QObject):
    changed = Signal(int)  # with the row to look at, or -1
    saved = Signal()
    trouble = Signal(Message)

    def __init__(self, context: Context, pack: Pack, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.draft = self._on_disk = Draft(replace(pack, lessons=()), outline_of(pack.lessons))
        self._stamp = self._stamp_on_disk()
        self._writing = threading.Lock()
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_UNDO_STEPS)
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._timer.timeout.connect(self._save_in_background)

    @property
    def rows(self) -> Outline:
        return self.draft.rows

    @property
    def head(self) -> Pack:
        return self.draft.head

    @property
    def is_saved(self) -> bool:
        return self._on_disk is self.draft

    def set_rows(self, rows: Outline, place: int) -> None:
        self.history.push(_Edit(self, Draft(self.head, rows), place, ""))

    def set_row(self, place: int, row: Row, typing: str = "") -> None:
        """`typing` names a field: changes to it in a row are one step to undo."""
        if row != self.rows[place]:
            rows = (*self.rows[:place], row, *self.rows[place + 1 :])
            self.history.push(_Edit(self, Draft(self.head, rows), place, typing))

    def set_head(self, head: Pack, typing: str = "") -> None:
        if head != self.head:
            self.history.push(_Edit(self, Draft(head, self.rows), -1, typing))

    def change_item(self, item: Item, change: Callable[[Item], Item]) -> bool:
        """For the outcome of a job: the item may have been moved, edited or deleted since it began."""
        found = [
            (place, row)
            for place, row in enumerate(self.rows)
            if isinstance(row, Item) and row.text == item.text
        ]
        for place, row in sorted(found, key=lambda each: (each[1] is not item, each[1].key != item.key))[:1]:
            self.set_row(place, change(row))
        return bool(found)

    def restore(self, draft: Draft, place: int) -> None:
        self.draft = draft
        self._timer.start()
        self.changed.emit(place)

    def save_now(self) -> bool:
        self._timer.stop()
        try:
            self._after_saving(self._write())
        except PitchlineError as error:
            self.trouble.emit(error.message)
        return self.is_saved

    def _save_in_background(self) -> None:
        self._context.jobs.in_thread(
            self._write, done=self._after_saving, failed=self.trouble.emit, owner=self
        )

    def _after_saving(self, news: Message | None) -> None:
        self.saved.emit()
        if news:
            self.trouble.emit(news)

    def _write(self) -> Message | None:
        with self._writing:
            draft = self.draft
            if draft is self._on_disk:
                return None
            news = self._keep_other_version()
            write_pack(draft.pack)
            self._on_disk, self._stamp = draft, self._stamp_on_disk()
            return news

    def _stamp_on_disk(self) -> tuple[int, int] | None:
        manifest = self.head.path(MANIFEST)
        return (manifest.stat().st_mtime_ns, manifest.stat().st_size) if manifest.exists() else None

    def _keep_other_version(self) -> Message | None:
        """A text editor, or another copy of the program, may have saved the pack meanwhile."""
        if self._stamp_on_disk() in (None, self._stamp):
            return None
        kept = self.head.path(f"pack-{time.strftime('%Y%m%d-%H%M%S')}.toml")
        try:
            write_atomically(kept, self.head.path(MANIFEST).read_bytes())
        except OSError as error:
            raise opening_error(self.head.path(MANIFEST), error) from error
        return say(
            "Another program changed this pack while you were editing. Its version is kept as {path}.",
            path=kept,
        )
