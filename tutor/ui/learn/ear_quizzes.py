"""The two kinds of question in ear training, each with its own buttons and its own score."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.mandarin.text.script import to_traditional
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.practice.ear_training import Question, Tones, mistaken_for, next_question
from tutor.practice.minimal_pairs import SoundQuestion, next_sound_question
from tutor.speech.sound import ModelSound
from tutor.speech.verdicts import VERDICT_SYMBOLS
from tutor.ui.context import Context
from tutor.ui.kit.tone_buttons import ToneButtons, button_text
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import button, column, label, row


class Quiz(QWidget):
    """What `asking` and `mistaken` return is for the worker to call."""

    marked = Signal(str, str, str)  # what was said, the verdict, and more about it
    question: Question | SoundQuestion | None = None

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._misses: Counter[Any] = Counter()
        self.right = self.asked = 0
        self.was_right: bool | None = None  # None until the question is answered

    def asking(self, seed: int) -> Callable[[], Question | SoundQuestion | None]:
        raise NotImplementedError

    def pose(self, question: Any) -> str:
        """With None while one is awaited. Returns the question in words."""
        raise NotImplementedError

    def type(self, number: int) -> None:
        raise NotImplementedError

    def mistaken(self) -> Callable[[], ModelSound]:
        """What the learner took it for."""
        raise NotImplementedError

    def _count(self, topic: Hashable, right: bool) -> None:
        self.was_right = right
        self.asked += 1
        self.right += right
        self._misses[topic] = max(0, self._misses[topic] + (-1 if right else 2))

    def _tell(self, said: Sequence[Syllable], answer: str, details: Sequence[str]) -> None:
        self.marked.emit(
            self._written(said),
            tr("✓ Right: {answer}", answer=answer)
            if self.was_right
            else tr("✗ It was {answer}", answer=answer),
            " · ".join(filter(None, details)),
        )

    def _written(self, syllables: Sequence[Syllable]) -> str:
        settings = self._context.settings
        characters = "".join(syllable.hanzi or "" for syllable in syllables)
        spelled = [each.zhuyin if settings.phonetics == "zhuyin" else each.marked for each in syllables]
        shown = to_traditional(characters) if settings.script == "traditional" else characters
        return " ".join([shown, *spelled]).strip()


class ToneQuiz(Quiz):
    question: Question | None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.length = 1
        self.rows = [ToneButtons(context, range(1, NEUTRAL)), ToneButtons(context, range(1, NEUTRAL + 1))]
        self._captions = [label(tr("First syllable"), "muted"), label(tr("Second syllable"), "muted")]
        for place, tones in enumerate(self.rows):
            tones.chosen.connect(partial(self._choose, place))
        self.setLayout(
            column(*(part for pair in zip(self._captions, self.rows, strict=True) for part in pair))
        )
        self.pose(None)

    def asking(self, seed: int) -> Callable[[], Question]:
        return partial(
            next_question, self.length, self._context.settings.voice_folders, dict(self._misses), seed
        )

    def pose(self, question: Question | None) -> str:
        self.question, self.was_right = question, None
        self._answer: Tones = (0,) * self.length
        self._show_buttons()
        return tr("Which tone was that?") if self.length == 1 else tr("Which two tones were those?")

    def type(self, number: int) -> None:
        if 0 in self._answer and number in self.rows[place := self._answer.index(0)].buttons:
            self._choose(place, number)

    def mistaken(self) -> Callable[[], ModelSound]:
        assert self.question
        return partial(mistaken_for, self.question, self._answer, self._context.settings.voice_folders)

    def _choose(self, place: int, tone: int) -> None:
        if (question := self.question) is None or self.was_right is not None:
            return
        self._answer = (*self._answer[:place], tone, *self._answer[place + 1 :])
        if 0 not in self._answer:
            self._count(question.tones, question.accepts(self._answer))
            reasons = [translated(syllable.reason) for syllable in question.syllables if syllable.reason]
            tones = " + ".join(map(button_text, question.tones))
            self._tell(question.syllables, tones, [question.meaning, *reasons])
        self._show_buttons()

    def _show_buttons(self) -> None:
        for place, (caption, tones) in enumerate(zip(self._captions, self.rows, strict=True)):
            caption.setVisible(self.length > 1)
            tones.setVisible(place < self.length)
            tones.setEnabled(self.question is not None)
            for tone, each in tones.buttons.items():
                each.setText(f"{button_text(tone)} {self._mark_on(place, tone)}".strip())

    def _mark_on(self, place: int, tone: int) -> str:
        chosen = self._answer[place : place + 1] == (tone,)
        if self.question is None or self.was_right is None:
            return "●" * chosen
        truth = self._answer if self.was_right else self.question.tones
        return _mark(true=truth[place : place + 1] == (tone,), chosen=chosen)


class SoundQuiz(Quiz):
    question: SoundQuestion | None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.buttons = [button("", partial(self.type, number), "choice") for number in (1, 2)]
        for each in self.buttons:
            each.setStyleSheet("QPushButton { font-size: 22px; }")
        self.setLayout(row(*((each, 1) for each in self.buttons), spacing=10))
        self.pose(None)

    def asking(self, seed: int) -> Callable[[], SoundQuestion | None]:
        return partial(next_sound_question, self._context.settings.voice_folders, dict(self._misses), seed)

    def pose(self, question: SoundQuestion | None) -> str:
        self.question, self.was_right = question, None
        for place, each in enumerate(self.buttons):
            word = self._written(question.pair.words[place].syllables) if question else "…"
            each.setText(f"{place + 1}  ·  {word}")
            each.setEnabled(question is not None)
        return tr("Which word was that?")

    def type(self, number: int) -> None:
        if (question := self.question) is None or self.was_right is not None or number > len(self.buttons):
            return
        self._count(question.pair.contrast, number - 1 == question.said)
        for place, each in enumerate(self.buttons):
            each.setText(
                f"{each.text()} {_mark(true=place == question.said, chosen=place == number - 1)}".strip()
            )
        said, other = question.pair.words[question.said], question.pair.words[1 - question.said]
        rival = tr("not {word}: {meaning}", word=self._written(other.syllables), meaning=other.meaning)
        self._tell(said.syllables, self._written(said.syllables), [said.meaning, rival])

    def mistaken(self) -> Callable[[], ModelSound]:
        assert self.question
        return self.question.other_model


def _mark(*, true: bool, chosen: bool) -> str:
    return VERDICT_SYMBOLS["right"] if true else VERDICT_SYMBOLS["wrong"] * chosen
