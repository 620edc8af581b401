"""The table of all Mandarin syllables: click one to hear it in each tone."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShortcut
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from tutor.mandarin.speaking.model import models_of
from tutor.mandarin.text.spelling import BASES, FINALS, INITIALS, initial_and_final, to_marked, to_zhuyin
from tutor.mandarin.text.syllable import NEUTRAL, plain
from tutor.packs.model import Item
from tutor.speech.sound import ModelSound
from tutor.ui.context import Context
from tutor.ui.kit.tone_buttons import ToneButtons, button_text
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Card, button, label, on_key, page_layout, row
from tutor.ui.learn.entries import own_entries
from tutor.ui.learn.model_credit import show_credits
from tutor.ui.sound.player import Clip

_TONES = (1, 2, 3, 4)
_BASE = Qt.ItemDataRole.UserRole


class SyllableTablePage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._base = "ma"
        self.table = QTableWidget(len(FINALS), len(INITIALS))
        self.cells = {base: self._add_cell(base) for base in BASES}
        self._set_up_table()
        self.search = QLineEdit()
        self.search.setPlaceholderText(tr("Find a syllable"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.setFixedWidth(180)
        self.search.textEdited.connect(self._find)
        self.search.returnPressed.connect(self._play_all)
        self.tones = ToneButtons(context, _TONES)
        self.tones.chosen.connect(self._play_tone)
        self.credit = label(role="caption", wrap=True)
        self.practise = button(tr("Practise these"), self._practise, "primary", symbol="microphone")
        self.setLayout(
            page_layout(
                tr("Syllables"),
                tr("Click a syllable to hear its four tones, or press 1 to 4. Not every tone is a word."),
                (self.table, 1),
                Card(self.tones, row((self.credit, 1), self.practise), margin=12),
                actions=[self.search],
            )
        )
        for tone in _TONES:
            QShortcut(str(tone), self, partial(self._play_tone, tone))
        on_key(self.table, "Space", self._play_all)
        context.settings_changed.connect(self._spell)
        self.table.setCurrentItem(self.cells[self._base])
        self._spell()

    def hideEvent(self, event: QHideEvent) -> None:
        self._context.jobs.cancel(self)

    def _add_cell(self, base: str) -> QTableWidgetItem:
        initial, final = initial_and_final(base)
        cell = QTableWidgetItem()
        cell.setData(_BASE, base)
        cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        self.table.setItem(list(FINALS).index(final), list(INITIALS).index(initial), cell)
        return cell

    def _set_up_table(self) -> None:
        table = self.table
        table.setAccessibleName(tr("Syllables, with initials across and finals down"))
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.setWordWrap(False)
        table.setTextElideMode(Qt.TextElideMode.ElideNone)
        table.setStyleSheet("QTableView { font-size: 12px; }")
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setMinimumSectionSize(44)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(28)
        table.currentItemChanged.connect(self._follow)
        table.itemClicked.connect(self._play_all)
        table.itemActivated.connect(self._play_all)

    def _spelled(self, base: str, tone: int | None = None) -> str:
        if self._context.settings.phonetics == "zhuyin":
            return to_zhuyin(base, tone or 1)
        return to_marked(base, tone or NEUTRAL)

    def _spell(self) -> None:
        zhuyin = self._context.settings.phonetics == "zhuyin"
        initials, finals = (list(sounds.values() if zhuyin else sounds) for sounds in (INITIALS, FINALS))
        self.table.setHorizontalHeaderLabels([initial or "–" for initial in initials])
        self.table.setVerticalHeaderLabels([final.replace("v", "ü") or "–" for final in finals])
        for base, cell in self.cells.items():
            cell.setText(self._spelled(base))
        self._follow(self.cells[self._base])

    def _follow(self, cell: QTableWidgetItem | None) -> None:
        self._base = cell.data(_BASE) if cell else self._base
        for tone, each in self.tones.buttons.items():
            each.setText(f"{self._spelled(self._base, tone)}  ·  {button_text(tone)}")

    def _find(self, typed: str) -> None:
        wanted = typed.strip().lower().replace("ü", "v").rstrip("12345")
        found = [
            base
            for base in sorted(BASES, key=lambda b: (len(b), b))
            if base.startswith(wanted) or to_zhuyin(base) == wanted
        ]
        if wanted and found:
            self.table.setCurrentItem(self.cells[found[0]])

    def _play_all(self) -> None:
        self._play(_TONES)

    def _play_tone(self, tone: int) -> None:
        self._play([tone])

    def _play(self, tones: Sequence[int]) -> None:
        self._context.jobs.cancel(self)
        settings, texts = self._context.settings, [(plain(f"{self._base}{tone}"),) for tone in tones]
        self._context.jobs.in_worker(
            models_of, texts, settings.voice_folders, settings.mandarin_voice, done=self._sound, owner=self
        )

    def _sound(self, models: Sequence[ModelSound]) -> None:
        show_credits(self.credit, models)
        self._context.player.play_all([Clip(model.samples) for model in models])

    def _practise(self) -> None:
        self._context.practise.emit(
            own_entries([Item(to_marked(self._base, tone)) for tone in _TONES], "zh"), 0
        )
