"""The window's one player."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio.playback import Playback
from tutor.audio.samples import RATE, Samples, duration
from tutor.errors import PitchlineError
from tutor.messages import Message

_GAP = 0.35


@dataclass(frozen=True, eq=False)
class Clip:
    samples: Samples
    follow: Callable[[float], object] | None = None  # told, many times a second, the time being heard


class Player(QObject):
    started = Signal()
    stopped = Signal(bool)  # for any reason, with whether all was played
    finished = Signal()  # after `stopped`, when everything was played to its end
    failed = Signal(Message)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.muted = False  # set during a take, which must never hear the speakers
        self._clips: deque[Clip] = deque()
        self._playback: Playback | None = None
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._advance)

    @property
    def playing(self) -> bool:
        return self._playback is not None

    def play(self, samples: Samples, follow: Callable[[float], object] | None = None) -> None:
        self.play_all([Clip(samples, follow)])

    def play_all(self, clips: Sequence[Clip]) -> None:
        """Play clips back to back, in place of whatever is playing."""
        if self.muted or not clips:
            return
        self.stop()
        self._clips = deque(clips)
        self._clip_start = 0.0
        gap = np.zeros(round(_GAP * RATE), np.float32)
        try:
            self._playback = Playback(
                np.concatenate([part for clip in clips for part in (gap, _levelled(clip.samples))][1:])
            )
        except PitchlineError as error:
            self.failed.emit(error.message)
            return
        self._timer.start()
        self.started.emit()

    def stop(self) -> None:
        self._close(finished=False)

    def _close(self, *, finished: bool) -> None:
        if self._playback:
            self._timer.stop()
            self._playback.close()
            self._playback = None
            self._clips.clear()
            self.stopped.emit(finished)

    def _advance(self) -> None:
        if self._playback is None or self._playback.finished:
            self._close(finished=True)
            self.finished.emit()
            return
        clip = self._clips[0]
        position = self._playback.position - self._clip_start
        if position > duration(clip.samples) + _GAP and len(self._clips) > 1:
            self._clip_start += duration(self._clips.popleft().samples) + _GAP
        elif clip.follow:
            clip.follow(min(position, duration(clip.samples)))


def _levelled(samples: Samples) -> Samples:
    """A quiet take and a studio model, played in turn, should be about as loud."""
    return samples * np.float32(min(10, 0.7 / max(1e-6, float(np.abs(samples).max(initial=0)))))
