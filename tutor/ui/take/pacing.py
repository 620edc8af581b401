"""What happens by itself in each mode: playing the model, recording, timing, moving on."""

import math
import time
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.english.text.reader import split_sentences, split_words
from tutor.languages import LANGUAGES
from tutor.mandarin.result import ToneResult
from tutor.speech.result import Prompt, Result
from tutor.ui.kit.translation import tr

Mode = Literal["practice", "hands_free", "check"]
PREPARATION = 30  # seconds to look over a passage before a check
_SECONDS_PER_WORD = 0.75  # 80 words a minute
_TRIES = 3
_TO_READ_A_MISS = 3.5  # seconds
_TO_READ_A_WORD = 0.3  # of advice, at 200 words a minute
_LONGEST_LOOK = 12


def is_passage(prompt: Prompt) -> bool:
    return (
        prompt.lang == "en" and len(split_sentences(prompt.text)) > 1 and len(split_words(prompt.text)) > 25
    )


def reading_time(prompt: Prompt) -> int:
    return 5 * math.ceil(1 + _SECONDS_PER_WORD * len(split_words(prompt.text)) / 5)


def looking_time(result: Result) -> float:
    """The seconds for which a result stays on screen before the page moves on by itself."""
    seconds = LANGUAGES[result.lang].pauses.to_read_a_pass if result.passed else _TO_READ_A_MISS
    syllables = result.syllables if isinstance(result, ToneResult) else ()
    notes = {
        str(note) for each in syllables for note in (each.tip, each.sounds and each.sounds.advice) if note
    }
    return min(seconds + _TO_READ_A_WORD * sum(len(note.split()) for note in notes), _LONGEST_LOOK)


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


class Pacing(QObject):
    """Hands-free gives a miss another try, and pauses on silence so that an empty room isn't recorded."""

    listen = Signal()
    speak = Signal()
    time_is_up = Signal()
    advance = Signal()
    status = Signal(str)
    seconds_left = Signal(object)  # to prepare or to read; None when no timer runs

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.mode: Mode = "practice"
        self.in_drill = False  # whatever the mode, a drill has a model, and ends once it is passed
        self._tries = 0
        self._listening = self._again = False
        self._looking = QTimer(self, singleShot=True)
        self._looking.timeout.connect(
            lambda: self._listen_then_speak() if self._again else self.advance.emit()
        )
        self._preparation, self._reading = Countdown(self), Countdown(self)
        self._preparation.ticked.connect(
            lambda left: self.status.emit(tr("Recording starts in {seconds} s, or on Space.", seconds=left))
        )
        self._preparation.expired.connect(self.speak)
        for countdown in (self._preparation, self._reading):
            countdown.ticked.connect(lambda left: self.seconds_left.emit(left))
        self._reading.expired.connect(self.time_is_up)

    def item_ready(self, prompt: Prompt, *, model_first: bool) -> None:
        self._tries = 0
        if self.mode == "hands_free":
            self._listen_then_speak()
        elif self.mode == "check" and is_passage(prompt):
            self._preparation.start(PREPARATION)
        elif (self.mode == "practice" or self.in_drill) and model_first and not is_passage(prompt):
            self.listen.emit()

    def playback_ended(self, finished: bool) -> None:
        if self._listening:
            self._listening = False
            if finished:
                self.speak.emit()
            else:
                self._pause()

    def take_began(self, prompt: Prompt) -> None:
        if self.mode == "check" and is_passage(prompt):
            self._reading.start(reading_time(prompt))

    def take_graded(self, result: Result) -> None:
        passed = result.passed
        if self.mode != "hands_free" and not (self.in_drill and passed):
            return
        self._tries += 1
        if result.status == "no_speech" or (result.status != "ok" and self._tries >= _TRIES):
            self._pause()
        else:
            self._again = not passed and self._tries < _TRIES
            self._looking.start(round(1000 * looking_time(result)))

    def stop(self) -> None:
        self._listening = False
        for timer in (self._looking, self._preparation, self._reading):
            timer.stop()
        self.status.emit("")
        self.seconds_left.emit(None)

    def _listen_then_speak(self) -> None:
        self._listening = True
        self.listen.emit()

    def _pause(self) -> None:
        self.status.emit(tr("Paused. Press Space to go on."))
