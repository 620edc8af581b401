"""The ear-training page: hear a syllable or a word, and choose its tones."""

import secrets
from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShortcut
from PySide6.QtWidgets import QWidget

from tutor.mandarin.text.script import to_traditional
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import Message
from tutor.practice.ear_training import Question, Tones, mistaken_for, next_question
from tutor.speech.sound import ModelSound
from tutor.speech.verdicts import VERDICT_SYMBOLS
from tutor.ui.context import Context
from tutor.ui.kit.tone_buttons import ToneButtons, button_text
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, LabelRole, button, choice, label, page_layout, restyle, row
from tutor.ui.learn.voices import ModelCredit
from tutor.ui.sound.player import Clip


class EarTrainingPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._length = 1
        self._misses: Counter[Tones] = Counter()
        self._right = self._asked = 0
        self._answer: Tones = ()
        self.question: Question | None = None
        lengths = [(tr("Single syllables"), 1), (tr("Tone pairs"), 2)]
        self.level = choice(tr("What to listen to"), lengths, 1, self._set_length)
        self.text = label("?", "figure")
        self.text.setStyleSheet("font-size: 48px;")
        self.feedback = label(tr("Press Start, listen, and choose the tone."), "heading", wrap=True)
        self.detail = label(role="muted", wrap=True)
        self.tally = label(role="muted")
        for each in (self.text, self.feedback, self.detail):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rows = [ToneButtons(context, range(1, NEUTRAL)), ToneButtons(context, range(1, NEUTRAL + 1))]
        self._captions = [label(tr("First syllable"), "muted"), label(tr("Second syllable"), "muted")]
        for place, tones in enumerate(self.rows):
            tones.chosen.connect(partial(self._choose, place))
        self.replay = button(tr("Hear it again (R)"), self._replay, symbol="speaker")
        self.compare = button(tr("Compare with my answer (C)"), self._compare, symbol="headphones")
        self.next = button(tr("Start"), self._ask, "primary")
        self.credit = ModelCredit(context)
        card = Card(
            None,
            self.text,
            self.feedback,
            self.detail,
            None,
            *(part for pair in zip(self._captions, self.rows, strict=True) for part in pair),
            None,
            row(self.replay, self.compare, None, self.tally, self.next, spacing=12),
            self.credit,
            margin=24,
        )
        subtitle = tr(
            "Listen, then click a tone or press its number. The tones that you miss come back more often."
        )
        self.setLayout(page_layout(tr("Ear training"), subtitle, (card, 1), actions=[self.level]))
        for tone in range(1, NEUTRAL + 1):
            QShortcut(str(tone), self, partial(self._type, tone))
        QShortcut("R", self, self.replay.click)
        QShortcut("C", self, self.compare.click)
        self.next.setAutoDefault(True)
        self._show_state()

    def hideEvent(self, event: QHideEvent) -> None:
        self._context.jobs.cancel(self)
        self._show_state()

    @property
    def _answered(self) -> bool:
        return len(self._answer) == self._length and 0 not in self._answer

    def _set_length(self, length: int) -> None:
        self._length = length
        self._ask()

    def _ask(self) -> None:
        self._context.jobs.cancel(self)
        self.question, self._answer = None, (0,) * self._length
        self.text.setText("?")
        self._tell(tr("Listen…"), "heading")
        self._context.jobs.in_worker(
            next_question,
            *(self._length, self._context.settings.voice_folders, dict(self._misses), secrets.randbits(32)),
            done=self._pose,
            failed=self._failed,
            owner=self,
        )
        self.next.setText(tr("Next"))
        self._show_state(asking=True)

    def _failed(self, message: Message) -> None:
        self._tell(translated(message), "wrong")
        self._show_state()

    def _pose(self, question: Question) -> None:
        self.question = question
        self._tell(
            tr("Which tone was that?") if self._length == 1 else tr("Which two tones were those?"), "heading"
        )
        self.credit.show_models([question.model])
        self._show_state()
        self.replay.setFocus()
        self._replay()

    def _replay(self) -> None:
        if self.question:
            self._context.player.play(self.question.model.samples)

    def _type(self, tone: int) -> None:
        if 0 in self._answer and tone in self.rows[place := self._answer.index(0)].buttons:
            self._choose(place, tone)

    def _choose(self, place: int, tone: int) -> None:
        if self.question is None or self._answered:
            return
        self._answer = (*self._answer[:place], tone, *self._answer[place + 1 :])
        if self._answered:
            self._mark(self.question)
        self._show_state()
        if self._answered:
            self.next.setFocus()

    def _mark(self, question: Question) -> None:
        right = question.accepts(self._answer)
        self._asked += 1
        self._right += right
        self._misses[question.tones] = max(0, self._misses[question.tones] + (-1 if right else 2))
        settings = self._context.settings
        characters = "".join(syllable.hanzi or "" for syllable in question.syllables)
        spelled = [s.zhuyin if settings.phonetics == "zhuyin" else s.marked for s in question.syllables]
        shown = to_traditional(characters) if settings.script == "traditional" else characters
        self.text.setText(" ".join([shown, *spelled]).strip())
        tones = " + ".join(map(button_text, question.tones))
        reasons = [translated(syllable.reason) for syllable in question.syllables if syllable.reason]
        self._tell(
            tr("✓ Right: {tones}", tones=tones) if right else tr("✗ It was {tones}", tones=tones),
            "right" if right else "wrong",
            " · ".join(filter(None, [question.meaning, *reasons])),
        )
        self.tally.setText(tr("{right} of {asked} right", right=self._right, asked=self._asked))

    def _tell(self, text: str, role: LabelRole, detail: str = "") -> None:
        self.feedback.setText(text)
        restyle(self.feedback, role)
        self.detail.setText(detail)

    def _compare(self) -> None:
        self._context.jobs.cancel(self)
        folders = self._context.settings.voice_folders
        self._context.jobs.in_worker(
            mistaken_for, self.question, self._answer, folders, done=self._play_both, owner=self
        )

    def _play_both(self, answered: ModelSound) -> None:
        if self.question:
            self.detail.setText(tr("First what you chose, then what was said."))
            self.credit.show_models([answered, self.question.model])
            self._context.player.play_all([Clip(answered.samples), Clip(self.question.model.samples)])

    def _show_state(self, *, asking: bool = False) -> None:
        question, answered = self.question, self._answered
        for place, (caption, tones) in enumerate(zip(self._captions, self.rows, strict=True)):
            caption.setVisible(self._length > 1)
            tones.setVisible(place < self._length)
            tones.setEnabled(question is not None)
            for tone, each in tones.buttons.items():
                each.setText(f"{button_text(tone)} {self._mark_on(place, tone)}".strip())
        self.replay.setEnabled(question is not None)
        self.compare.setVisible(question is not None and answered and not question.accepts(self._answer))
        self.next.setEnabled(answered or (question is None and not asking))

    def _mark_on(self, place: int, tone: int) -> str:
        chosen = self._answer[place : place + 1] == (tone,)
        if self.question is None or not self._answered:
            return "●" * chosen
        truth = self._answer if self.question.accepts(self._answer) else self.question.tones
        return (
            VERDICT_SYMBOLS["right"]
            if truth[place : place + 1] == (tone,)
            else VERDICT_SYMBOLS["wrong"] * chosen
        )
