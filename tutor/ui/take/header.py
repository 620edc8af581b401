"""The top of the practice page: the way through the items, what is graded, and the mode."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from tutor.mandarin.result import SoundCheck
from tutor.speech.result import Lang
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import label, row
from tutor.ui.take.pacing import Mode
from tutor.ui.take.transport import key_button


class Header(QWidget):
    stepped = Signal(int)
    mode_chosen = Signal(str)

    def __init__(self, options: QMenu) -> None:
        super().__init__()
        self.previous = key_button(
            "", lambda: self.stepped.emit(-1), "previous", key="P", about=tr("Previous item")
        )
        self.next = key_button(
            tr("Next"), lambda: self.stepped.emit(1), "next", key="N", about=tr("Next item")
        )
        self.back = key_button("", None, "previous")
        self.back.hide()
        self._place = label(role="muted")
        self._graded = label(role="caption", wrap=True)
        self.modes = {
            mode: key_button(text, lambda mode=mode: self.mode_chosen.emit(mode), about=about)  # type: ignore[misc]
            for mode, text, about in (
                ("practice", tr("Practise"), tr("Practise: listen and speak at your own pace")),
                ("hands_free", tr("Hands-free"), tr("Hands-free: listen, speak, see, next, with no keys")),
                ("check", tr("Check"), tr("Check: no model and no live line until you have spoken")),
            )
        }
        for each in self.modes.values():
            each.setCheckable(True)
            each.setProperty("role", "quiet")
        more = key_button(
            "",
            lambda: options.popup(more.mapToGlobal(more.rect().bottomLeft())),
            "more",
            about=tr("More options"),
        )
        layout = row(
            self.previous,
            self.next,
            self.back,
            self._place,
            (self._graded, 1),
            *self.modes.values(),
            more,
            spacing=6,
        )
        layout.insertSpacing(4, 8)
        self.setLayout(layout)

    def show_place(self, index: int, count: int, lang: Lang, *, in_part: bool) -> None:
        self._place.setText(tr("{number} of {total}", number=index + 1, total=count))
        self.previous.setEnabled(index > 0)
        self.back.setText(tr("Back to the sentence") if lang == "zh" else tr("Back to the passage"))
        self.back.setVisible(in_part)
        for each in (self.previous, self.next, self._place):
            each.setVisible(not in_part)

    def show_what_is_graded(self, lang: Lang, sound_check: SoundCheck) -> None:
        mandarin = {
            "standard": tr("Tones and sounds are graded."),
            "regional": tr("Tones and sounds are graded. Regional accents pass."),
            "off": tr("Tones are graded, not vowels or consonants."),
        }
        self._graded.setText(
            mandarin[sound_check]
            if lang == "zh"
            else tr("Melody and rhythm are graded, not vowels or consonants.")
        )

    def show_mode(self, mode: Mode) -> None:
        for name, each in self.modes.items():
            each.setChecked(name == mode)
            each.setStyleSheet(
                ""
                if name != mode
                else "QPushButton { background: palette(base); border-color: palette(highlight); "
                "font-weight: 400; }"
            )
