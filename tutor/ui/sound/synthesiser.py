"""The offer to get the synthesiser, made wherever it is first needed."""

from collections.abc import Callable

from PySide6.QtWidgets import QRadioButton, QWidget

from tutor.speech.synthesiser_file import MEGABYTES, fetch_model, installed_model
from tutor.ui.context import Context
from tutor.ui.kit.asking import Form, ask_folder, line_box
from tutor.ui.kit.busy import BusyBar
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import button, row, show_dialog


class SynthesiserDialog(Form):
    """It is accepted once the file is here. Closing it stops the download."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        about = tr(
            "The synthesiser, Kokoro, reads any Mandarin or English text in a synthetic voice. It takes "
            "{megabytes} MB and is fetched once. Your texts stay on this computer.",
            megabytes=MEGABYTES,
        )
        super().__init__(parent, tr("Get a voice for any text"), about, tr("Get it"))
        self._context = context
        self.hub = QRadioButton(tr("Download from its hub, Hugging Face"))
        self.mirror = QRadioButton(tr("Download from a mirror of it"))
        self.folder = QRadioButton(tr("Copy from a folder"))
        self.address = line_box(tr("The mirror’s address"), "https://…")
        self.path = line_box(tr("The folder with the synthesiser"))
        self.address.textChanged.connect(self.mirror.click)
        self.path.textChanged.connect(self.folder.click)
        browse = button(
            tr("Choose…"),
            lambda: ask_folder(self, self.path.accessibleName(), lambda path: self.path.setText(str(path))),
        )
        self.busy = BusyBar(self.notice)
        self.finished.connect(self.busy.cancel)
        self.lay_out(self.hub, self.mirror, self.address, self.folder, row((self.path, 1), browse), self.busy)
        self.fit(540)
        # Radio buttons exclude each other only once they share a parent.
        self.hub.setChecked(True)
        source = context.settings.voice_source
        (self.address if "://" in source else self.path).setText(source)

    @property
    def source(self) -> str:
        if self.mirror.isChecked():
            address = self.address.text().strip()
            return address if "://" in address or not address else f"https://{address}"
        return self.path.text().strip() if self.folder.isChecked() else ""

    def submit(self) -> None:
        # An empty source means the hub, which this user has just chosen not to use.
        if not (self.source or self.hub.isChecked()):
            self.notice.tell(tr("Give the mirror’s address or the folder."), "warning")
        elif not self.busy.running:
            self._context.update_settings(voice_source=self.source)
            text = tr("Getting {megabytes} MB…", megabytes=MEGABYTES)
            self.busy.run(text, self._context.jobs.in_thread, fetch_model, self.source, done=self._arrived)

    def _arrived(self, _: None) -> None:
        self._context.voices_changed.emit()
        self.accept()


def with_synthesiser(context: Context, parent: QWidget, then: Callable[[], object] = lambda: None) -> None:
    """Call `then` now if the synthesiser is here, or else once the user has got it."""
    if installed_model():
        then()
        return
    dialog = SynthesiserDialog(context, parent.window())
    dialog.accepted.connect(then)
    show_dialog(dialog)
