"""The row of controls under the plots: record, and listen."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QPushButton, QWidget

from tutor.speech.sound import ModelSound
from tutor.speech.synthesiser_file import MEGABYTES, installed_model
from tutor.ui.context import Context
from tutor.ui.kit.icons import icon
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import ButtonRole, button, column, label, plain_tooltip, restyle, row
from tutor.ui.sound.microphone_widgets import LevelMeter, MicrophoneChooser
from tutor.ui.sound.synthesiser import with_synthesiser
from tutor.ui.take.playlist import ALL, Kind, Playlist


def key_button(
    text: str,
    on_click: Callable[[], object] | None,
    symbol: str = "",
    *,
    key: str = "",
    about: str = "",
    role: ButtonRole = "plain",
    small: bool = False,
) -> QPushButton:
    """A button that a click doesn't focus, so that Space goes on recording."""
    made = button(text, on_click, "quiet" if small else role, symbol=symbol)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)
    if small:
        made.setStyleSheet("QPushButton { padding: 3px 7px; font-size: 12px; }")
    if key:
        made.setShortcut(QKeySequence(key))
    if about:
        made.setAccessibleName(about)
        made.setToolTip(plain_tooltip(f"{about} ({key})" if key else about))
    return made


class Transport(QWidget):
    def __init__(self, context: Context, playlist: Playlist) -> None:
        super().__init__()
        self._playlist = playlist
        self._recording = False
        self.record = key_button("", None, role="primary")
        self.record.setMinimumSize(176, 40)
        self.record.setToolTip(
            tr("Press Space and speak: the take stops by itself. Or hold Space while you speak.")
        )
        self.meter = LevelMeter(context.microphone)
        self.chooser = MicrophoneChooser(context.microphone)
        self.chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.chooser.setFixedWidth(176)
        self.chooser.setStyleSheet(
            "QComboBox { font-size: 12px; padding: 2px 20px 2px 6px; background: transparent; }"
            "QComboBox:!focus { border-color: transparent; }"
        )
        self.play: dict[Kind, QPushButton] = {
            "model": key_button(
                tr("Model"), lambda: playlist.play(["model"]), "speaker", key="M", about=tr("Play the model")
            ),
            "take": key_button(
                tr("My take"), lambda: playlist.play(["take"]), "play", key="T", about=tr("Play my take")
            ),
            "corrected": key_button(
                tr("Corrected"),
                lambda: playlist.play(["corrected"]),
                "play",
                key="C",
                about=tr("Play my own voice, corrected"),
            ),
        }
        self.compare = key_button(
            tr("All three"),
            playlist.play,
            key="A",
            about=tr("Play the model, my take and the correction in turn"),
        )
        self.slow = key_button(tr("Slow"), None, key="S", about=tr("Play slowly, at the same pitch"))
        self.slow.setCheckable(True)
        self.slow.toggled.connect(self._set_slow)
        self.status = label(role="caption")
        self.credit = label(role="caption", wrap=True)
        self.credit.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.get_voice = key_button(
            tr("Get a voice ({megabytes} MB)…", megabytes=MEGABYTES),
            lambda: with_synthesiser(context, self),
            "download",
            small=True,
        )
        self.other_voice = key_button(tr("Other voice"), None, "person", key="V", small=True)
        self.show_credit(None)
        self.setLayout(
            column(
                row(self.record, None, *self.play.values(), self.compare, self.slow, spacing=6),
                row(
                    self.chooser,
                    self.meter,
                    self.status,
                    (self.credit, 1),
                    self.get_voice,
                    self.other_voice,
                    spacing=6,
                ),
                spacing=3,
            )
        )
        playlist.changed.connect(self._offer)
        playlist.heard.connect(self._light)
        playlist.ended.connect(lambda: self._light(None))
        self.show_recording(False)

    def show_recording(self, recording: bool) -> None:
        self._recording = recording
        self.record.setText(tr("Stop  (Space)") if recording else tr("Record  (Space)"))
        self.record.setIcon(icon("stop" if recording else "microphone", on_accent=not recording))
        restyle(self.record, "danger" if recording else "primary")
        self._offer()

    def show_credit(self, model: ModelSound | None, *, wanting: bool = False) -> None:
        """`wanting` if the item has no voice, and no more is coming."""
        credit = tr("No voice here has this text.") * wanting
        self.credit.setText(translated(model.credit) if model else credit)
        self.get_voice.setVisible(wanting and not installed_model())
        self.other_voice.setVisible(model is not None and model.has_others)

    def show_synthesising(self) -> None:
        self.show_credit(None)
        self.credit.setText(tr("Making a synthetic voice for this text…"))

    def _offer(self) -> None:
        for kind, each in self.play.items():
            each.setEnabled(self._playlist.has(kind) and not self._recording)
        self.compare.setEnabled(sum(map(self._playlist.has, ALL)) > 1 and not self._recording)

    def _light(self, playing: Kind | None) -> None:
        for kind, each in self.play.items():
            each.setDown(kind == playing)

    def _set_slow(self, slow: bool) -> None:
        self._playlist.slow = slow
