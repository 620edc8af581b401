"""From a key press or a file to a graded take."""

import time
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from tutor.audio.faults import is_dead, microphone_fault
from tutor.audio.files import read_audio
from tutor.audio.samples import Samples
from tutor.grading.live import follow, grade_followed
from tutor.languages import LANGUAGES
from tutor.messages import Message
from tutor.packs.model import Item
from tutor.speech.language import Followed
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Lang, Prompt, Result
from tutor.ui.context import Context
from tutor.ui.kit.jobs import Job
from tutor.ui.sound.recording import LiveRecording, RecordedTake

_HOLD = 0.45  # a key held this long records until it is let go
_LAST_ASK = 1.9
_LOOK_EVERY = 3.0


@dataclass(eq=False)
class Attempt:
    """One take of one item. It carries its own prompt, so its result can't be mistaken for another's."""

    item: Item
    lang: Lang
    prompt: Prompt | None  # None while the item is still being prepared
    unaided: bool = False
    own_voice: bool = True  # a file may be anyone's, so the profile neither judges it nor learns from it
    kept: bool = True  # whether it belongs in the learner's progress
    name: str = field(default_factory=lambda: uuid4().hex)
    take: RecordedTake | None = None
    result: Result | None = None
    stored_as: int | None = None
    disputed: bool = False


class Attempts(QObject):
    analysing = Signal(Attempt)
    graded = Signal(Attempt)
    failed = Signal(Attempt, Message)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.current: Attempt | None = None
        self.recording = LiveRecording(context.microphone, self)
        self.recording.grew.connect(self._follow)
        self.recording.finished.connect(self._recorded)
        self.recording.failed.connect(lambda message: self.failed.emit(self.current, message))
        self._pressed_at: float | None = None
        self._forget()

    def _forget(self) -> None:
        self.place = Followed()
        self._asking: Job | None = None
        self._fed_at = self._looked_at = self._paused_at = self._complete_at = 0.0  # times in the recording

    def record(self, attempt: Attempt, *, held: bool = False) -> None:
        self.abandon()
        self.current = attempt
        self._pressed_at = time.monotonic() if held else None
        # A generous limit, for a room whose chatter never falls silent.
        pauses = LANGUAGES[attempt.lang].pauses
        self.recording.start(
            patience=pauses.patience,
            longest=10 + len(attempt.item.text) * pauses.a_character,
            nearest=pauses.stop_after_faint is not None,
        )
        self.recording.held = held and self.recording.active

    def let_go(self) -> None:
        if self._pressed_at is not None:
            was_held = time.monotonic() - self._pressed_at > _HOLD
            self._pressed_at = None
            self.recording.held = False
            if was_held and self.recording.speech:
                self.recording.stop()

    def open_file(self, attempt: Attempt, path: Path) -> None:
        def read(samples: Samples) -> None:
            if attempt is self.current:
                self._recorded(RecordedTake(samples, None if is_dead(samples) else microphone_fault(samples)))

        self.abandon()
        self.current = attempt
        self.analysing.emit(attempt)
        self._context.jobs.in_thread(
            read_audio, path, done=read, failed=partial(self.failed.emit, attempt), owner=self
        )

    def supply(self, prompt: Prompt) -> None:
        """The item is ready, for a take that was begun before it was."""
        if self.current and self.current.prompt is None:
            self.current.prompt = prompt
            if self.current.take:
                self._grade(self.current)

    def abandon(self) -> None:
        """A take already with the grader is still delivered, but is no longer `current`."""
        self.recording.cancel()
        if self._asking:
            self._asking.cancel()
        self._forget()
        self.current = None

    def _follow(self) -> None:
        attempt, recording, speech = self.current, self.recording, self.recording.speech
        if attempt is None or attempt.prompt is None or speech is None:
            return
        pauses, now = LANGUAGES[attempt.lang].pauses, recording.elapsed
        if self._complete_at > speech.end:  # and nothing has been said since
            in_doubt = recording.microphone.usual_level.doubts(speech)
            stop_after = (in_doubt and pauses.stop_after_faint) or pauses.stop_after
            if speech.silence >= stop_after and not recording.held:
                # A take that was fed ends where the worker has it, which leaves nothing to analyse again.
                recording.finish(self._complete_at if pauses.feed_every else None)
        elif self._asking is None and speech.silence >= pauses.ask_after:
            # A soft ending may not be over when first asked about, so ask again at growing intervals.
            if 2.5 * (self._paused_at - speech.end) <= speech.silence < _LAST_ASK:
                self._ask(attempt.name, attempt.prompt, paused=True)
        elif self._asking is None and pauses.feed_every and now - self._fed_at > pauses.feed_every:
            self._ask(attempt.name, attempt.prompt, paused=False)

    def _ask(self, name: str, prompt: Prompt, *, paused: bool) -> None:
        def answered(place: Followed) -> None:
            self._asking = None
            self.place = replace(place, unit_times=place.unit_times or self.place.unit_times)
            if paused and place.complete:
                self._complete_at = now

        now, samples, fed = self.recording.elapsed, self.recording.samples, self.place.fed
        look = paused or now - self._looked_at > _LOOK_EVERY
        self._fed_at = now
        self._looked_at = now if look else self._looked_at
        self._paused_at = now if paused else self._paused_at
        question = partial(follow, name, prompt.for_listening(), fed, samples[fed:].copy(), look)
        # If following fails, the take still ends on silence, and grading reports the cause.
        self._asking = self._context.jobs.in_worker(
            question, done=answered, failed=lambda _: None, owner=self
        )

    def _recorded(self, take: RecordedTake) -> None:
        if attempt := self.current:
            attempt.take = take
            attempt.own_voice &= not take.faint
            self.analysing.emit(attempt)
            if attempt.prompt:
                self._grade(attempt)

    def _grade(self, attempt: Attempt) -> None:
        def done(result: Result) -> None:
            attempt.result = result
            self.graded.emit(attempt)

        assert attempt.take and attempt.prompt
        profile = self._context.current.profile if attempt.own_voice else VoiceProfile()
        self._context.jobs.in_worker(
            partial(grade_followed, attempt.name, attempt.take.samples, attempt.prompt, profile),
            done=done,
            failed=lambda problem: done(
                Result(lang=attempt.lang, text=attempt.item.text, status="error", message=problem)
            ),
            owner=self,
        )
