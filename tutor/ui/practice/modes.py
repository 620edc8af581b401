"""The pacing of the hands-free and check modes."""

import math
import time
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.english.text import split_sentences, split_words
from tutor.practice.outcome import outcome_of
from tutor.practice.result import Prompt, Result

Mode = Literal["practice", "hands_free", "check"]
PREPARATION = 30  # seconds to look over a passage before a check
_SECONDS_PER_WORD = 0.75  # 80 words a minute
_TRIES = 3


def is_passage(prompt: Prompt) -> bool:
    return (
        prompt.lang == "en" and len(split_sentences(prompt.text)) > 1 and len(split_words(prompt.text)) > 25
    )


def reading_time(prompt: Prompt) -> int:
    return 5 * math.ceil(1 + _SECONDS_PER_WORD * len(split_words(prompt.text)) / 5)


class Countdown(QObject):
    ticked = Signal(int)  # whole seconds left
    expired = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)

    def start(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._timer.start()
        self._tick()

    def stop(self) -> None:
        self._timer.stop()

    def _tick(self) -> None:
        left = math.ceil(self._deadline - time.monotonic())
        if left > 0:
            self.ticked.emit(left)
        else:
            self.stop()
            self.expired.emit()


class HandsFree(QObject):
    """Listen, speak, see, next. A miss gets another try; silence pauses, so an empty room isn't recorded."""

    listen = Signal()
    speak = Signal()
    advance = Signal()
    paused = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tries = 0
        self._listening = self._again = False
        self._looking = QTimer(self, singleShot=True)
        self._looking.timeout.connect(lambda: self._listen() if self._again else self.advance.emit())

    def begin(self) -> None:
        self._tries = 0
        self._listen()

    def stop(self) -> None:
        self._listening = False
        self._looking.stop()

    def playback_ended(self, finished: bool) -> None:
        if self._listening:
            self._listening = False
            (self.speak if finished else self.paused).emit()

    def saw(self, result: Result) -> None:
        self._tries += 1
        passed = result.status == "ok" and outcome_of(result) == "right"
        if result.status == "no_speech" or (result.status != "ok" and self._tries >= _TRIES):
            self.paused.emit()
            return
        self._again = not passed and self._tries < _TRIES
        self._looking.start(1500 if passed and result.lang == "zh" else 3500)

    def _listen(self) -> None:
        self._listening = True
        self.listen.emit()
