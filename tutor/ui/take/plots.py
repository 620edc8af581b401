"""The pitch plot, the range gauge and the Fujisaki plot, on one time axis."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, Signal
from PySide6.QtGui import QColor, QPixmap

from tutor.files.disk import write_atomically
from tutor.practice.chart import Chart, Overlay
from tutor.practice.live_line import LiveLine
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import range_in_semitones
from tutor.ui.context import Context
from tutor.ui.kit.icons import icon
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Card, button, label, row
from tutor.ui.take.commands_plot import CommandsPlot
from tutor.ui.take.gauges import Legend, RangeGauge
from tutor.ui.take.pitch_plot import Caption, PitchPlot

_WIDEST = 7.0  # seconds on screen while following a voice through a long text


class Plots(Card):
    clicked = Signal(int)

    def __init__(self, context: Context, *, explained: bool = True) -> None:
        super().__init__(spacing=2, margin=12)
        self._context = context
        self._chart: Chart | None = None
        self._overlay: Overlay | None = None
        self._reference_range: float | None = None
        self._window = self._home = (0.0, 1.0)
        self.pitch = PitchPlot(context.theme)
        self.commands = CommandsPlot(context.theme)
        self.gauge = RangeGauge(context)
        self._about_pitch = label(role="caption", wrap=True)
        self._about_commands = label(role="caption", wrap=True)
        self.fold = button(tr("Fujisaki commands"), self._toggle_commands, "quiet")
        self.fold.setStyleSheet("QPushButton { padding: 2px 6px 2px 0; font-size: 12px; }")
        for caption in (self._about_pitch, self._about_commands):
            caption.setMaximumHeight(caption.maximumHeight() if explained else 0)
        lower = row(self.commands, spacing=0)
        lower.addSpacing(self.gauge.width())
        self.body.addLayout(row((self._about_pitch, 1), Legend(context)))
        self.body.addLayout(row((self.pitch, 1), self.gauge, spacing=0), 3)
        self.body.addLayout(row(self.fold, (self._about_commands, 1)))
        self.body.addLayout(lower, 1)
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
        *,
        tonal: bool,
        aided: bool = True,
    ) -> None:
        """Unless `aided`, the reference is held back."""
        hint = "" if aided else tr("The model and your line appear once you have spoken.")
        self._tonal = tonal
        self._chart, self._overlay = chart, overlay
        reference = chart if chart and not hint else None
        voice = overlay.warp.of(overlay.commands) if overlay and overlay.commands else None
        self.pitch.show_chart(chart, captions, numbered=tonal, hint=hint)
        self.commands.spans = self.pitch.spans
        self.commands.show_commands(reference.commands if reference else None, voice, tonal=tonal)
        self._reference_range = None
        if reference and reference.has_reference:
            self._reference_range = range_in_semitones(VoiceProfile().from_chao(reference.line))
        self.show_range(None)
        self._explain(tonal, chart is None or chart.has_reference)
        end = chart.end if chart else 1.0
        # Phrase commands come before the voice does, so the axis starts early, and a syllable is centred.
        margin = 0.45 if tonal else 0.5
        self._home = (
            -margin,
            min(end + (margin if tonal else 0.2), _WIDEST * (1 if tonal or not overlay else 4)),
        )
        self._show_times(*self._home)
        self.pitch.show_overlay(overlay)

    def complete_chart(self, shown: Chart, complete: Chart) -> None:
        """Add commands that took longer to find than the rest, if that chart is still on screen."""
        if shown is self._chart and self._reference_range is not None:
            self.commands.show_commands(complete.commands, self.commands.voice, tonal=self._tonal)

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
            width = min(_WIDEST, 1.4 * (tip - self._home[0]))
            start = self._home[0] if width < _WIDEST else tip - 0.25 * width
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
            first = max(self._home[0], place - 1)
            self._show_times(first, first + end - start)
            self.pitch.show_overlay(self._overlay)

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

    def _show_times(self, start: float, end: float) -> None:
        self._window = start, end
        self.pitch.show_times(start, end)
        self.commands.show_times(start, end)

    def _explain(self, tonal: bool, has_reference: bool) -> None:
        if tonal:
            pitch = tr(
                "How high your voice is, within your own range. "
                "Follow the dashed line: native speakers stay in its band."
            )
            commands = tr(
                "The pushes behind the line: an arrow lifts a phrase, and a step raises or lowers one tone."
            )
        else:
            pitch = tr(
                "How high your voice is, word by word. "
                "The dashed line is one good reading, and the band holds the others."
            )
            commands = tr(
                "The pushes behind the line: an arrow starts a phrase, and a step lifts a stressed word."
            )
        if not has_reference:
            pitch = tr(
                "How high your voice is, word by word. This text has no model readings to compare with."
            )
        self._about_pitch.setText(pitch)
        self._about_commands.setText(commands)

    def _toggle_commands(self) -> None:
        self._context.update_settings(show_commands=not self._context.settings.show_commands)

    def _follow_fold(self) -> None:
        shown = self._context.settings.show_commands
        self.commands.setVisible(shown)
        self.body.setStretch(3, int(shown))
        self.fold.setIcon(icon("down" if shown else "next"))
        self.fold.setAccessibleName(tr("Hide the Fujisaki plot") if shown else tr("Show the Fujisaki plot"))
