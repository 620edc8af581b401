"""The one screen between a new learner and their first take."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from tutor.packs.library import available_packs
from tutor.practice.model_voice import model_for
from tutor.speech.result import Lang
from tutor.ui.context import Context
from tutor.ui.kit.icons import app_icon
from tutor.ui.kit.translation import interface_is_chinese, tr
from tutor.ui.kit.widgets import (
    PAGE_MARGIN,
    Card,
    Notice,
    button,
    column,
    heading,
    holding,
    label,
    row,
)
from tutor.ui.learn.choices import interface_choice
from tutor.ui.sound.microphone_widgets import MicrophoneChooser, Recorder


class FirstStartPage(QWidget):
    finished = Signal(str)  # the page to go to

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.start = button(tr("Start practising"), lambda: self.finish("practise"), "primary")
        self.start.setMinimumSize(190, 40)
        self.start.setAutoDefault(True)
        graded = tr(
            "Pitchline grades Mandarin tones and sounds, and English melody and rhythm. "
            "It works offline, and your voice stays on this computer."
        )
        logo = label()
        logo.setPixmap(app_icon().pixmap(64))
        greeting = (
            label(tr("Welcome to Pitchline"), "title"),
            label(
                tr("Speak, and see the melody of your voice drawn over a good example."), "muted", wrap=True
            ),
        )
        steps = holding(
            column(
                row(logo, (column(*greeting, spacing=2), 1), spacing=16),
                self._language_step(),
                self._microphone_step(),
                label(graded, "muted", wrap=True),
                row(
                    button(tr("I am a teacher"), lambda: self.finish("packs"), "quiet", symbol="class"),
                    None,
                    self.start,
                ),
                spacing=14,
            )
        )
        steps.setFixedWidth(680)
        self.setLayout(
            column(
                row(None, label("Interface / 界面", "muted"), interface_choice(context)),
                None,
                row(None, steps, None),
                None,
                None,
                margin=PAGE_MARGIN,
            )
        )
        self.setFocusProxy(self.start)
        QTimer.singleShot(100, self, self._get_ready)

    def _get_ready(self) -> None:
        """After the first paint: find the microphone, and load the models while the learner reads."""

        if not self.isVisible():
            return
        context = self._context
        context.microphone.look()
        pack = min(available_packs(), key=lambda pack: pack.lang != self._language())
        context.jobs.in_worker(model_for, pack, pack.items[0], owner=self)

    def _language(self) -> Lang:
        return "zh" if self.languages["zh"].isChecked() else "en"

    def _language_step(self) -> Card:
        self.languages = {
            "zh": button(tr("Mandarin tones") + "\nmā  má  mǎ  mà", role="choice"),
            "en": button(tr("English intonation") + "\nReally? ↗   Really. ↘", role="choice"),
        }
        group = QButtonGroup(self)
        for each in self.languages.values():
            each.setCheckable(True)
            each.setFixedHeight(84)
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            group.addButton(each)
        self.languages["en" if interface_is_chinese() else "zh"].setChecked(True)
        choices = row(*((each, 1) for each in self.languages.values()), spacing=12)
        return Card(heading(tr("1. What would you like to practise?")), choices, spacing=12)

    def _microphone_step(self) -> Card:
        microphone = self._context.microphone
        self.recorder = Recorder(microphone, seconds=1.5, text=tr("Test: say “hello”"))
        self.notice = Notice()
        self.recorder.recording.began.connect(self.notice.clear)
        self.recorder.recorded.connect(self._confirm_voice)
        microphone.changed.connect(self._show_problem)
        test = row((self.recorder, 1))
        test.addWidget(MicrophoneChooser(microphone), alignment=Qt.AlignmentFlag.AlignTop)
        return Card(heading(tr("2. Check your microphone")), test, self.notice, spacing=12)

    def _show_problem(self) -> None:
        if problem := self._context.microphone.problem:
            self.recorder.note.hide()
            self.notice.warn(problem)

    def _confirm_voice(self) -> None:
        if self.recorder.note.isHidden():  # otherwise it names a fault, such as clipping
            self.notice.tell(tr("Pitchline can hear you."), "success")
            self.start.setFocus()

    def finish(self, page: str) -> None:
        self._context.update_settings(language=self._language())
        self.finished.emit(page)
