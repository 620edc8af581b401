"""The ear-training page: hear a syllable or a word, and choose its tones or its sounds."""

import secrets
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShortcut
from PySide6.QtWidgets import QWidget

from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import Message
from tutor.practice.ear_training import Question
from tutor.practice.minimal_pairs import SoundQuestion
from tutor.speech.sound import ModelSound
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, LabelRole, button, choice, label, page_layout, restyle, row
from tutor.ui.learn.ear_quizzes import Quiz, SoundQuiz, ToneQuiz
from tutor.ui.learn.model_credit import show_credits
from tutor.ui.sound.player import Clip


class EarTrainingPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.tones, self.sounds = ToneQuiz(context), SoundQuiz(context)
        self._quiz: Quiz = self.tones
        self.sounds.hide()
        levels = [
            (tr("Tones: single syllables"), 1),
            (tr("Tones: pairs"), 2),
            (tr("Sounds: minimal pairs"), None),
        ]
        self.level = choice(tr("What to listen to"), levels, 1, self._set_level)
        self.text = label("?", "figure")
        self.text.setStyleSheet("font-size: 48px;")
        self.feedback = label(tr("Press Start, listen, and choose the tone."), "heading", wrap=True)
        self.detail = label(role="muted", wrap=True)
        self.tally = label(role="muted")
        for each in (self.text, self.feedback, self.detail):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.replay = button(tr("Hear it again (R)"), self._replay, symbol="speaker")
        self.compare = button(tr("Compare with my answer (C)"), self._compare, symbol="headphones")
        self.next = button(tr("Start"), self._ask, "primary")
        self.credit = label(role="caption", wrap=True)
        card = Card(
            *(None, self.text, self.feedback, self.detail, None, self.tones, self.sounds, None),
            row(self.replay, self.compare, None, self.tally, self.next, spacing=12),
            self.credit,
            margin=24,
        )
        subtitle = tr(
            "Listen, then click an answer or press its number. What you miss comes back more often."
        )
        self.setLayout(page_layout(tr("Ear training"), subtitle, (card, 1), actions=[self.level]))
        for quiz in (self.tones, self.sounds):
            quiz.marked.connect(self._show_mark)
        for number in range(1, NEUTRAL + 1):
            QShortcut(str(number), self, partial(self._type, number))
        QShortcut("R", self, self.replay.click)
        QShortcut("C", self, self.compare.click)
        self.next.setAutoDefault(True)
        self._show_state()

    @property
    def question(self) -> Question | SoundQuestion | None:
        return self._quiz.question

    def hideEvent(self, event: QHideEvent) -> None:
        self._context.jobs.cancel(self)
        self._show_state()

    def _set_level(self, tones: int | None) -> None:
        """`tones` is how many there are in a question, and None for sounds."""
        self._quiz.hide()
        self._quiz = self.tones if tones else self.sounds
        self.tones.length = tones or 1
        self._ask()
        self._quiz.show()

    def _ask(self) -> None:
        self._context.jobs.cancel(self)
        self._quiz.pose(None)
        self.text.setText("?")
        self._tell(tr("Listen…"), "heading")
        self._context.jobs.in_worker(
            self._quiz.asking(secrets.randbits(32)), done=self._pose, failed=self._failed, owner=self
        )
        self.next.setText(tr("Next"))
        self._show_state(asking=True)

    def _failed(self, message: Message) -> None:
        self._tell(translated(message), "wrong")
        self._show_state()

    def _pose(self, question: Question | SoundQuestion | None) -> None:
        self._tell(self._quiz.pose(question), "heading")
        show_credits(self.credit, [question.model] if question else [])
        self._show_state()
        if question:
            self.replay.setFocus()
            self._replay()
        else:
            self._tell(
                tr("No installed voice says these sounds clearly enough to ask about them."), "heading"
            )

    def _replay(self) -> None:
        if self.question:
            self._context.player.play(self.question.model.samples)

    def _type(self, number: int) -> None:
        self._quiz.type(number)

    def _show_mark(self, said: str, verdict: str, detail: str) -> None:
        self.text.setText(said)
        self._tell(verdict, "right" if self._quiz.was_right else "wrong", detail)
        tones, sounds = self.tones, self.sounds
        scores = (
            tones.asked and tr("Tones: {right} of {asked} right", right=tones.right, asked=tones.asked),
            sounds.asked and tr("Sounds: {right} of {asked} right", right=sounds.right, asked=sounds.asked),
        )
        self.tally.setText(" · ".join(score for score in scores if score))
        self._show_state()
        self.next.setFocus()

    def _tell(self, text: str, role: LabelRole, detail: str = "") -> None:
        self.feedback.setText(text)
        restyle(self.feedback, role)
        self.detail.setText(detail)

    def _compare(self) -> None:
        if self._quiz.was_right is False:
            self._context.jobs.cancel(self)
            self._context.jobs.in_worker(self._quiz.mistaken(), done=self._play_both, owner=self)

    def _play_both(self, answered: ModelSound) -> None:
        if self.question:
            self.detail.setText(tr("First what you chose, then what was said."))
            show_credits(self.credit, [answered, self.question.model])
            self._context.player.play_all([Clip(answered.samples), Clip(self.question.model.samples)])

    def _show_state(self, *, asking: bool = False) -> None:
        was_right = self._quiz.was_right
        self.replay.setEnabled(self.question is not None)
        self.compare.setVisible(was_right is False)
        self.next.setEnabled(was_right is not None or (self.question is None and not asking))
