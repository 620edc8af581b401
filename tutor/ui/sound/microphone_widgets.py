"""The level meter, the choice of microphone, and a plain recorder for pages that only want a sound."""

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.audio.devices import microphones, rescan
from tutor.audio.samples import Samples, duration
from tutor.errors import PitchlineError
from tutor.messages import Message, say
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import button, column, label, row
from tutor.ui.sound.microphone import Microphone
from tutor.ui.sound.recording import LiveRecording, RecordedTake

_SEGMENTS = 12
_QUIETEST_DB = -60.0


class LevelMeter(QWidget):
    def __init__(self, microphone: Microphone) -> None:
        super().__init__()
        self._microphone = microphone
        self._level = 0.0
        self.lit = 0
        self.setFixedSize(84, 20)
        self.setAccessibleName(tr("Microphone level"))
        self.setToolTip(tr("Microphone level"))
        microphone.sound.connect(self._measure)
        microphone.changed.connect(self._reset)

    def _measure(self, samples: Samples) -> None:
        peak_db = 20 * float(np.log10(np.abs(samples).max() + 1e-9))
        self._level = max(0.0, 1 - peak_db / _QUIETEST_DB, self._level - 1.5 * duration(samples))
        if (lit := round(self._level * _SEGMENTS)) != self.lit:
            self.lit = lit
            self.update()

    def _reset(self) -> None:
        self._level = self.lit = 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unlit = self.palette().text().color()
        unlit.setAlpha(60 if self._microphone.is_open else 28)
        step = self.width() / _SEGMENTS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for segment in range(_SEGMENTS):
                height = self.height() * (0.35 + 0.65 * segment / (_SEGMENTS - 1))
                painter.setBrush(self.palette().highlight() if segment < self.lit else unlit)
                painter.drawRoundedRect(
                    QRectF(segment * step, self.height() - height, step - 3, height), 2, 2
                )


class MicrophoneChooser(QComboBox):
    """Devices are looked up each time the list opens, so one that was just plugged in is there."""

    def __init__(self, microphone: Microphone) -> None:
        super().__init__()
        self._microphone = microphone
        self.setAccessibleName(tr("Microphone"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)
        self._show_choice()
        microphone.chosen.connect(self._show_choice)
        self.activated.connect(lambda: microphone.choose(self.currentData()))

    def showPopup(self) -> None:
        try:
            rescan()
            self._list([device.name for device in microphones()])
        except PitchlineError:
            self._list([])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def _show_choice(self) -> None:
        self._list([])

    def _list(self, names: list[str]) -> None:
        chosen = self._microphone.name
        self.clear()
        self.addItem(tr("Default microphone"), None)
        for name in dict.fromkeys([*names, chosen] if chosen else names):
            self.addItem(name, name)
        self.setCurrentIndex(self.findData(chosen) if chosen else 0)


class Recorder(QWidget):
    """A record button with a meter. It stops after a silence, after `seconds`, or on a second click."""

    recorded = Signal(object)  # Samples

    def __init__(self, microphone: Microphone, *, seconds: float = 600, text: str = "") -> None:
        super().__init__()
        self._seconds = seconds
        self._text = text or tr("Record")
        self.recording = LiveRecording(microphone, self)
        self.button = button(self._text, self.toggle)
        self.note = label(wrap=True)
        self.note.hide()
        self.setLayout(
            column(row(self.button, LevelMeter(microphone), None, spacing=6), self.note, spacing=6)
        )
        self.recording.ended.connect(lambda: self.button.setText(self._text))
        self.recording.finished.connect(self._deliver)
        self.recording.failed.connect(self._explain)

    def toggle(self) -> None:
        if self.recording.active:
            self.recording.stop()
            return
        self._explain(None)
        self.recording.start(patience=3.0, longest=self._seconds)
        if self.recording.active:
            self.button.setText(tr("Stop"))

    def _deliver(self, take: RecordedTake) -> None:
        if self.recording.speech is None:
            self._explain(
                take.fault or say("No voice was heard. Move closer to the microphone and try again.")
            )
        else:
            self._explain(take.fault)
            self.recorded.emit(take.samples)

    def _explain(self, message: Message | None) -> None:
        self.note.setText(translated(message) if message else "")
        self.note.setVisible(message is not None)

    def hideEvent(self, event: QHideEvent) -> None:
        self.recording.cancel()
