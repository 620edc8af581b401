"""The controls with which the teacher has the last word on one take."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal, SignalInstance
from PySide6.QtWidgets import QPushButton, QScrollArea, QSpinBox

from tutor.classes.cells import Cell
from tutor.classes.model import Judgement
from tutor.classes.syllables import sounds_verdict_name
from tutor.speech.verdicts import VERDICT_SYMBOLS, verdict_name
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Part, button, column, holding, label, row

_JUDGEMENTS: tuple[Judgement, ...] = ("right", "wrong")
_NO_SCORE = -1
_Buttons = dict[tuple[int, Judgement], QPushButton]  # by the syllable's place


class VerdictPanel(QScrollArea):
    judged = Signal(int, object)  # a syllable's place, and a `Judgement` or None
    sounds_judged = Signal(int, object)
    scored = Signal(object)  # a score or None

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.buttons: _Buttons = {}
        self.sound_buttons: _Buttons = {}
        self.setStyleSheet("QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; }")

    def build(self, cell: Cell) -> None:
        self.buttons, self.sound_buttons = {}, {}
        parts = [self._syllable(cell, place) for place in range(len(cell.tones))] or self._score_parts(cell)
        if cell.sounds:
            parts.insert(0, label(tr("Pitchline’s is beside the buttons."), "caption", wrap=True))
        elif cell.tones:
            parts.append(label(tr("Sounds: {verdict}", verdict=sounds_verdict_name(None)), "caption"))
        self.setWidget(holding(column(*parts, None, spacing=6)))
        self.show_mark(cell)

    def show_mark(self, cell: Cell) -> None:
        for (place, judgement), each in self.buttons.items():
            each.setChecked(cell.tones[place].teacher == judgement)
        for (place, judgement), each in self.sound_buttons.items():
            each.setChecked(cell.sounds[place].teacher == judgement)
        if not cell.tones:
            with QSignalBlocker(self.score):
                self.score.setValue(_NO_SCORE if cell.score is None else round(cell.score))
            self.reset.setEnabled(cell.mark.score is not None)

    def _syllable(self, cell: Cell, place: int) -> Part:
        tone = cell.tones[place]
        machine = label(tr("Pitchline: {verdict}", verdict=verdict_name(tone.machine)), "caption")
        words = column(label(tone.label, "heading"), machine, spacing=0)
        on_tone = _judging(self.buttons, place, tone.label, self.judged)
        if not cell.sounds:
            return holding(row((words, 1), *on_tone, spacing=4))
        on_sounds = _judging(self.sound_buttons, place, f"{tone.label}, {tr('sounds')}", self.sounds_judged)
        machine.setText(tr("Tone: {verdict}", verdict=verdict_name(tone.machine)))
        heard = tr("Sounds: {verdict}", verdict=sounds_verdict_name(cell.sounds[place].machine))
        return holding(
            column(
                row((words, 1), *on_tone, spacing=4),
                row((label(heard, "caption", wrap=True), 1), *on_sounds, spacing=4),
                spacing=2,
            )
        )

    def _score_parts(self, cell: Cell) -> list[Part]:
        self.score = QSpinBox(minimum=_NO_SCORE, maximum=100)
        self.score.setSpecialValueText("–")
        self.score.setKeyboardTracking(False)
        self.score.setAccessibleName(tr("Your score"))
        self.score.valueChanged.connect(
            lambda score: self.scored.emit(None if score == _NO_SCORE else float(score))
        )
        self.reset = button(tr("Use Pitchline’s"), lambda: self.scored.emit(None), "quiet")
        machine = tr(
            "Pitchline: {verdict}", verdict=round(cell.prosody.score) if cell.prosody else tr("no score")
        )
        return [label(machine, "muted"), row(label(tr("Your score")), (self.score, 1)), self.reset]


def _judging(buttons: _Buttons, place: int, name: str, judged: SignalInstance) -> list[QPushButton]:
    """A button for each judgement, entered in `buttons`. A second press takes the judgement back."""

    def judge(judgement: Judgement, *_: object) -> None:
        judged.emit(place, judgement if buttons[place, judgement].isChecked() else None)

    for judgement in _JUDGEMENTS:
        made = buttons[place, judgement] = button(VERDICT_SYMBOLS[judgement])
        made.setCheckable(True)
        made.setAccessibleName(f"{name}: {translated(verdict_name(judgement))}")
        made.clicked.connect(partial(judge, judgement))
    return [buttons[place, each] for each in _JUDGEMENTS]
