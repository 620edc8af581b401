"""Synthetic templates in one click, after fetching the voices if they are not here yet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from tutor.english.speaking.voice_files import fetch_voices, missing_bytes
from tutor.packs.model import Item
from tutor.ui.context import Context
from tutor.ui.editor.document import PackDocument
from tutor.ui.kit.asking import Form, ask_folder, line_box
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Notice, button, row, show_dialog


class VoiceSourceDialog(Form):
    def __init__(self, parent: QWidget, source: str) -> None:
        about = tr(
            "Templates are read by the synthetic Kokoro and Piper voices, which take {megabytes} MB and are "
            "fetched once. Your text stays on this computer, and your students need no voices.",
            megabytes=round(missing_bytes() / 1e6),
        )
        super().__init__(parent, tr("Get the English voices"), about, tr("Get them and go on"))
        self.hub = QRadioButton(tr("Download from their hub, Hugging Face"))
        self.mirror = QRadioButton(tr("Download from a mirror of it"))
        self.folder = QRadioButton(tr("Copy from a folder"))
        self.address = line_box(tr("The mirror’s address"), "https://…")
        self.path = line_box(tr("The folder with the voices"))
        self.address.textChanged.connect(self.mirror.click)
        self.path.textChanged.connect(self.folder.click)
        browse = button(
            tr("Choose…"),
            lambda: ask_folder(
                self, tr("The folder with the voices"), lambda path: self.path.setText(str(path))
            ),
        )
        self.lay_out(self.hub, self.mirror, self.address, self.folder, row((self.path, 1), browse))
        self.fit(540)
        # Radio buttons exclude each other only once they share a parent.
        self.hub.setChecked(True)
        (self.address if "://" in source else self.path).setText(source)

    @property
    def source(self) -> str:
        if self.mirror.isChecked():
            address = self.address.text().strip()
            return address if "://" in address or not address else f"https://{address}"
        return self.path.text().strip() if self.folder.isChecked() else ""

    def submit(self) -> None:
        # An empty source means the hub, which this teacher has just chosen not to use.
        if self.source or self.hub.isChecked():
            self.accept()
        else:
            self.notice.tell(tr("Give the mirror’s address or the folder."), "warning")


class Synthesis(QObject):
    finished_item = Signal()

    def __init__(self, context: Context, document: PackDocument, busy: BusyBar, notice: Notice) -> None:
        super().__init__(document)
        self._context, self._document, self._busy, self._notice = context, document, busy, notice

    def start(self, items: Sequence[Item]) -> None:
        if not missing_bytes():
            self._next(items, 0)
            return
        dialog = VoiceSourceDialog(self._busy.window(), self._context.settings.voice_source)
        dialog.accepted.connect(lambda: self._fetch(dialog.source, items))
        show_dialog(dialog)

    def _fetch(self, source: str, items: Sequence[Item]) -> None:
        self._context.update_settings(voice_source=source)
        self._busy.run(
            tr("Getting the voices…"),
            self._context.jobs.in_thread,
            fetch_voices,
            source,
            done=lambda _: self._next(items, 0),
        )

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
