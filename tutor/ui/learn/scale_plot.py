"""The four tones on the five-level scale, and beside them a learner's own speech."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tutor.mandarin.text.syllable import Syllable
from tutor.practice.chart import Warp, joined
from tutor.practice.live_line import LiveLine
from tutor.practice.tone_chart import tone_chart
from tutor.speech.profile import VoiceProfile
from tutor.speech.sound import Sound
from tutor.speech.track import STEP, Floats
from tutor.ui.kit.theme import Theme
from tutor.ui.kit.translation import tr
from tutor.ui.take.pitch_plot import Caption, PitchPlot

_SPEECH_WIDTH = 1.1  # in the chart's seconds
_HERTZ_WIDTH = 0.36


class ScalePlot(PitchPlot):
    """Once a voice is known, each level is labelled with its pitch in that voice."""

    def __init__(self, theme: Theme, syllables: list[Syllable]) -> None:
        self._profile = VoiceProfile()
        super().__init__(theme)
        tones = joined([tone_chart([syllable]) for syllable in syllables])
        start = len(tones.line) * STEP
        self._chart = replace(tones, spans=(*tones.spans, (start, start + _SPEECH_WIDTH)))
        self.show_times(-0.2, self._chart.end + _HERTZ_WIDTH)

    def name_tones(self, names: list[str]) -> None:
        captions = [*map(Caption, names), Caption(tr("your speech"))]
        self.show_chart(self._chart, captions, numbered=True, hint="")

    def show_voice(self, profile: VoiceProfile) -> None:
        self._profile = profile
        self.repaint_backdrop()

    def show_speech(self, hertz: Floats, profile: VoiceProfile, seconds: float) -> None:
        """`seconds` of speech fill its column."""
        times = np.arange(len(hertz)) * STEP
        places = np.interp(times, (0, seconds), self._chart.spans[-1])
        # The tracker's stray octaves would only puzzle.
        levels = profile.to_chao(hertz)
        self.show_live(LiveLine(times, places, np.where(np.abs(levels - 3) < 3, levels, np.nan), 0.0))

    def follow(self, tone: int, sound: Sound, time: float) -> None:
        place = Warp.between(sound.spans, self._chart.spans[tone:])(time)
        self.show_cursor(float(np.clip(place, *self._chart.spans[tone])))

    @property
    def hertz(self) -> dict[int, int]:
        """Each level's pitch in the voice that is shown."""
        levels = range(1, 6) if self._profile.known else ()
        return {level: round(float(self._profile.from_chao(level))) for level in levels}

    def paint_backdrop(self, painter: QPainter) -> None:
        super().paint_backdrop(painter)
        if self.chart is None:
            return
        left = self.x_of(self.chart.end) + 2
        painter.setPen(QColor(self.theme.text))
        for level, hertz in self.hertz.items():
            place = QRectF(left, self.y_of(level) - 9, self.area.right() - left, 18)
            painter.fillRect(place, QColor(self.theme.surface))
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, tr("{hertz} Hz", hertz=hertz))
