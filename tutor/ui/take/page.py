"""The practice page: one item at a time, to hear, to say and to see."""

import gc
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from tutor.english.result import ReadingPrompt
from tutor.messages import Message
from tutor.packs.model import Item, Pack
from tutor.practice.drill import Drill
from tutor.practice.live_line import live_line
from tutor.practice.model_voice import lacks_voice
from tutor.practice.preparing import Guides, sentence_of
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt
from tutor.speech.sound import ModelSound
from tutor.ui.context import Context, Entry
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Notice, column, row
from tutor.ui.take.attempts import Attempt, Attempts
from tutor.ui.take.drills import Drills
from tutor.ui.take.header import Header
from tutor.ui.take.history import earlier_results
from tutor.ui.take.item_loader import ItemLoader
from tutor.ui.take.options import Options
from tutor.ui.take.pacing import Mode, Pacing
from tutor.ui.take.space_key import SpaceKey
from tutor.ui.take.take_view import TakeView
from tutor.ui.take.transport import Transport, key_button

# Qt and pyqtgraph leave so many objects that each full collection would stall the live line for 50 ms.
gc.freeze()


@dataclass
class _Subject:
    """What is on screen: an item, or a part of it, which is a passage's sentence or a sentence's word."""

    item: Item
    prompt: Prompt | None = None
    model: ModelSound | None = None
    model_sought: bool = False  # whether the search for one has ended
    attempt: Attempt | None = None  # the latest that was graded
    whole: _Subject | None = None  # to go back to, from a part
    judged: bool = False
    drill: Drill | None = None  # if the part is a word

    @property
    def fault(self) -> Message | None:
        """What the microphone did to the latest take."""
        return self.attempt.take.fault if self.attempt and self.attempt.take else None


