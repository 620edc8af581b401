"""The practice page's menu: how the text is shown, and opening and exporting."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.errors import PitchlineError
from tutor.practice.praat_export import export_for_praat, praat_files
from tutor.ui.context import Context
from tutor.ui.kit.asking import ask_file, file_filter
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import confirm
from tutor.ui.take.take_view import TakeView


class Options(QMenu):
    recording_chosen = Signal(Path)
    exported = Signal(str)
    earlier_toggled = Signal()

    def __init__(self, context: Context, view: TakeView, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._view, self._page = context, view, page
        self._switches = {}
        page.addAction(
            self.addAction(tr("Open a recording…"), QKeySequence("Ctrl+O"), self.ask_for_recording)
        )
        self.addAction(tr("Export the plots as PNG…"), self._ask_for_picture)
        self._praat = self.addAction(tr("Export the take for Praat…"), self._ask_for_praat)
        self.addSeparator()
        for text, setting, off, on, hidden_for in (
            (tr("Traditional characters"), "script", "simplified", "traditional", "en"),
            (tr("Zhuyin in place of pinyin"), "phonetics", "pinyin", "zhuyin", "en"),
            (tr("Show pauses and stresses before reading"), "show_guide", False, True, "zh"),
            (tr("Show my last few takes"), "show_earlier", False, True, ""),
            (tr("Play the model when an item opens"), "play_model_first", False, True, ""),
        ):
            action = self.addAction(text)
            action.setCheckable(True)
            action.triggered.connect(partial(self._switch, setting, (off, on)))
            self._switches[setting] = action, on, hidden_for
        earlier = self._switches["show_earlier"][0]
        earlier.setShortcut("H")
        earlier.setChecked(context.settings.show_earlier)
        earlier.triggered.connect(self.earlier_toggled)
        page.addAction(earlier)
        self.aboutToShow.connect(self._refresh)

    def _switch(self, setting: str, values: tuple, *_: object) -> None:
        self._context.update_settings(
            **{setting: values[getattr(self._context.settings, setting) == values[0]]}
        )

    def _refresh(self) -> None:
        lang = self._view.prompt and self._view.prompt.lang
        for setting, (action, on, hidden_for) in self._switches.items():
            action.setChecked(getattr(self._context.settings, setting) == on)
            action.setVisible(lang != hidden_for)
        self._praat.setEnabled(self._view.samples is not None)

    def export_picture(self, path: Path) -> None:
        try:
            self._view.plots.save_picture(path)
            self.exported.emit(path.name)
        except PitchlineError as error:
            self._context.report(error)

    def export_take(self, wav: Path) -> None:
        assert self._view.samples is not None and self._view.result
        wav = wav if wav.suffix.lower() == ".wav" else wav.with_name(f"{wav.name}.wav")
        names = ", ".join(path.name for path in praat_files(wav))
        write = partial(export_for_praat, wav, self._view.samples, self._view.result)

        def start() -> None:
            self._context.jobs.in_worker(write, done=lambda _: self.exported.emit(names), owner=self)

        # The file dialog asked about the WAV file only, and these may hold someone's own annotations.
        if taken := [path.name for path in praat_files(wav)[1:] if path.exists()]:
            confirm(self._page, tr("Replace {names} too?", names=", ".join(taken)), tr("Replace"), start)
        else:
            start()

    def ask_for_recording(self) -> None:
        kinds = file_filter(tr("Recordings"), AUDIO_SUFFIXES)
        ask_file(self._page, tr("Open a recording"), kinds, self.recording_chosen.emit)

    def _ask_for_picture(self) -> None:
        ask_file(
            self._page, tr("Export the plots"), "PNG (*.png)", self.export_picture, save_as="pitchline.png"
        )

    def _ask_for_praat(self) -> None:
        ask_file(
            self._page, tr("Export the take for Praat"), "WAV (*.wav)", self.export_take, save_as="take.wav"
        )
