"""How each tone pair goes, as a grid of buttons that open it for practice."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from tutor.learners.progress import Tally
from tutor.learners.tone_pairs import ALONE, TonePair
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import label

_EXAMPLES = {1: "1  ā", 2: "2  á", 3: "3  ǎ", 4: "4  à"}
_ENOUGH = 5  # verdicts; with fewer, a percentage would say more than is known


def pair_name(pair: TonePair) -> str:
    first, second = pair
    if second == ALONE:
        return tr("tone {tone} alone", tone=first)
    return tr("{tone}–neutral", tone=first) if second == 5 else f"{first}–{second}"


class HeatMap(QWidget):
    chosen = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setSpacing(4)
        grid.setContentsMargins(0, 0, 0, 0)
        columns = {
            ALONE: tr("alone"),
            **{tone: f"+ {name}" for tone, name in _EXAMPLES.items()},
            5: tr("+ neutral"),
        }
        self.cells: dict[TonePair, QPushButton] = {}
        for place, name in enumerate(columns.values(), 1):
            grid.addWidget(label(name, "caption"), 0, place, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(place, 1)
        for first, name in _EXAMPLES.items():
            grid.addWidget(label(name, "caption"), first, 0)
            grid.setRowStretch(first, 1)
            for place, second in enumerate(columns, 1):
                self.cells[first, second] = cell = QPushButton()
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
                cell.clicked.connect(partial(self.chosen.emit, first, second))
                grid.addWidget(cell, first, place)

    def show_pairs(self, pairs: Mapping[TonePair, Tally], theme: Theme) -> None:
        for pair, cell in self.cells.items():
            tally = pairs.get(pair, Tally())
            right = round(tally.total / 100)
            enough = tally.count >= _ENOUGH
            cell.setEnabled(tally.count > 0)
            cell.setText(f"{tally.mean:.0f}%" if enough else f"{right}/{tally.count}" if tally.count else "·")
            cell.setAccessibleName(
                tr("{pair}: {right} of {total} right", pair=pair_name(pair), right=right, total=tally.count)
            )
            cell.setToolTip(cell.accessibleName())
            fill = _shade(tally.total / tally.count, theme) if enough else theme.hover
            cell.setStyleSheet(
                f"QPushButton {{ background: {fill}; border-color: transparent; "
                "padding: 0; font-size: 13px; font-weight: 600; }"
                f"QPushButton:focus, QPushButton:hover {{ border-color: {theme.text}; }}"
            )


def _shade(percent: float, theme: Theme) -> str:
    """Blue when good and orange when poor, which colour-blind eyes also tell apart; plain at 75%."""
    tint = QColor(theme.voice if percent >= 75 else "#e8710a")
    strength = 0.08 + 0.42 * min(1, abs(percent - 75) / (25 if percent >= 75 else 40))
    return f"rgba({tint.red()}, {tint.green()}, {tint.blue()}, {strength:.0%})"
