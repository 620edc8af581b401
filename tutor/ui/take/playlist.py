"""The model, the learner's take and its correction: whole or in part, at speed or slowly."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from tutor.practice.preparing import slowly
from tutor.speech.sound import Sound
from tutor.ui.context import Context
from tutor.ui.sound.player import Clip

Kind = Literal["model", "take", "corrected"]
ALL: tuple[Kind, ...] = ("model", "take", "corrected")


class Playlist(QObject):
    changed = Signal()  # in what can be played
    heard = Signal(str, object, float)  # a `Kind`, its `Sound` as played, and the time in that
    ended = Signal(bool)  # with whether all was played

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.slow = False
        self.model_heard = False
        self._sounds: dict[Kind, Sound | None] = dict.fromkeys(ALL)
        self._correct: Callable[[], Sound] | None = None
        self._playing = False
        context.player.stopped.connect(self._stopped)

    def has(self, kind: Kind) -> bool:
        return self._sounds[kind] is not None or (kind == "corrected" and self._correct is not None)

    def set_model(self, model: Sound | None) -> None:
        self._sounds["model"] = model
        self.changed.emit()

    def set_take(self, take: Sound | None, correct: Callable[[], Sound] | None = None) -> None:
        """`correct` runs in the worker, when the corrected take is first wanted."""
        self.cancel()
        self._correct = correct
        self._sounds |= {"take": take, "corrected": None}
        self.changed.emit()

    def cancel(self) -> None:
        """Drop a sound that was asked for and is still being made."""
        self._context.jobs.cancel(self)

    def play(self, kinds: Sequence[Kind] = ALL, units: range | None = None) -> None:
        """Those of `kinds` that there are, back to back."""
        self.cancel()
        if "corrected" in kinds and self._correct and self._sounds["corrected"] is None:

            def made(sound: Sound) -> None:
                self._sounds["corrected"] = sound
                self.play(kinds, units)

            self._context.jobs.in_worker(self._correct, done=made, owner=self)
            return
        chosen = {
            kind: part
            for kind in kinds
            if (sound := self._sounds[kind]) and (part := sound if units is None else sound.part(units))
        }
        start = partial(self._start, list(chosen))
        if self.slow and chosen:
            self._context.jobs.in_worker(slowly, list(chosen.values()), done=start, owner=self)
        else:
            start(list(chosen.values()))

    def _start(self, kinds: Sequence[Kind], sounds: Sequence[Sound]) -> None:
        player = self._context.player
        self._playing = False
        player.play_all(
            [
                Clip(sound.samples, partial(self._follow, kind, sound))
                for kind, sound in zip(kinds, sounds, strict=True)
            ]
        )
        self._playing = player.playing
        self.model_heard |= "model" in kinds
        if not self._playing:
            self.ended.emit(True)

    def _follow(self, kind: Kind, sound: Sound, time: float) -> None:
        if isValid(self):
            self.heard.emit(kind, sound, time)

    def _stopped(self, finished: bool) -> None:
        if self._playing:
            self._playing = False
            self.ended.emit(finished)
