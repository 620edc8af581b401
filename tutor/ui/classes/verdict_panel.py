"""The controls with which the teacher has the last word on one take."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QPushButton, QScrollArea, QSpinBox, QWidget

from tutor.classes.cells import Cell, Tone
from tutor.classes.model import Judgement
from tutor.speech.verdicts import VERDICT_SYMBOLS, verdict_name
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Part, button, column, holding, label, row

_JUDGEMENTS: tuple[Judgement, ...] = ("right", "wrong")
_NO_SCORE = -1


class VerdictPanel(QScrollArea):
    judged = Signal(int, object)  # a syllable's place, and a `Judgement` or None
    scored = Signal(object)  # a score or None

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.buttons: dict[tuple[int, Judgement], QPushButton] = {}
        self.setStyleSheet("QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; }")

    def build(self, cell: Cell) -> None:
        self.buttons = {}
        parts = [self._tone_row(place, tone) for place, tone in enumerate(cell.tones)] or self._score_parts(
            cell
        )
        self.setWidget(holding(column(*parts, None, spacing=6)))
        self.show_mark(cell)

    def show_mark(self, cell: Cell) -> None:
        for (place, judgement), each in self.buttons.items():
            each.setChecked(cell.tones[place].teacher == judgement)
        if not cell.tones:
            with QSignalBlocker(self.score):
                self.score.setValue(_NO_SCORE if cell.score is None else round(cell.score))
            self.reset.setEnabled(cell.mark.score is not None)

    def _tone_row(self, place: int, tone: Tone) -> QWidget:
        for judgement in _JUDGEMENTS:
            made = self.buttons[place, judgement] = button(VERDICT_SYMBOLS[judgement])
            made.setCheckable(True)
            made.setAccessibleName(f"{tone.label}: {translated(verdict_name(judgement))}")
            made.clicked.connect(partial(self._judge, place, judgement))
        machine = label(tr("Pitchline: {verdict}", verdict=verdict_name(tone.machine)), "caption")
        words = column(label(tone.label, "heading"), machine, spacing=0)
        return holding(row((words, 1), *(self.buttons[place, each] for each in _JUDGEMENTS), spacing=4))

    def _judge(self, place: int, judgement: Judgement, *_: object) -> None:
        self.judged.emit(place, judgement if self.buttons[place, judgement].isChecked() else None)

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
