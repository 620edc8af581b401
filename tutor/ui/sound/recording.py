"""One take at a time: from the press of a key to the finished sound."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, Signal

from tutor.audio.faults import is_dead, microphone_fault
from tutor.audio.files import LONGEST_MINUTES
from tutor.audio.samples import RATE, Samples, excerpt
from tutor.grading.endpoint import Speech, find_speech
from tutor.messages import Message, say
from tutor.speech.live import LivePitch
from tutor.ui.sound.microphone import Microphone

_MARGIN = 0.3  # kept on each side of the speech
_LONGEST_TAIL = 2.0
_WAITS_FOR_VOICE = 10.0


@dataclass(frozen=True, eq=False)
class RecordedTake:
    samples: Samples
    fault: Message | None = None  # what the microphone did to it
    interrupted: bool = False  # the microphone went away before the end
    faint: bool = False  # so much quieter than the learner's last takes that it may be a loudspeaker


class LiveRecording(QObject):
    """It waits for playback to end, and stops by itself after `patience` seconds of silence."""

    began = Signal()
    grew = Signal()
    finished = Signal(RecordedTake)
    ended = Signal()  # finished or cancelled
    failed = Signal(Message)

    def __init__(self, microphone: Microphone, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.microphone = microphone
        self.active = False
        self.waiting = False  # for the speakers to fall silent, or a headset to wake
        self.held = False  # while set, silence doesn't end the take
        self._nearest = False
        self._clear()
        microphone.sound.connect(self._hear)
        microphone.lost.connect(self._salvage)
        microphone.changed.connect(self._cancel_if_closed)

    def _clear(self) -> None:
        self.pitch = LivePitch()
        self.speech: Speech | None = None
        self.start_time = 0.0  # where the take will begin: fixed when a voice is first heard
        self._sound = np.zeros(10 * RATE, np.float32)
        self._length = 0
        self._stop_by: float | None = None

    @property
    def elapsed(self) -> float:
        return self._length / RATE

    @property
    def samples(self) -> Samples:
        """The take so far."""
        return excerpt(self._sound, self.start_time, self.elapsed)

    @property
    def far_db(self) -> float:
        """A voice under this level is not taken for the learner's."""
        return self.microphone.usual_level.far_db if self._nearest else -np.inf

    def start(
        self, *, patience: float = 2.5, longest: float = LONGEST_MINUTES * 60, nearest: bool = False
    ) -> None:
        """With `nearest`, a quieter voice in the room neither starts the speech nor keeps it going."""
        if self.active:
            return
        if not self.microphone.hold(self):
            self.microphone.release(self)
            self.failed.emit(self.microphone.problem)
            return
        self._clear()
        self._patience, self._longest, self._nearest = patience, longest, nearest
        self.active = self.waiting = True
        if len(self.microphone.recent) and not self.microphone.hears_speakers:
            self._begin()

    def stop(self) -> None:
        """End as soon as the sound now being spoken has: people let go of the key a moment early."""
        if self.waiting:
            self.cancel()
        elif self.active and self._stop_by is None:
            self._stop_by = self.elapsed + 0.5

    def finish(self, end: float | None = None) -> None:
        """Stop now, and keep the sound up to `end`."""
        if self.active and self.microphone.check():
            overflowed = self.microphone.overflows > self._overflows
            gaps = say(
                "The computer was too busy, and some sound was lost. Close other programs and try again."
            )
            samples = self._trimmed(end)
            fault = gaps if overflowed else microphone_fault(samples)
            faint = self.speech is not None and self.speech.level_db < self.far_db
            if self.speech:
                self.microphone.usual_level.note(self.speech)
            self.cancel()
            self.finished.emit(RecordedTake(samples, fault, faint=faint))

    def cancel(self) -> None:
        if self.active:
            self.active = self.waiting = self.held = self.microphone.player.muted = False
            self.microphone.release(self)
            self.ended.emit()

    def _begin(self) -> None:
        self.waiting = False
        self.microphone.player.muted = True
        self._overflows = self.microphone.overflows
        # People start to speak as they press, so the take reaches back a little.
        self._append(self.microphone.recent[-round(_MARGIN * RATE) :])
        self.began.emit()

    def _hear(self, samples: Samples) -> None:
        if self.waiting:
            if not self.microphone.hears_speakers:
                self._begin()
        elif self.active:
            self._append(samples)
            self.grew.emit()
            if self._is_over():
                self.finish()

    def _append(self, samples: Samples) -> None:
        if self._length + len(samples) > len(self._sound):
            self._sound = np.pad(self._sound, (0, len(self._sound) + len(samples)))
        self._sound[self._length : self._length + len(samples)] = samples
        self._length += len(samples)
        self.pitch.feed(samples)
        speech = find_speech(self.pitch.track, nearest=self._nearest)
        if speech and self.speech is None:
            self.start_time = max(0.0, speech.start - _MARGIN)
        self.speech = speech or self.speech

    def _is_over(self) -> bool:
        if self._stop_by is not None:
            return self.speech is None or self.speech.silence > 0.15 or self.elapsed > self._stop_by
        if self.held:
            return self.elapsed > LONGEST_MINUTES * 60
        if self.speech is None:
            return self.elapsed > _WAITS_FOR_VOICE
        return self.speech.silence > self._patience or self.elapsed - self.start_time > self._longest

    def _trimmed(self, end: float | None = None) -> Samples:
        """Only a long silence is dropped, in case what seemed silent was soft speech."""
        end = end or min(self.elapsed, self.speech.end + _LONGEST_TAIL if self.speech else np.inf)
        return excerpt(self._sound, self.start_time, end).copy()

    def _salvage(self, problem: Message, doubtful: int) -> None:
        if self.active:
            self._length = max(0, self._length - doubtful)
            samples = self._trimmed()
            self.cancel()
            if self.speech and not is_dead(samples):
                self.finished.emit(RecordedTake(samples, problem, interrupted=True))
            else:
                self.failed.emit(problem)

    def _cancel_if_closed(self) -> None:
        if not self.microphone.is_open:
            self.cancel()
