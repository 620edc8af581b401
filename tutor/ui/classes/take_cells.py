"""How a take and a student's sounds look in the class table. Sounds have a line of their own under tones."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from tutor.classes.cells import Cell
from tutor.classes.gradebook import Standing
from tutor.classes.syllables import sounds_verdict_name
from tutor.messages import Message
from tutor.speech.verdicts import VERDICT_SYMBOLS, verdict_name
from tutor.ui.context import Context
from tutor.ui.kit.grid import Grid, Shown, Tinted
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Index

_LINE_BREAK = "\u2028 "
_AT_THE_FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
_CAPTION_PIXELS = 12


@dataclass(frozen=True)
class WithSounds(Shown):
    sounds: str = ""
    sounds_colour: str = ""


class SoundsUnderTones(Tinted):
    def __init__(self, context: Context, grid: Grid) -> None:
        super().__init__(grid)
        self._context, self._cell = context, grid.cells.cell

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if isinstance(self._cell(index.row(), index.column()), WithSounds):
            option.text += _LINE_BREAK  # leaves the lower line to the sounds

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if isinstance(shown := self._cell(index.row(), index.column()), WithSounds):
            font = QFont(option.font)
            font.setPixelSize(_CAPTION_PIXELS)
            painter.save()
            painter.setFont(font)
            painter.setPen(QColor(getattr(self._context.theme, shown.sounds_colour)))
            painter.drawText(option.rect.adjusted(0, 0, 0, -4), _AT_THE_FOOT, shown.sounds)
            painter.restore()


def take_cell(cell: Cell, earlier: int, *, with_sounds: bool) -> Shown:
    melody, sounds = cell.melody_outcome, cell.sounds_outcome
    text = VERDICT_SYMBOLS[melody]
    if cell.score is not None:
        text += f" {cell.score:.0f}"
    elif len(cell.tones) > 1 and melody == "wrong":
        text += f" {cell.tones_right}/{len(cell.tones)}"
    text += " ✎" * cell.checked + " ↺" * bool(earlier)
    tip = "\n".join(filter(None, _explained(cell, earlier, with_sounds)))
    background = "" if cell.outcome == "right" else f"{cell.outcome}_soft"
    if not with_sounds:
        return Shown(text, tip, melody, background, centred=True)
    below = f"{VERDICT_SYMBOLS[sounds]} {tr('sounds')}" if sounds else translated(sounds_verdict_name(None))
    colour = sounds if sounds in ("wrong", "unsure") else "muted"
    return WithSounds(text, tip, melody, background, centred=True, sounds=below, sounds_colour=colour)


def sounds_total(standing: Standing) -> Shown:
    if standing.sounds_unchecked:
        why = tr(
            "This was graded without checking sounds. "
            "Turn them on in the pack’s details if they are off, and grade this homework again."
        )
        return Shown(translated(sounds_verdict_name(None)), why, "muted", centred=True)
    if standing.sounds_result is None:
        return Shown("–", bold=True, centred=True)
    counted = tr(
        "Sounds were checked in {count} of {total} takes.",
        count=standing.sounds_checked,
        total=standing.handed_in,
    )
    return Shown(f"{standing.sounds_result:.0f}%", counted, bold=True, centred=True)


def _explained(cell: Cell, earlier: int, with_sounds: bool) -> list[str]:
    verdict = verdict_name(cell.melody_outcome)
    lines = [translated(cell.doubt or verdict)]
    if with_sounds and not cell.doubt:
        lines = [tr("Tones: {verdict}", verdict=verdict)]
    lines += [f"{where}: {translated(fault)}" for fault, where in cell.faults()]
    if with_sounds:
        lines.append(tr("Sounds: {verdict}", verdict=sounds_verdict_name(cell.sounds_outcome)))
        lines += [f"{where}: {translated(fault)}" for fault, where in cell.sound_faults()]
    lines.append(translated(cell.remark) if isinstance(cell.remark, Message) else cell.remark)
    lines.append(tr("Earlier takes: {count}", count=earlier) if earlier else "")
    return [*lines, *map(translated, cell.tips())]
