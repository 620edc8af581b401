"""Getting and choosing the model voices."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QWidget,
)

from tutor.errors import PitchlineError
from tutor.mandarin.speaking.model import Source, sample_of, sources
from tutor.mandarin.speaking.voices import Voice, folder_voice
from tutor.mandarin.text.spelling import BASES
from tutor.messages import Message
from tutor.packs.library import available_packs
from tutor.packs.measuring import syllables_of
from tutor.packs.model import Item, Lesson, Pack
from tutor.speech.synthesiser_file import MEGABYTES, installed_model
from tutor.ui.context import Context
from tutor.ui.kit.asking import wide_choice
from tutor.ui.kit.jobs import Job
from tutor.ui.kit.pack_names import pack_names
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, button, column, label, row
from tutor.ui.sound.synthesiser import with_synthesiser

_KEY = Qt.ItemDataRole.UserRole


def _fetch_for(pack: Pack, source: str, progress: Callable[[int, int], None]) -> int:
    from tutor.mandarin.speaking.voice_download import fetch_recordings

    texts = []
    for item in pack.items:
        with suppress(PitchlineError):  # an item that can't be read needs no model
            texts += [] if item.recordings else [syllables_of(item)]
    return fetch_recordings(texts, source, progress)


class VoicesPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._download: Job | None = None
        self._packs: list[Pack] = []
        self.voices = QListWidget()
        self.voices.setAccessibleName(tr("Installed Mandarin voices, in the order in which they are tried"))
        self.voices.setFixedHeight(128)
        self.voices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.voices.currentRowChanged.connect(self._follow_selection)
        self._listen = button(tr("Listen"), self._play_sample, symbol="speaker")
        self.prefer = button(tr("Use first"), lambda: self._change(mandarin_voice=self._selected()))
        self.remove = button(tr("Remove"), self._remove_folder, "quiet")
        self.pack_choice = wide_choice(tr("Pack to download recordings for"))
        self.download = button(tr("Download"), self._start_download, "primary", symbol="download")
        self.cancel = button(tr("Cancel"), self._cancel_download)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Download progress"))
        self.source = QLineEdit(context.settings.mandarin_source)
        self.source.setPlaceholderText(tr("Address of a mirror (optional)"))
        self.source.setAccessibleName(self.source.placeholderText())
        self.notice = Notice(closable=True)
        self._about_synthesiser = label(role="muted", wrap=True)
        self.get_synthesiser = button(
            tr("Get it…"), lambda: with_synthesiser(context, self), symbol="download"
        )
        add = button(tr("Add a folder…"), self._choose_folder, symbol="folder")
        about = tr(
            "For people's voices, download a pack's words from audio-cmn, a free collection on GitHub. "
            "Nothing of yours is sent."
        )
        self.setLayout(
            column(
                self.voices,
                row(self._listen, self.prefer, self.remove, None, add),
                row((self._about_synthesiser, 1), self.get_synthesiser),
                label(about, "muted", wrap=True),
                row((self.pack_choice, 1), self.download, self.cancel),
                self.progress,
                self.source,
                self.notice,
            )
        )
        context.voices_changed.connect(self._find_voices)
        context.packs_changed.connect(self._list_packs)
        self._list_packs()
        self._follow_selection()
        self._find_voices()

    def add_folder(self, folder: str) -> None:
        self._context.jobs.in_thread(folder_voice, folder, done=self._add_voice, owner=self)

    def _add_voice(self, voice: Voice) -> None:
        if not voice.files:
            advice = tr(
                "No recordings were found there. Name each file by what it says: ma1.mp3 or 你好.wav."
            )
            self.notice.tell(advice, "warning")
            return
        self.notice.clear()
        self._change(voice_folders=tuple(dict.fromkeys([*self._context.settings.voice_folders, voice.key])))

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose a folder of recordings")):
            self.add_folder(folder)

    def _remove_folder(self) -> None:
        self._change(
            voice_folders=tuple(f for f in self._context.settings.voice_folders if f != self._selected())
        )

    def _change(self, **settings: object) -> None:
        self._context.update_settings(**settings)
        self._context.voices_changed.emit()

    def _list_packs(self) -> None:
        packs = [pack for pack in available_packs() if pack.lang == "zh"]
        table = Lesson(items=tuple(Item(f"{base}{tone}") for base in sorted(BASES) for tone in (1, 2, 3, 4)))
        self._packs = [*packs, Pack(tr("All syllables, for the chart"), "zh", lessons=(table,))]
        self.pack_choice.clear()
        self.pack_choice.addItems(pack_names(self._packs))
        self._show_download()

    def _find_voices(self) -> None:
        settings, here = self._context.settings, installed_model() is not None
        self.get_synthesiser.setVisible(not here)
        self._about_synthesiser.setText(
            tr("The synthesiser is here, so texts of your own get a voice too.")
            if here
            else tr("Texts of your own need the synthesiser: {megabytes} MB.", megabytes=MEGABYTES)
        )
        self._context.jobs.in_thread(
            sources,
            settings.voice_folders,
            settings.mandarin_voice,
            done=self._show_voices,
            owner=self,
        )

    def _show_voices(self, voices: Sequence[Source]) -> None:
        lines = {
            voice.key: tr("{name}: {count} recordings", name=translated(voice.credit), count=len(voice.files))
            if isinstance(voice, Voice)
            else tr("{name} (synthetic)", name=translated(voice.credit))
            for voice in voices
        }
        for folder in self._context.settings.voice_folders:
            lines.setdefault(folder, tr("{folder}: no recordings found", folder=folder))
        self.voices.clear()
        for key, text in lines.items():
            entry = QListWidgetItem(text, self.voices)
            entry.setData(_KEY, key)
        self.voices.setCurrentRow(0)

    def _selected(self) -> str:
        entry = self.voices.currentItem()
        return entry.data(_KEY) if entry else ""

    def _follow_selection(self) -> None:
        self._listen.setEnabled(bool(self._selected()))
        self.prefer.setEnabled(self.voices.currentRow() > 0)
        self.remove.setVisible(self._selected() in self._context.settings.voice_folders)

    def _play_sample(self) -> None:
        folders = self._context.settings.voice_folders
        self._context.jobs.in_worker(
            sample_of,
            self._selected(),
            folders,
            done=self._context.player.play,
            failed=self._failed,
            owner=self,
        )

    def _start_download(self) -> None:
        self._context.update_settings(mandarin_source=self.source.text().strip())
        self.notice.clear()
        self.progress.setRange(0, 0)
        self._download = self._context.jobs.in_thread(
            _fetch_for,
            self._packs[self.pack_choice.currentIndex()],
            self.source.text(),
            done=self._downloaded,
            failed=self._failed,
            progress=self._show_progress,
            owner=self,
        )
        self._show_download()
        self.cancel.setFocus()

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _cancel_download(self) -> None:
        self.stop_download()
        self.notice.tell(tr("Stopped. What has arrived is kept, and Download carries on from there."))

    def _downloaded(self, count: int) -> None:
        self.stop_download()
        self.notice.tell(tr("Done: {count} recordings for this pack are here.", count=count), "success")

    def _failed(self, message: Message) -> None:
        self.stop_download()
        self.notice.fail(message)

    def stop_download(self) -> None:
        if self._download:
            self._download.cancel()
            self._download = None
            self._show_download()
            self._context.voices_changed.emit()

    def _show_download(self) -> None:
        running = self._download is not None
        self.download.setVisible(not running)
        self.cancel.setVisible(running)
        self.progress.setVisible(running)
        self.pack_choice.setEnabled(not running)
