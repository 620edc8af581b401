"""The optional ten seconds in which Pitchline learns a voice."""

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from tutor.audio.samples import Samples
from tutor.learners.calibration import calibrate
from tutor.speech.profile import VoiceProfile
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import (
    PAGE_MARGIN,
    Card,
    Notice,
    button,
    label,
    lay_out_dialog,
    row,
)
from tutor.ui.sound.microphone_widgets import Recorder

_SECONDS = 10


def describe_voice(profile: VoiceProfile) -> str:
    if not profile.known:
        return tr("Pitchline doesn't know your voice yet. It learns it from your takes.")
    return tr(
        "Your voice centres on {hertz} Hz. Pitchline refines this with each take.",
        hertz=round(profile.median_hz),
    )


class CalibrationDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.setMinimumWidth(560)
        self.recorder = Recorder(context.microphone, seconds=_SECONDS)
        self.notice = Notice()
        self._time = QProgressBar(maximum=_SECONDS * 10, value=0)
        self._time.setAccessibleName(tr("Time recorded"))
        self._close = button(tr("Skip"), self.accept)
        purpose = tr(
            "High and low mean high and low for you. Read this aloud in your everyday voice, "
            "or talk for ten seconds in the language that you know best."
        )
        text = tr(
            "Is it going to rain today? I hope not! We are meeting some old friends by the river at noon. "
            "After lunch we may walk to the market, buy a few oranges, and take the slow train home."
        )
        passage = Card(label(text, wrap=True))
        parts = passage, self.recorder, self._time, self.notice, None, row(None, self._close)
        lay_out_dialog(self, tr("Calibrate my voice"), purpose, *parts, spacing=12, margin=PAGE_MARGIN)
        self.recorder.recording.began.connect(self.notice.clear)
        self.recorder.recording.grew.connect(self._count)
        self.recorder.recorded.connect(self._analyse)

    def _count(self) -> None:
        recording = self.recorder.recording
        spoken = recording.elapsed - recording.start_time if recording.speech else 0
        self._time.setValue(round(10 * min(spoken, _SECONDS)))

    def _analyse(self, samples: Samples) -> None:
        context = self._context
        context.jobs.in_worker(
            calibrate, samples, context.current.profile, done=self._keep, failed=self.notice.warn, owner=self
        )

    def _keep(self, profile: VoiceProfile) -> None:
        self._context.set_profile(profile)
        self.notice.tell(describe_voice(profile), "success")
        self._close.setText(tr("Done"))
        self._close.setFocus()
