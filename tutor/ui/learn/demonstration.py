"""The four tones, heard and seen, then placed in the learner's own voice from a few seconds of speech."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget
from shiboken6 import isValid

from tutor.audio.samples import Samples
from tutor.learners.calibration import SECONDS, Calibration, calibrate
from tutor.practice.four_tones import four_hums, four_models, four_tones
from tutor.speech.profile import VoiceProfile
from tutor.speech.sound import ModelSound, Sound
from tutor.speech.track import STEP, frame_at
from tutor.ui.context import Context
from tutor.ui.kit.icons import icon
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Card, Notice, button, heading, label, page_layout, restyle, row
from tutor.ui.learn.model_credit import show_credits
from tutor.ui.learn.scale_plot import ScalePlot
from tutor.ui.sound.microphone_widgets import MicrophoneChooser, Recorder
from tutor.ui.sound.player import Clip
from tutor.ui.take.space_key import SpaceKey

_ALL = range(4)


class Demonstration(QWidget):
    finished = Signal()
    practice_wanted = Signal()  # Space was pressed by someone who has not begun the demonstration

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._models: Sequence[ModelSound] = ()
        self._begun = False
        self.plot = ScalePlot(context.theme, four_tones())
        self.notice = Notice()
        self.done = button(tr("Skip"), self.finished.emit)
        self._keys = label(role="caption")
        self.setLayout(
            page_layout(
                tr("The four tones, in your voice"),
                tr("Each tone is a melody on five levels, from the bottom of your own voice to its top."),
                (Card((self.plot, 1), margin=12), 1),
                row((self._listening_step(), 1), (self._speaking_step(), 1), spacing=14),
                self.notice,
                row((self._keys, 1), self.done),
            )
        )
        self._steps = self.listen, self.recorder.button, self.done
        for each in (*self._steps, self.hum):
            each.setAutoDefault(True)
        self.setFocusProxy(self.listen)
        self._connect()

    def _listening_step(self) -> Card:
        self.listen = button(tr("Hear the four tones"), partial(self.play_models, _ALL), symbol="speaker")
        self.listen.setShortcut(QKeySequence("M"))
        self.credit = label(role="caption", wrap=True)
        about = tr(
            "The same syllable means mother when it is high and level, hemp when it rises, "
            "horse when it is low, and to scold when it falls."
        )
        return Card(
            heading(tr("1. Listen")), label(about, wrap=True), None, self.credit, row(self.listen, None)
        )

    def _speaking_step(self) -> Card:
        microphone = self._context.microphone
        self.recorder = Recorder(microphone, seconds=SECONDS, text=tr("Record"))
        self.hum = button(tr("Hear them in my range"), self._play_hums, symbol="play")
        about = tr(
            "Talk for {seconds} seconds in any language, in your everyday voice. "
            "Say what you did today, or read this aloud.",
            seconds=SECONDS,
        )
        actions = row((self.recorder, 1))
        actions.addWidget(MicrophoneChooser(microphone), alignment=Qt.AlignmentFlag.AlignTop)
        top = row((heading(tr("2. Say anything")), 1), self.hum)
        return Card(top, label(about, wrap=True), None, actions)

    def _connect(self) -> None:
        context, recording = self._context, self.recorder.recording
        SpaceKey(self).pressed.connect(self._space)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self._escape)
        self.plot.clicked.connect(lambda unit: self.play_models([unit]) if unit in _ALL else None)
        self.recorder.button.pressed.connect(context.player.stop)
        self.recorder.recorded.connect(self._analyse)
        recording.began.connect(self._recording_began)
        recording.grew.connect(self._draw_live)
        recording.ended.connect(self._show_known_voice)
        context.player.stopped.connect(self._hide_cursor)
        context.theme_changed.connect(self.plot.set_theme)
        context.voices_changed.connect(self._forget_models)
        context.microphone.changed.connect(self._show_microphone)

    def begin(self) -> None:
        """From here on Space records the learner's speech, and no longer skips to practice."""
        self._begun = True
        self._keys.setText(tr("M plays the tones. Space records. Esc closes this."))

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous():
            return
        zhuyin = self._context.settings.phonetics == "zhuyin"
        shapes = tr("high, level"), tr("rising"), tr("low"), tr("falling")
        self.plot.name_tones(
            [
                f"{each.zhuyin if zhuyin else each.marked} · {shape}"
                for each, shape in zip(four_tones(), shapes, strict=True)
            ]
        )
        if not self._begun:
            self._keys.setText(tr("M plays the tones. Space skips this and starts your first take."))
        self.notice.clear()
        self._forget_models()
        self._show_known_voice()
        self._show_microphone()
        self._lead_to(self.listen)

    def hideEvent(self, event: QHideEvent) -> None:
        self._context.jobs.cancel(self.plot)

    def play_models(self, tones: Sequence[int]) -> None:
        def have(models: Sequence[ModelSound]) -> None:
            self._models = models
            show_credits(self.credit, models)
            self._play(models, tones)

        self.begin()
        context, settings = self._context, self._context.settings
        if not context.current.profile.certainty and not context.microphone.problem:
            self._lead_to(self.recorder.button)
        else:
            self._lead_to(self.done)
        context.jobs.cancel(self.plot)
        if self._models:
            have(self._models)
        else:
            voices = settings.voice_folders, settings.mandarin_voice
            context.jobs.in_worker(four_models, *voices, done=have, failed=self.notice.warn, owner=self.plot)

    def _play_hums(self) -> None:
        context, play = self._context, partial(self._play, tones=_ALL)
        self.credit.setText(tr("Hummed by Pitchline, at your pitch."))
        context.jobs.cancel(self.plot)
        context.jobs.in_worker(four_hums, context.current.profile, done=play, owner=self.plot)

    def _play(self, sounds: Sequence[Sound], tones: Sequence[int]) -> None:
        def follow(tone: int, time: float) -> None:
            if isValid(self):
                self.plot.follow(tone, sounds[tone], time)

        self._context.player.play_all([Clip(sounds[tone].samples, partial(follow, tone)) for tone in tones])

    def _hide_cursor(self) -> None:
        self.plot.show_cursor(None)

    def _forget_models(self) -> None:
        self._models = ()

    def _space(self) -> None:
        if self._begun:
            self.recorder.button.click()
        else:
            self.practice_wanted.emit()

    def _escape(self) -> None:
        if self.recorder.recording.active:
            self.recorder.recording.cancel()
        else:
            self.finished.emit()

    def _lead_to(self, step: QPushButton) -> None:
        """Enter takes the next step."""
        for each in self._steps:
            restyle(each, "primary" if each is step else "plain")
        self.listen.setIcon(icon("speaker", on_accent=step is self.listen))
        if self.isVisible():
            step.setFocus()

    def _show_microphone(self) -> None:
        if problem := self._context.microphone.problem:
            self.recorder.note.hide()
            self.notice.warn(problem)

    def _show_known_voice(self) -> None:
        """A mere guess at the voice is not shown as if it were a measurement."""
        profile = self._context.current.profile
        measured = profile.certainty > 0
        self.plot.clear_voice()
        self.plot.show_voice(profile if measured else VoiceProfile())
        self.hum.setVisible(measured)
        self.done.setText(tr("Start practising") if measured else tr("Skip"))

    def _recording_began(self) -> None:
        self.begin()
        self.notice.clear()
        self.plot.clear_voice()
        self.plot.show_voice(VoiceProfile())

    def _draw_live(self) -> None:
        recording = self.recorder.recording
        if recording.speech:
            hertz = recording.pitch.track.hertz[frame_at(recording.start_time) :]
            self.plot.show_speech(hertz, VoiceProfile().with_speech(hertz), SECONDS)

    def _analyse(self, samples: Samples) -> None:
        context = self._context
        context.jobs.in_worker(
            calibrate, samples, context.current.profile, done=self._heard, failed=self.notice.warn, owner=self
        )

    def _heard(self, found: Calibration) -> None:
        if found.other_voice:
            self.notice.tell(
                tr("That sounded like someone else, so Pitchline did not learn the voice from it."),
                "info",
                (tr("This is my voice"), partial(self._keep, found)),
            )
        else:
            self._keep(found)

    def _keep(self, found: Calibration) -> None:
        self._context.set_profile(found.profile)
        self._show_known_voice()
        self.plot.show_speech(found.hertz, found.profile, len(found.hertz) * STEP)
        placed = tr(
            "This is your scale. Your first tone belongs near {high} Hz, at the top of your everyday voice, "
            "and your third tone sinks to the bottom, near {low} Hz.",
            high=round(float(found.profile.from_chao(4.6))),
            low=round(float(found.profile.from_chao(1))),
        )
        self.notice.tell(placed, "success")
        self._lead_to(self.done)
