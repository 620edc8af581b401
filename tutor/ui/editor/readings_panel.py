"""An item's model readings: record or drop them in, see each one's contour, and correct its boundaries."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.audio.samples import Samples, excerpt
from tutor.english.text.reader import split_words
from tutor.messages import Message, say
from tutor.packs.measuring import Measurement
from tutor.packs.model import Item, Recording
from tutor.packs.outline import syllables_if_any
from tutor.packs.readings import examine_recording, store_files, store_take
from tutor.speech.track import Span
from tutor.ui.context import Context
from tutor.ui.editor.boundary_plot import BoundaryPlot
from tutor.ui.editor.document import PackDocument
from tutor.ui.kit.asking import TextForm, ask_files, wide_choice
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, button, column, holding, icon_button, label, row, show_dialog
from tutor.ui.sound.microphone_widgets import Recorder

_MEASURE_AFTER_MS = 250
_MOST_PROBLEMS = 3


class ReadingsPanel(QWidget):
    def __init__(self, context: Context, document: PackDocument) -> None:
        super().__init__()
        self._context, self._document = context, document
        self._item = self._being_read = Item("")
        self._shown: tuple = ()
        self.samples: Samples | None = None
        self.recorder = Recorder(context.microphone)
        self.choice = wide_choice(tr("Model readings"))
        self.plot = BoundaryPlot(context.theme)
        self._scroll = QScrollBar(Qt.Orientation.Horizontal)
        self._scroll.setPageStep(300)
        self._scroll.setSingleStep(20)
        self.notice = Notice()
        self._state = label(role="caption", wrap=True)
        self.automatic = button(tr("Find the boundaries again"), lambda: self._change(boundaries=()), "quiet")
        tools = row(
            (self.choice, 1),
            icon_button("play", tr("Play this reading"), self._play),
            icon_button("pencil", tr("Name the speaker"), self._ask_speaker),
            icon_button("delete", tr("Remove this reading"), self.remove),
            spacing=2,
        )
        self._details = holding(
            column(tools, (self.plot, 1), self._scroll, row((self._state, 1), self.automatic), spacing=4)
        )
        self._empty = label(role="muted", wrap=True)
        add = button(
            tr("Add a file…"),
            lambda: ask_files(self, tr("Recordings"), AUDIO_SUFFIXES, self.add_files),
            symbol="folder",
        )
        top = row((self.recorder, 1))
        top.addWidget(add, alignment=Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(top, self.notice, (self._details, 100), self._empty, None, spacing=6))
        self._timer = QTimer(self, singleShot=True, interval=_MEASURE_AFTER_MS)
        self._timer.timeout.connect(self._measure)
        self.recorder.recording.began.connect(self._note_item)
        self.recorder.recorded.connect(lambda samples: self._store(store_take, samples, self._being_read))
        self.choice.activated.connect(lambda: self.show_item(self._item))
        self.plot.moved.connect(lambda spans: self._change(boundaries=spans))
        self.plot.clicked.connect(lambda unit: self._play(self.plot.spans[unit]))
        self.plot.scrolled.connect(self._follow_scroll)
        self._scroll.actionTriggered.connect(lambda: self.plot.scroll_to(self._scroll.sliderPosition() / 100))
        context.player.stopped.connect(self._hide_cursor)
        context.theme_changed.connect(self.plot.set_theme)

    @property
    def recording(self) -> Recording | None:
        return self._item.recordings[self.choice.currentIndex()] if self._item.recordings else None

    def show_item(self, item: Item) -> None:
        place = 0
        if item.text == self._item.text:
            grown = len(item.recordings) > len(self._item.recordings)
            place = len(item.recordings) if grown else self.choice.currentIndex()
        self._item = item
        self.choice.clear()
        self.choice.addItems(
            [_title(number, each, len(item.recordings)) for number, each in enumerate(item.recordings, 1)]
        )
        self.choice.setCurrentIndex(max(0, min(place, len(item.recordings) - 1)))
        recording = self.recording
        self._details.setVisible(recording is not None)
        self._empty.setVisible(recording is None)
        self._empty.setText(
            tr("Record the item, or drop recordings here. Without one, learners hear an installed voice.")
            if self._document.head.lang == "zh"
            else tr("Record the text, or drop recordings here. Each is a model to listen to, and a template.")
        )
        self.automatic.setVisible(bool(recording and recording.boundaries))
        shown = (recording and recording.file, item.text, item.reading, item.tones, recording)
        if shown != self._shown:
            if shown[0] not in self._shown[:1]:
                self.samples = None
                self.plot.clear_reading()
            self._shown = shown
            self.notice.clear()
            self._state.setText(tr("Listening…"))
            self._context.jobs.cancel(self.plot)
            self._timer.start()

    def add_files(self, paths: Sequence[Path]) -> None:
        self._store(store_files, paths, self._item)

    def remove(self) -> None:
        place = self.choice.currentIndex()
        self._document.change_item(
            self._item,
            lambda item: replace(item, recordings=item.recordings[:place] + item.recordings[place + 1 :]),
        )

    def _note_item(self) -> None:
        self._being_read = self._item

    def _store(self, store: Callable, source: Sequence[Path] | Samples, item: Item) -> None:
        self._context.jobs.in_thread(
            store,
            self._document.head,
            source,
            done=partial(self._stored, item),
            failed=self._fail,
            owner=self,
        )

    def _stored(self, item: Item, outcomes: Sequence[Recording | Message]) -> None:
        def add(now: Item) -> Item:
            known = {each.file for each in now.recordings}
            new = {
                each.file: each for each in outcomes if isinstance(each, Recording) and each.file not in known
            }
            return replace(now, recordings=(*now.recordings, *new.values()))

        if not self._document.change_item(item, add):
            self._document.trouble.emit(
                say("The item’s text changed meanwhile, so the reading was not added.")
            )
        for problem in outcomes:
            if isinstance(problem, Message):
                self._document.trouble.emit(problem)

    def _measure(self) -> None:
        if recording := self.recording:
            self._context.jobs.in_worker(
                examine_recording,
                self._document.head,
                self._item,
                recording,
                done=self._show_measurement,
                failed=self._fail,
                owner=self.plot,
            )

    def _show_measurement(self, outcome: tuple[Samples, Measurement]) -> None:
        self.samples, measurement = outcome
        if self._document.head.lang == "zh":
            labels = [each.marked for each in syllables_if_any(self._item)]
        else:
            labels = [word.text for word in split_words(self._item.text)]
        self.plot.show_reading(measurement, labels)
        self._follow_scroll(self.plot.box.viewRange()[0][0])
        hint = tr("Drag a boundary that is wrong. Click between two to listen.")
        self._state.setText(
            hint if measurement.problems else tr("✓ It agrees with the text. {hint}", hint=hint)
        )
        if measurement.problems:
            self.notice.tell(" ".join(map(translated, measurement.problems[:_MOST_PROBLEMS])), "warning")

    def _fail(self, message: Message) -> None:
        self._state.clear()
        self.notice.fail(message)

    def _change(self, **fields: Any) -> None:
        old = self.recording
        self._document.change_item(
            self._item,
            lambda item: replace(
                item,
                recordings=tuple(
                    replace(each, **fields) if each is old else each for each in item.recordings
                ),
            ),
        )

    def _ask_speaker(self) -> None:
        if recording := self.recording:
            about = tr("Learners see this name as the credit for the reading.")
            show_dialog(
                TextForm(
                    self,
                    tr("Name the speaker"),
                    about,
                    lambda name: self._change(voice=name),
                    text=recording.voice,
                )
            )

    def _play(self, span: Span | None = None) -> None:
        if self.samples is not None:
            start = span[0] if span else 0.0
            self._context.player.play(
                excerpt(self.samples, *span) if span else self.samples,
                lambda time: self.plot.follow(start + time),
            )

    def _follow_scroll(self, start: float) -> None:
        self._scroll.setMaximum(round(100 * self.plot.hidden_seconds))
        self._scroll.setValue(round(100 * start))
        self._scroll.setVisible(self.plot.hidden_seconds > 0)

    def _hide_cursor(self) -> None:
        self.plot.show_cursor(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._context.player.stop()


def _title(number: int, recording: Recording, total: int) -> str:
    parts = (recording.voice, recording.accent, tr("synthetic") if recording.synthetic else "")
    return " · ".join(filter(None, [tr("Reading {number} of {total}", number=number, total=total), *parts]))