class PracticePage(QWidget):
    """A `preview` stores nothing."""

    item_changed = Signal(int)
    queue_finished = Signal()
    graded = Signal(Attempt)

    def __init__(self, context: Context, *, preview: bool = False) -> None:
        super().__init__()
        self._context, self._preview = context, preview
        self._entries: Sequence[Entry] = ()
        self.index = 0
        self._subject: _Subject | None = None
        self._play_on_arrival = False
        self.view = TakeView(context)
        self.options = Options(context, self.view, self)
        self.header = Header(self.options)
        self.notice = Notice(closable=True)
        self.transport = Transport(context, self.view.playlist)
        self.dispute = key_button(tr("I disagree"), self._dispute, "flag", small=True)
        self.dispute.setToolTip(tr("Keep this verdict out of your review and progress"))
        self.dispute.setCheckable(True)
        self.dispute.hide()
        self.drills = Drills(context, self.view, self)
        self.view.beside.addLayout(row(None, self.drills.button, self.dispute, spacing=2))
        self.view.reading.retry_button.show()
        parts = self.header, self.drills.banner, (self.view, 1), self.notice, self.transport
        self.setLayout(column(*parts, spacing=8, margin=12))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.attempts = Attempts(context, self)
        self.recording = self.attempts.recording
        self._loader = ItemLoader(context, self)
        self._pacing = Pacing(self)
        self._connect_controls()
        self._connect_takes()
        self.header.show_mode(self.mode)
        if preview:
            self.header.modes["hands_free"].hide()
        QTimer.singleShot(0, context.microphone, context.microphone.look)

    def _connect_controls(self) -> None:
        space = SpaceKey(self)
        space.pressed.connect(lambda: self.toggle_recording(held=True))
        space.released.connect(self.attempts.let_go)
        self.transport.record.clicked.connect(lambda: self.toggle_recording())
        self.transport.other_voice.clicked.connect(self._other_voice)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.interrupt)
        self.header.stepped.connect(self.step)
        self.header.mode_chosen.connect(self.set_mode)
        self.header.back.clicked.connect(self._back_to_whole)
        self.drills.opened.connect(self._open_drill)
        self.view.reading.retry.connect(self.retry_sentence)
        self.options.recording_chosen.connect(self.open_recording)
        self.options.exported.connect(
            lambda names: self.notice.tell(tr("Saved {names}.", names=names), "success")
        )
        self._context.microphone.changed.connect(self._show_microphone)
        self._context.settings_changed.connect(self._show_what_is_graded)
        self.options.earlier_toggled.connect(self._show_earlier)
        self._context.voices_changed.connect(self._loader.load_model)

    def _connect_takes(self) -> None:
        self._loader.prompt_ready.connect(self._have_prompt)
        self._loader.templates_ready.connect(self._have_templates)
        self._loader.models.ready.connect(self._have_model)
        self.drills.models.ready.connect(self._have_drill_model)
        self._loader.prompt_failed.connect(self._no_prompt)
        for models in (self._loader.models, self.drills.models):
            models.failed.connect(self.notice.warn)
            models.synthesising.connect(self.transport.show_synthesising)
        self.recording.began.connect(self._began)
        self.recording.grew.connect(self._draw_live)
        self.recording.ended.connect(self._pacing.stop)
        self.recording.ended.connect(lambda: self.transport.show_recording(False))
        self.attempts.analysing.connect(lambda: self.view.feedback.headline.setText(tr("Analysing…")))
        self.attempts.graded.connect(self._graded)
        self.attempts.failed.connect(self._failed)
        self._pacing.listen.connect(self.view.play_examples)
        self._pacing.speak.connect(self.toggle_recording)
        self._pacing.time_is_up.connect(self.recording.stop)
        self._pacing.advance.connect(self._advance)
        self._pacing.status.connect(self._say)
        self._pacing.seconds_left.connect(self.view.feedback.show_timer)
        self.view.playlist.ended.connect(self._pacing.playback_ended)

    @property
    def mode(self) -> Mode:
        return self._pacing.mode

    @property
    def _pack(self) -> Pack:
        return self._entries[self.index][0]

    def show_items(self, entries: Sequence[Entry], index: int = 0) -> None:
        self._play_on_arrival = self._subject is not None  # the program starts in silence
        self._entries, self.index = entries, index
        self._halt()
        self.drills.close()
        self.setEnabled(bool(entries))
        self.view.playlist.model_heard = False
        if not entries:
            self._subject = None
            self._loader.cancel()
            self.view.show_waiting("")
            return
        pack, _, item = entries[index]
        self._loader.load(pack, item)
        self._show(_Subject(item))

    def step(self, by: int) -> None:
        if self.index + by >= len(self._entries):
            self._halt()
            self.queue_finished.emit()
        elif self.index + by >= 0:
            self.show_items(self._entries, self.index + by)
            self.item_changed.emit(self.index)

    def set_mode(self, mode: Mode) -> None:
        self._halt()
        self._pacing.mode = mode
        self.header.show_mode(mode)
        if self._subject:
            self._subject.attempt = None
            self._show(self._subject)
            self._begin_pacing()

    def toggle_recording(self, *, held: bool = False) -> None:
        if self.recording.active:
            self.recording.stop()
        elif attempt := self._new_attempt():
            self.attempts.record(attempt, held=held)
            self.transport.show_recording(self.recording.active)
            if self.recording.waiting and self._context.player.playing:
                self._say(tr("Recording starts when the sound ends. Esc stops the sound."))

    def open_recording(self, path: Path) -> None:
        if attempt := self._new_attempt():
            self.attempts.open_file(replace(attempt, unaided=False, own_voice=False), path)

    def interrupt(self) -> None:
        """Leave a drill, or else stop the sound, or failing that throw away the take being recorded."""
        if self._drilling:
            self._back_to_whole()
        elif self._context.player.playing:
            self._context.player.stop()
        elif self._subject:
            self._start_over(self._subject)

    def retry_sentence(self, number: int) -> None:
        if (subject := self._subject) and isinstance(subject.prompt, ReadingPrompt):
            prompt, model = sentence_of(subject.prompt, subject.model, number)
            self._start_over(_Subject(Item(prompt.text), prompt, model, whole=subject, judged=True))

    @property
    def _drilling(self) -> bool:
        return bool(self._subject and self._subject.drill)

    def _open_drill(self, drill: Drill) -> None:
        word = _Subject(Item(drill.prompt.text), drill.prompt, whole=self._subject, judged=True, drill=drill)
        self._start_over(word)
        self._context.player.stop()
        self._play_on_arrival = True

    def _have_drill_model(self, model: ModelSound | None) -> None:
        if self._subject and self._drilling:
            self._subject.model, self._subject.model_sought = model, True
            self._offer_model()

    def _back_to_whole(self) -> None:
        if (part := self._subject) and part.whole:
            self.drills.close()
            self._start_over(part.whole)
            self._context.player.stop()
            self._play_on_arrival = False
            if part.drill:
                self.drills.show_return(part.drill, part.attempt.result if part.attempt else None)

    def _advance(self) -> None:
        if self._drilling:
            self._back_to_whole()
            self._begin_pacing()
        else:
            self.step(1)

    def _start_over(self, subject: _Subject) -> None:
        self._halt()
        self._show(subject)

    def _halt(self) -> None:
        self._pacing.stop()
        self.attempts.abandon()
        self.view.playlist.cancel()

    @property
    def _aided(self) -> bool:
        answered = bool(self._subject and self._subject.judged and self._subject.attempt)
        return self.mode != "check" or answered or self._drilling

    def _show(self, subject: _Subject) -> None:
        self._subject, attempt = subject, subject.attempt
        lang = self._pack.lang
        self.header.show_place(self.index, len(self._entries), lang, in_part=subject.whole is not None)
        self._show_what_is_graded()
        self._pacing.in_drill = self._drilling
        self._escape.setEnabled(self._drilling or not self._preview)  # else it closes the preview
        self.view.gloss.setText(
            " · ".join(filter(None, [subject.item.meaning, subject.item.note if self._aided else ""]))
        )
        self._show_model(redraw=False)
        self._show_earlier(redraw=False)
        if subject.prompt is None:
            self.view.show_waiting(subject.item.text)
        elif attempt and attempt.result and attempt.take:
            self.view.show_take(subject.prompt, attempt.result, attempt.take.samples, aided=self._aided)
        else:
            self.view.show_prompt(subject.prompt, aided=self._aided)
        self.drills.offer(subject.item, subject.model)
        self.dispute.setVisible(attempt is not None and attempt.stored_as is not None)
        self.dispute.setChecked(attempt is not None and attempt.disputed)
        self._show_microphone()
        if subject.fault:
            self.notice.warn(subject.fault)
        elif attempt and attempt.result and attempt.result.other_voice and not self._preview:
            self._offer_voice(attempt, attempt.result.profile)

    def _show_what_is_graded(self) -> None:
        if self._entries:
            self.header.show_what_is_graded(
                self._pack.lang, self._context.settings.sound_check_for(self._pack)
            )

    def _offer_voice(self, attempt: Attempt, profile: VoiceProfile) -> None:
        def adopt() -> None:
            self._context.set_profile(profile, None if attempt.disputed else attempt.stored_as)
            self.notice.tell(tr("Pitchline will learn this voice in place of the earlier one."), "success")

        self.notice.tell(
            tr("That sounded like someone else, so Pitchline did not learn the voice from it."),
            "info",
            (tr("This is my voice"), adopt),
        )

    def _show_model(self, *, redraw: bool) -> None:
        subject = self._subject if self._aided else None
        model = subject.model if subject else None
        self.view.set_model(model, redraw=redraw)
        self.transport.show_credit(
            model, wanting=bool(subject and subject.model_sought and lacks_voice(model))
        )

    def _show_earlier(self, *, redraw: bool = True) -> None:
        subject, results = self._subject, []
        if subject and self._context.settings.show_earlier and not (self._preview or subject.whole):
            results = earlier_results(
                self._context, subject.item, subject.attempt.stored_as if subject.attempt else None
            )
        self.view.set_earlier(results, redraw=redraw and not self.recording.active)

    def _have_prompt(self, prompt: Prompt, guides: Guides) -> None:
        if subject := self._subject:
            self.view.reading.guides = guides
            subject.prompt = prompt
            self._show(subject)
            self.attempts.supply(self._strict(prompt))
            if self.recording.active and not self.recording.waiting:
                self._began()

    def _have_templates(self, prompt: Prompt, guides: Guides) -> None:
        """A take that is under way or on screen stays as it is. The next is scored against them."""
        if subject := self._subject:
            self.view.reading.guides = guides
            (subject.whole or subject).prompt = prompt
            if not (subject.whole or subject.attempt or self.attempts.current):
                self._show(subject)

    def _no_prompt(self, problem: Message) -> None:
        if self._subject:
            self._start_over(self._subject)  # a take would wait for its prompt for ever
        self.notice.warn(problem)

    def _have_model(self, model: ModelSound | None) -> None:
        if subject := self._subject:
            whole = subject.whole or subject
            whole.model, whole.model_sought = model, True
            if not self._drilling:
                self._offer_model()

    def _offer_model(self) -> None:
        self._show_model(
            redraw=self.attempts.current is None or bool(self._subject and self._subject.attempt)
        )
        if self.attempts.current is None:
            self._begin_pacing()

    def _begin_pacing(self) -> None:
        if self._subject and self._subject.prompt and self.isVisible():
            model_first = self._play_on_arrival and self._context.settings.play_model_first
            self._play_on_arrival = False
            self._pacing.item_ready(self._subject.prompt, model_first=model_first)

    def _strict(self, prompt: Prompt) -> Prompt:
        return self._context.settings.applied_to(prompt, self._pack)

    def _new_attempt(self) -> Attempt | None:
        if (subject := self._subject) is None:
            return None
        subject.attempt = None
        self._start_over(subject)
        self._loader.retry()
        return Attempt(
            subject.item,
            self._pack.lang,
            subject.prompt and self._strict(subject.prompt),
            unaided=self.mode == "check" and not subject.judged and not self.view.playlist.model_heard,
            kept=not self._preview and subject.whole is None,
        )

    def _began(self) -> None:
        self._say("")
        if prompt := self.view.prompt:
            self._live_chart = self.view.language_view.begin_live()
            self._pacing.take_began(prompt)
        self.view.feedback.show_listening()

    def _draw_live(self) -> None:
        recording, heard = self.recording, self.attempts.place.unit_times
        if not (recording.active and self.view.prompt):
            return
        self.view.language_view.follow_reader(heard)
        if self.mode != "check":
            track, chart, profile = recording.pitch.track, self._live_chart, self._context.current.profile
            self.view.plots.show_live(
                live_line(
                    track, recording.speech, recording.start_time, chart, profile, heard, recording.far_db
                )
            )

    def _graded(self, attempt: Attempt) -> None:
        assert attempt.result and attempt.take
        if attempt is self.attempts.current and (subject := self._subject):
            subject.attempt = attempt
            subject.judged |= attempt.result.status == "ok"
            self._show(subject)
            self.view.repaint()  # before the disk is waited for
            if self.isVisible():
                self._pacing.take_graded(attempt.result)
        if attempt.kept and not attempt.take.interrupted:
            attempt.stored_as = self._context.save_take(
                attempt.item,
                attempt.result,
                attempt.take.samples,
                unaided=attempt.unaided,
                own_voice=attempt.own_voice,
            )
            self.dispute.setVisible(attempt is self.attempts.current and attempt.stored_as is not None)
        self.graded.emit(attempt)

    def _failed(self, attempt: Attempt, problem: Message) -> None:
        if attempt is self.attempts.current and self._subject:
            self._start_over(self._subject)
            if problem != self._context.microphone.problem:
                self.notice.warn(problem)

    def _dispute(self) -> None:
        if self._subject and (attempt := self._subject.attempt) and attempt.stored_as is not None:
            attempt.disputed = self.dispute.isChecked()
            self._context.dispute(attempt.stored_as, attempt.disputed)
            self._say(tr("Noted. This take won't count in your review.") if attempt.disputed else "")

    def _other_voice(self) -> None:
        self._context.player.stop()
        self._play_on_arrival = True
        self._loader.next_voice()

    def _show_microphone(self) -> None:
        if problem := self._context.microphone.problem:
            self.notice.tell(
                translated(problem), "warning", (tr("Open a recording…"), self.options.ask_for_recording)
            )
        elif not (self._subject and self._subject.fault):
            self.notice.clear()

    def _say(self, status: str) -> None:
        self.transport.status.setText(status)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.step(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pacing.stop()
        if self.recording.active and self._subject:
            self._start_over(self._subject)
