"""The sounds that go wrong most, as a row of buttons that open them for practice."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from tutor.learners.weak_sounds import SoundProgress, WeakSound
from tutor.mandarin.judging.sound_wording import contrast_name
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import Card, button, column, heading, label, row

_SHOWN = 4


class SoundsCard(Card):
    chosen = Signal(WeakSound)

    def __init__(self) -> None:
        self._weak: tuple[WeakSound, ...] = ()
        self.rate = label(role="caption", wrap=True)
        self.buttons = [button("", partial(self._choose, place)) for place in range(_SHOWN)]
        for each in self.buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            each.setMaximumWidth(190)
        words = column(heading(tr("Sounds")), self.rate, spacing=0)
        super().__init__(
            row((words, 3), *((each, 2) for each in self.buttons), margin=(6, 0, 0, 0)), margin=10
        )

    def show_sounds(self, sounds: SoundProgress, *, zhuyin: bool) -> None:
        self._weak = sounds.weak[:_SHOWN]
        counts = {"right": sounds.right, "total": sounds.right + sounds.wrong}
        self.rate.setText(
            tr("Right in {right} of {total} syllables. Choose a mistake to practise it.", **counts)
            if self._weak
            else tr("Right in {right} of {total} syllables.", **counts)
        )
        for place, each in enumerate(self.buttons):
            each.setVisible(place < len(self._weak))
        for each, weak in zip(self.buttons, self._weak, strict=False):
            name = translated(contrast_name(weak.contrast, zhuyin=zhuyin))
            often = tr("{number} of {total}", number=weak.wrong, total=weak.tries)
            each.setText(f"{name}\n{often}")
            each.setAccessibleName(f"{name}: {often}")
            each.setToolTip(each.accessibleName())

    def _choose(self, place: int) -> None:
        self.chosen.emit(self._weak[place])
