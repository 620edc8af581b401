"""The settings page. Every change takes effect, and is saved, at once."""

from importlib.metadata import version
from typing import get_args

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QProgressBar, QWidget

from tutor.files.paths import data_home
from tutor.learners.store import MEGABYTE
from tutor.mandarin.judging.sound_wording import REGIONAL_ACCENTS, sound_check_name
from tutor.speech.profile import VoiceProfile
from tutor.speech.verdicts import Strictness, strictness_name
from tutor.ui.context import Context
from tutor.ui.kit.stacking import Stacking
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import (
    Card,
    Notice,
    button,
    choice,
    column,
    confirm,
    heading,
    label,
    page_layout,
    row,
    scrolling,
)
from tutor.ui.learn.choices import interface_choice, setting_choice
from tutor.ui.learn.learners import ask_to_add, ask_to_delete, ask_to_export, ask_to_rename
from tutor.ui.learn.voices import VoicesPanel
from tutor.ui.sound.microphone_widgets import MicrophoneChooser

_BUDGETS_MB = (0, 100, 250, 500, 1000, 2000, 5000)


def _describe_voice(profile: VoiceProfile) -> str:
    if not profile.certainty:
        return tr("Pitchline doesn't know your voice yet. It learns it from your takes.")
    return tr(
        "Your voice centres on {hertz} Hz. Pitchline refines this with each take.",
        hertz=round(profile.median_hz),
    )


class SettingsPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.notice = Notice(closable=True)
        left = column(self._learner(), self._grading(), self._storage(), None, spacing=14)
        right = column(
            self._display(), Card(heading(tr("Model voices")), VoicesPanel(context)), None, spacing=14
        )
        about = tr(
            "Pitchline {version} is free software under the GNU GPL, version 3 or later.",
            version=version("pitchline"),
        )
        page = page_layout(
            tr("Settings"),
            tr("Each learner has their own voice profile, strictness and progress."),
            self.notice,
            (Stacking((left, 1), (right, 1), spacing=14), 1),
            label(about, "caption"),
        )
        self.setLayout(column(scrolling(page)))
        context.progress_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _learner(self) -> Card:
        context = self._context
        self._voice = label(role="muted", wrap=True)
        self._forget = button(tr("Forget my voice"), self._forget_voice)
        return Card(
            row(
                (label(tr("Learner: {name}", name=context.learner.name), "heading", wrap=True), 1),
                button(tr("Rename…"), lambda: ask_to_rename(context, self), "quiet"),
                button(tr("Add a learner…"), lambda: ask_to_add(context, self), "quiet"),
            ),
            _setting(MicrophoneChooser(context.microphone)),
            self._voice,
            row(
                button(tr("Calibrate my voice…"), context.demonstrate.emit, symbol="microphone"),
                self._forget,
                None,
            ),
        )

    def _grading(self) -> Card:
        levels = {
            None: tr("As the pack says"),
            **{level: translated(strictness_name(level)) for level in get_args(Strictness)},
        }
        self.strictness = setting_choice(self._context, "strictness", tr("Strictness for tones"), levels)
        meaning = tr("Lenient marks only clear mistakes. Strict accepts only tones that leave no doubt.")
        checks = {
            None: tr("As the pack says"),
            "regional": translated(sound_check_name("regional")),
            "off": translated(sound_check_name("off")),
        }
        self.sounds = setting_choice(self._context, "sounds", tr("Sounds (initials and finals)"), checks)
        autoplay = QCheckBox(tr("Play the model when I choose an item"))
        autoplay.setChecked(self._context.settings.play_model_first)
        autoplay.toggled.connect(lambda on: self._context.update_settings(play_model_first=on))
        return Card(
            heading(tr("Practice")),
            _setting(self.strictness),
            label(meaning, "muted", wrap=True),
            _setting(self.sounds),
            label(translated(REGIONAL_ACCENTS), "muted", wrap=True),
            autoplay,
        )

    def _display(self) -> Card:
        context = self._context
        themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        scripts = {"simplified": tr("Simplified (汉语)"), "traditional": tr("Traditional (漢語)")}
        phonetics = {"pinyin": tr("Pinyin (mā)"), "zhuyin": tr("Zhuyin (ㄇㄚ)")}
        return Card(
            heading(tr("Display")),
            _setting(setting_choice(context, "theme", tr("Theme"), themes)),
            _setting(interface_choice(context)),
            _setting(setting_choice(context, "script", tr("Characters"), scripts)),
            _setting(setting_choice(context, "phonetics", tr("Pronunciation"), phonetics)),
        )

    def _storage(self) -> Card:
        context = self._context
        options = [
            (tr("{size} MB", size=size) if size else tr("Keep no recordings"), size) for size in _BUDGETS_MB
        ]
        self.budget = choice(tr("Disk budget for recordings"), options, None, self._ask_budget)
        self._used = label(role="muted", wrap=True)
        self._gauge = QProgressBar()
        self._gauge.setAccessibleName(tr("Share of the budget in use"))
        return Card(
            heading(tr("Your data")),
            _setting(self.budget),
            self._gauge,
            self._used,
            row(
                button(tr("Export…"), lambda: ask_to_export(context, self.notice), symbol="export"),
                button(tr("Open the folder"), _open_data_folder, symbol="folder"),
                None,
                button(tr("Delete this learner…"), lambda: ask_to_delete(context, self), "danger"),
            ),
        )

    def _refresh(self) -> None:
        context = self._context
        self._voice.setText(_describe_voice(context.current.profile))
        self._forget.setEnabled(context.current.profile.known)
        used, budget = context.store.recordings_size() / MEGABYTE, context.settings.recordings_budget_mb
        self.budget.setCurrentIndex(sum(size < budget for size in _BUDGETS_MB))
        self._gauge.setValue(round(100 * min(1, used / budget)) if budget else 0)
        self._used.setText(
            tr(
                "All learners' recordings take {used:.1f} MB. Past the budget the oldest are deleted, "
                "sparing each item's first and latest take for as long as possible. Progress is always kept.",
                used=used,
            )
        )

    def _forget_voice(self) -> None:
        self._context.set_profile(VoiceProfile())
        self._refresh()

    def _ask_budget(self, megabytes: int) -> None:
        excess = self._context.store.recordings_size() / MEGABYTE - megabytes
        if excess <= 0:
            self._context.update_settings(recordings_budget_mb=megabytes)
            self._refresh()
            return
        self._refresh()
        question = tr(
            "This deletes {size:.1f} MB of the oldest recordings, for all learners on this computer.",
            size=excess,
        )
        confirm(self, question, tr("Delete"), lambda: self._context.set_budget(megabytes))


def _setting(control: QWidget) -> QLayout:
    """The control's accessible name is its label."""
    control.setFixedWidth(230)
    return row((label(control.accessibleName(), wrap=True), 1), control)


def _open_data_folder() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(data_home()))
