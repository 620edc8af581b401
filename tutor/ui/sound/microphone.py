"""The window's one microphone. It is open only around its use: to spare the battery, and for privacy."""

import time

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tutor.audio.capture import Capture
from tutor.audio.devices import find_microphone
from tutor.audio.samples import RATE
from tutor.errors import PitchlineError
from tutor.grading.endpoint import UsualLevel
from tutor.messages import Message, say
from tutor.ui.sound.player import Player

_STAYS_OPEN = 20.0
_CHECK_EVERY = 0.1
_REMEMBERED = RATE
_ECHO = 0.15


class Microphone(QObject):
    sound = Signal(object)  # Samples, as they come
    lost = Signal(Message, int)  # with how many of the last samples may be from another source
    changed = Signal()  # it opened or closed, or `problem` changed
    chosen = Signal(object)  # `name`, for the settings to remember

    def __init__(self, player: Player, name: str | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.player = player
        self.name = name  # None follows the system's default
        self.problem: Message | None = None
        self._capture: Capture | None = None
        self._holders: set[object] = set()
        self.recent = np.zeros(0, np.float32)  # up to the last second, with none of our own playback in it
        self.usual_level = UsualLevel()
        self._unchecked = 0
        self._checked_at = self._close_at = self._quiet_at = 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._drain)
        player.stopped.connect(self._await_echo)

    @property
    def is_open(self) -> bool:
        return self._capture is not None

    @property
    def overflows(self) -> int:
        return self._capture.overflows if self._capture else 0

    @property
    def hears_speakers(self) -> bool:
        return self.player.playing or time.monotonic() < self._quiet_at

    def choose(self, name: str | None) -> None:
        self.close()
        self.name, self.usual_level = name, UsualLevel()
        self.chosen.emit(name)
        self.wake()

    def look(self) -> None:
        """Set `problem` if the microphone is missing, without opening it."""
        try:
            find_microphone(self.name)
        except PitchlineError as error:
            self.problem = error.message
            self.changed.emit()

    def wake(self) -> bool:
        """Open the microphone for a while. If that fails, `problem` says why."""
        self._close_at = time.monotonic() + _STAYS_OPEN
        if self._capture is None:
            try:
                self._capture = Capture(find_microphone(self.name))
                self.problem = None
                self._pace()
            except PitchlineError as error:
                self.problem = error.message
            self.changed.emit()
        return self.is_open

    def hold(self, holder: object) -> bool:
        """Like `wake`, but it stays open until `release`."""
        self._holders.add(holder)
        self._pace()
        return self.wake()

    def release(self, holder: object) -> None:
        self._holders.discard(holder)
        self._close_at = time.monotonic() + _STAYS_OPEN
        self._pace()

    def check(self) -> bool:
        """Make sure that the sound so far came from the device that was opened. If not, `lost` is sent."""
        if self._capture is None:
            return False
        self._checked_at = time.monotonic()
        if self._capture.is_alive():
            self._unchecked = 0
            return True
        self.problem = say(
            "The microphone “{name}” went away. Reconnect it or choose another, then record again.",
            name=self._capture.device.name,
        )
        self.lost.emit(self.problem, self._unchecked)
        self.close()
        return False

    def close(self) -> None:
        if self._capture:
            capture, self._capture = self._capture, None
            self._timer.stop()
            capture.close()
            self.recent = self.recent[:0]
            self._unchecked = 0
            self.changed.emit()

    def _await_echo(self) -> None:
        self._quiet_at = time.monotonic() + _ECHO
        self.recent = self.recent[:0]

    def _pace(self) -> None:
        if self._capture:
            self._timer.start(15 if self._holders else 50)

    def _drain(self) -> None:
        if self._capture is None:
            return
        now = time.monotonic()
        samples = self._capture.read()
        self.recent = samples[:0] if self.hears_speakers else np.append(self.recent, samples)[-_REMEMBERED:]
        self._unchecked += len(samples)
        if len(samples):
            self.sound.emit(samples)
        if now - self._checked_at > _CHECK_EVERY * (1 if self._holders else 10):
            self.check()
        if not self._holders and now > self._close_at:
            self.close()
