"""A Mandarin item's syllables, each with a menu of its readings and the tones that count as right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QScrollArea, QToolButton

from tutor.mandarin.judging.wording import described_tone, short_tone_name
from tutor.mandarin.text.syllable import Syllable, plain
from tutor.packs.model import Item
from tutor.packs.outline import syllables_if_any, with_reading, with_tones
from tutor.ui.context import Context
from tutor.ui.kit.translation import tr, translated
from tutor.ui.kit.widgets import holding, plain_tooltip, row

_MOST_CHIPS = 200


class SyllableChips(QScrollArea):
    edited = Signal(object)  # the item as it should be now

    def __init__(self, context: Context) -> None:
        super().__init__(widgetResizable=True)
        self._context = context
        self._item = Item("")
        self.chips: list[QToolButton] = []
        self.setFixedHeight(88)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_item(self, item: Item) -> None:
        self._item = item
        syllables = syllables_if_any(item)[:_MOST_CHIPS]
        self.chips = [self._chip(place, syllable) for place, syllable in enumerate(syllables)]
        if earlier := self.takeWidget():
            earlier.deleteLater()  # not at once: one of its menus may be what made this change
        self.setWidget(holding(row(*self.chips, None, spacing=6)))
        self.setVisible(bool(syllables))

    def _chip(self, place: int, syllable: Syllable) -> QToolButton:
        doubtful = bool(syllable.alternatives) and not self._item.reading
        as_written = syllable.tones == (syllable.written,)
        spoken = (
            translated(short_tone_name(syllable.written))
            if as_written
            else tr("say {tones}", tones="/".join(map(str, syllable.tones)))
        )
        chip = QToolButton()
        chip.setText(
            "\n".join(filter(None, [syllable.hanzi, syllable.marked + " ?" * doubtful, f"{spoken} ▾"]))
        )
        chip.setMinimumWidth(62)
        chip.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        about = (
            translated(syllable.reason)
            if syllable.reason
            else tr("Choose its reading, or the tones to accept.")
        )
        chip.setToolTip(plain_tooltip(about))
        if doubtful:
            theme = self._context.theme
            chip.setStyleSheet(
                f"QToolButton {{ background: {theme.unsure_soft}; border-color: {theme.unsure}; }}"
            )
        menu = QMenu(chip)
        menu.aboutToShow.connect(partial(self.fill_menu, menu, place))
        chip.setMenu(menu)
        return chip

    def fill_menu(self, menu: QMenu, place: int) -> None:
        item = self._item
        syllable = syllables_if_any(item)[place]

        def offer(text: str, checked: bool, change: Callable[[], Item]) -> None:
            action = menu.addAction(f"✓  {text}" if checked else f"     {text}")
            action.triggered.connect(lambda: self.edited.emit(change()))

        menu.clear()
        by_dictionary = syllables_if_any(Item(item.text))[place : place + 1]
        others = [pinyin for each in by_dictionary for pinyin in (each.pinyin, *each.alternatives)]
        readings = list(dict.fromkeys([*others, syllable.pinyin]))
        for pinyin in readings if len(readings) > 1 else ():
            text = tr("Read it as {pinyin}", pinyin=plain(pinyin).marked)
            offer(text, pinyin == syllable.pinyin, partial(with_reading, item, place, pinyin))
        menu.addSeparator()
        for tone in range(1, 6):
            accepted = tone in syllable.tones
            toggled = (
                [each for each in syllable.tones if each != tone] if accepted else [*syllable.tones, tone]
            )
            offer(
                tr("Accept {tone}", tone=described_tone(tone)),
                accepted,
                partial(with_tones, item, place, toggled),
            )
        if item.tones and item.tones[place]:
            offer(tr("Go back to the usual tones"), False, partial(with_tones, item, place, ()))
