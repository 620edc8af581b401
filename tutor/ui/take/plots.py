"""The pitch plot, the range gauge and the Fujisaki plot, on one time axis."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPixmap, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from tutor.files.disk import write_atomically
from tutor.practice.chart import Chart, Overlay
from tutor.practice.live_line import LiveLine
from tutor.practice.pushes import Push, pushes_of
from tutor.speech.track import STEP, frame_at, range_in_semitones
from tutor.ui.context import Context
from tutor.ui.kit.icons import icon
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Card, button, label, row
from tutor.ui.take.commands_plot import CommandsPlot
from tutor.ui.take.gauges import RangeGauge
from tutor.ui.take.legend import Legend, commands_caption, pitch_caption
from tutor.ui.take.pitch_plot import Caption, PitchPlot

_LEAD = 0.45  # seconds


class Plots(Card):
    clicked = Signal(int)

    def __init__(self, context: Context, *, explained: bool = True) -> None:
        super().__init__(spacing=2, margin=12)
        self._context = context
        self._chart: Chart | None = None
        self._overlay: Overlay | None = None
        self._reference_range: float | None = None
        self._tonal = self._aided = True
        self._names: Sequence[str] = ()
        self._window = self._whole = (0.0, 1.0)
        self.pitch = PitchPlot(context.theme)
        self.commands = CommandsPlot(context.theme)
        self.legend = Legend(context)
        self.scroll_bar = QScrollBar(Qt.Orientation.Horizontal)
        self.scroll_bar.setAccessibleName(tr("Scroll the plots"))
        self.scroll_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroll_bar.setSingleStep(25)
        self.scroll_bar.hide()
        self.scroll_bar.valueChanged.connect(lambda frame: self._show_from(frame * STEP - _LEAD))
        self.pitch.resized.connect(lambda: self._show_from(self._window[0]))
        self.commands.pointed.connect(self._point_out)
        self.gauge = RangeGauge(context)
        self.about_pitch = label(role="caption", wrap=True)
        self.about_commands = label(role="caption", wrap=True)
        self.fold = button(tr("Fujisaki commands"), self._toggle_commands, "quiet")
        self.fold.setStyleSheet("QPushButton { padding: 2px 6px 2px 0; font-size: 12px; }")
        for caption in (self.about_pitch, self.about_commands):
            caption.setMaximumHeight(caption.maximumHeight() if explained else 0)
        lower = row(self.commands, spacing=0)
        lower.addSpacing(self.gauge.width())
        self.body.addLayout(row((self.about_pitch, 1), self.legend))
        self.body.addLayout(row((self.pitch, 1), self.gauge, spacing=0), 3)
        self.body.addLayout(row(self.fold, (self.about_commands, 1)))
        self.body.addLayout(lower, 1)
        self.body.addWidget(self.scroll_bar)
        for plot in (self.pitch, self.commands):
            plot.clicked.connect(self.clicked)
            context.theme_changed.connect(plot.set_theme)
        context.settings_changed.connect(self._follow_fold)
        self._follow_fold()

    def show_chart(
        self,
        chart: Chart | None,
        captions: Sequence[Caption] = (),
        overlay: Overlay | None = None,
        earlier: Sequence[Overlay] = (),
        *,
        tonal: bool,
        aided: bool = True,
    ) -> None:
        """Unless `aided`, the reference is held back."""
        hint = "" if aided else tr("The model and your line appear once you have spoken.")
        self._tonal, self._aided, self._names = tonal, aided, [each.name or each.text for each in captions]
        self._chart, self._overlay = chart, overlay
        self.pitch.show_chart(chart, captions, earlier, numbered=tonal, hint=hint)
        self.commands.spans = self.pitch.spans
        self._show_commands()
        self._reference_range = None
        if chart and aided and chart.has_reference:
            self._reference_range = range_in_semitones(chart.profile.from_chao(chart.line))
        self.show_range(None)
        self.legend.show_key(chart, tonal=tonal, earlier=bool(earlier))
        self.about_pitch.setText(pitch_caption(chart, tonal=tonal))
        # Phrase commands come before the voice does, so the axis starts early, and a syllable is centred.
        self._whole = -_LEAD, (chart.end if chart else 1.0) + (_LEAD if tonal else 0.2)
        self._show_from(-_LEAD)
        self.pitch.show_overlay(overlay)
        flagged = (
            span for span, each in zip(self.pitch.spans, captions, strict=False) if each.verdict == "wrong"
        )
        if span := next(flagged, None):
            self.reveal(span[1])

    def complete_chart(self, shown: Chart, complete: Chart) -> None:
        """Add commands that took longer to find than the rest, if that chart is still on screen."""
        if shown is self._chart:
            self._chart = complete
            self._show_commands()

    def _show_commands(self) -> None:
        pushes = (
            pushes_of(self._chart, self._overlay, tonal=self._tonal) if self._chart and self._aided else ()
        )
        self.commands.show_pushes(pushes, self._names, tonal=self._tonal)
        self._point_out(None)

    def _point_out(self, push: Push | None) -> None:
        self.pitch.show_push(push)
        self.about_commands.setText(
            self.commands.described(push) if push else commands_caption(tonal=self._tonal)
        )

    def show_range(self, semitones: float | None) -> None:
        self.gauge.show_range(semitones, self._reference_range)

    def show_live(self, line: LiveLine | None) -> None:
        if line is None:
            if self.gauge.semitones is not None:
                self.pitch.clear_voice()
                self.show_range(None)
            return
        start, end = self._window
        tip = float(line.places[-1])
        if not start <= tip <= end:
            width = min(self.pitch.widest, 1.4 * (tip + _LEAD))
            start = -_LEAD if width < self.pitch.widest else tip - 0.25 * width
            self._show_times(start, start + width)
        self.pitch.show_live(line)
        self.show_range(line.range_semitones)

    def show_cursor(self, place: float | None) -> None:
        if place is not None:
            self.reveal(place)
        self.pitch.show_cursor(place)
        self.commands.show_cursor(place)

    def reveal(self, place: float) -> None:
        """Turn the page of a text too long for the screen."""
        start, end = self._window
        if self._chart and 0 <= place <= self._chart.end and not start <= place <= end:
            self._show_from(place - (end - start) / 4)

    def save_picture(self, path: Path) -> None:
        """As PNG, at twice the size on screen."""
        picture = QPixmap(self.size() * 2)
        picture.setDevicePixelRatio(2)
        picture.fill(QColor(self._context.theme.surface))
        for plot in (self.pitch, self.commands):
            plot.draw_at(2)
        self.render(picture)
        for plot in (self.pitch, self.commands):
            plot.draw_at(None)
        content = QBuffer()
        picture.save(content, "PNG")
        write_atomically(path, bytes(content.data().data()))

    def _show_from(self, start: float) -> None:
        first, last = self._whole
        width = min(last - first, self.pitch.widest)
        start = max(first, min(start, last - width))
        self._show_times(start, start + width)

    def _show_times(self, start: float, end: float) -> None:
        self._window = start, end
        self.pitch.show_times(start, end)
        self.commands.show_times(start, end)
        first, last = self._whole
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(frame_at(first + _LEAD), frame_at(last - (end - start) + _LEAD))
            self.scroll_bar.setPageStep(frame_at(end - start))
            self.scroll_bar.setValue(frame_at(start + _LEAD))
        self.scroll_bar.setVisible(self.scroll_bar.maximum() > 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.scroll_bar.isVisible():
            turn = event.angleDelta().x() or event.angleDelta().y()
            self._show_from(self._window[0] - turn / 240)
        else:
            event.ignore()

    def _toggle_commands(self) -> None:
        self._context.update_settings(show_commands=not self._context.settings.show_commands)

    def _follow_fold(self) -> None:
        shown = self._context.settings.show_commands
        self.commands.setVisible(shown)
        self.body.setStretch(3, int(shown))
        self.fold.setIcon(icon("down" if shown else "next"))
        self.fold.setAccessibleName(tr("Hide the Fujisaki plot") if shown else tr("Show the Fujisaki plot"))
