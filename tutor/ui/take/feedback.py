"""The verdict or score, and the advice, beside the text."""

from collections.abc import Sequence
from dataclasses import astuple
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea

from tutor.english.judging.scores import Prosody
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import LabelRole, column, holding, label, restyle, row
from tutor.ui.take.gauges import part_bars


class Feedback(QScrollArea):
    def __init__(self, context: Context) -> None:
        super().__init__(widgetResizable=True)
        self.headline = label(wrap=True)
        self.headline.setStyleSheet("QLabel { font-size: 20px; font-weight: 600; }")
        self.aside = label(role="caption")
        self.timer = label(role="figure")
        self.timer.setAccessibleName(tr("Time left"))
        self.timer.setToolTip(self.timer.accessibleName())
        self.timer.hide()
        self.lines: Sequence[str] = ()
        self._advice = label(wrap=True)
        self._advice.setTextFormat(Qt.TextFormat.RichText)  # for the space between paragraphs; all is escaped
        self._advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.bars = part_bars(context)
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(2)
        grid.setContentsMargins(0, 0, 0, 2)
        for place, bar in enumerate(self.bars):
            grid.addWidget(bar, *divmod(place, 2))
        self._parts = holding(grid)
        top = row((self.headline, 1), self.aside, self.timer, spacing=4)
        content = holding(column(top, self._parts, (self._advice, 1), spacing=4))
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Result and advice"))
        self.tell("")

    def tell(self, headline: str, lines: Sequence[str] = (), role: LabelRole = "body") -> None:
        self._parts.hide()
        self.aside.clear()
        self._say(headline, lines, role)

    def show_listening(self) -> None:
        """Not announced, since a screen reader's voice would be recorded."""
        self.headline.setText(tr("Listening…"))
        self._show_lines([line for line in self.lines if line != self.model_hint()])

    def show_timer(self, seconds: int | None) -> None:
        self.timer.setVisible(seconds is not None)
        self.timer.setText("{}:{:02}".format(*divmod(seconds or 0, 60)))

    @staticmethod
    def model_hint() -> str:
        """Only for when M plays something."""
        return tr("Press M to hear the model first.")

    def show_prosody(self, prosody: Prosody, lines: Sequence[str]) -> None:
        self._parts.setVisible(prosody.parts is not None)
        for bar, score in zip(self.bars, astuple(prosody.parts) if prosody.parts else (), strict=False):
            bar.show_score(score)
        self.aside.setText(tr("{percent}% read", percent=int(100 * prosody.completeness)))
        self._say(f"{prosody.score:.0f} · {translated(prosody.band)}", lines, "body")

    def _say(self, headline: str, lines: Sequence[str], role: LabelRole) -> None:
        spoken = " ".join([headline, *lines])
        if headline and spoken != self.accessibleDescription():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken))
        self.setAccessibleDescription(spoken)
        self.headline.setText(headline)
        if role != self.headline.property("role"):
            restyle(self.headline, role)
        self._show_lines(lines)

    def _show_lines(self, lines: Sequence[str]) -> None:
        self.lines = lines
        self._advice.setText("".join(f'<p style="margin: 0 0 5px 0">{escape(line)}</p>' for line in lines))
