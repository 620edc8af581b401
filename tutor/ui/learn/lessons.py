"""The Practise page: the choice of pack, lesson and item, beside the place where one speaks."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QPaintEvent, QPalette, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QStyle, QStyleOptionComboBox, QStylePainter, QWidget

from tutor.learners.progress import latest_outcomes
from tutor.packs.library import available_packs, is_bundled
from tutor.packs.model import Lesson, Pack
from tutor.ui.context import Context, Entry
from tutor.ui.kit.icons import icon
from tutor.ui.kit.pack_names import pack_names
from tutor.ui.kit.translation import in_interface_language, tr
from tutor.ui.kit.widgets import Notice, button, column, holding, label, row, scrolling, show_dialog
from tutor.ui.learn.anything import AnythingDialog
from tutor.ui.learn.item_list import ItemList, ItemRow
from tutor.ui.learn.opening import Opening
from tutor.ui.take.page import PracticePage

_PANEL_WIDTH = 264
_NARROW = 1000  # under this width the panel and the practice take turns
_MOST_EXPLANATION_HEIGHT = 230


class LessonsPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._packs = available_packs()
        self._entries: Sequence[Entry] = ()
        self._index = 0
        self._packs_stale = False
        self.practice = PracticePage(context)
        self.opening = Opening(context, self.practice)
        self.panel = self._panel()
        self.unfold = button("", self._toggle_panel, "quiet")
        self.unfold.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._fold_bar = holding(row(self.unfold, None, margin=(12, 6, 12, 0)))
        self._unfolded = False
        self.setLayout(column(self._fold_bar, (row(self.panel, (self.opening, 1), spacing=0), 1), spacing=0))
        self.setFocusProxy(self.opening)
        for chosen in (self.lessons.activated, self.items.chosen, self.items.clicked):
            chosen.connect(self.opening.dismiss)
        self.packs.activated.connect(lambda index: self.open_pack(self._packs[index].slot))
        self.lessons.activated.connect(self._choose_lesson)
        self.items.chosen.connect(self._choose_item)
        self.items.clicked.connect(self._back_to_practice)
        self.practice.item_changed.connect(self._follow)
        self.practice.queue_finished.connect(self._next_lesson)
        context.progress_changed.connect(self._mark)
        context.packs_changed.connect(self._reload_packs)
        QShortcut(QKeySequence("Ctrl+L"), self, self._offer_lessons)
        QShortcut(QKeySequence("Ctrl+T"), self, self._ask_for_text)
        self._list_packs()
        self._resume()

    def _panel(self) -> QFrame:
        self.packs, self.lessons = _Chooser(tr("Pack")), _Chooser(tr("Lesson"))
        self.explanation = label(wrap=True)
        self.explanation.setStyleSheet("font-size: 13px")
        self._explanation_area = scrolling(column(self.explanation, None))
        self._explanation_area.setBackgroundRole(QPalette.ColorRole.Base)
        self.notice = Notice()
        self.items = ItemList(self._context, tr("Items of the lesson"))
        self.tally = label(role="caption")
        self.anything = button(tr("Practise anything…"), self._ask_for_text, symbol="pencil")
        self.hand_in = button(tr("Hand in…"), self._hand_in, symbol="export")
        self.four_tones = button(tr("Tones in my voice…"), self.opening.demonstrate, symbol="speaker")
        for each in (self.anything, self.four_tones):
            each.clicked.connect(self._back_to_practice)
        parts = (self.packs, self.lessons, self.notice, self._explanation_area, (self.items, 1), self.tally)
        panel = QFrame()
        panel.setProperty("role", "panel")
        panel.setLayout(column(*parts, self.hand_in, self.four_tones, self.anything, margin=12))
        return panel

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        narrow = self.width() < _NARROW
        self._unfolded &= narrow
        self._fold_bar.setVisible(narrow)
        self.unfold.setText(tr("Back to practice") if self._unfolded else tr("Lessons and items"))
        self.unfold.setIcon(icon("previous" if self._unfolded else "pack"))
        self.panel.setMinimumWidth(_PANEL_WIDTH)
        self.panel.setMaximumWidth(self.width() if self._unfolded else _PANEL_WIDTH)
        self.panel.setVisible(self._unfolded or not narrow)
        self.opening.setVisible(not self._unfolded)

    def _toggle_panel(self) -> None:
        self._unfolded = not self._unfolded
        self._arrange()
        (self.items if self._unfolded else self.opening).setFocus()

    def _offer_lessons(self) -> None:
        if self.panel.isHidden():
            self._toggle_panel()
        self.lessons.showPopup()

    def _back_to_practice(self) -> None:
        if self._unfolded:
            self._toggle_panel()
        self.opening.setFocus()

    def open_pack(self, slot: str) -> None:
        """At the first lesson that has something not yet said right."""
        self._list_packs()
        if (pack := self._pack_in(slot)) is None:
            self._follow(self._index)  # it has no items
            return
        outcomes = latest_outcomes(self._context.store, self._context.learner.id)
        unfinished = (
            number
            for number, lesson in enumerate(pack.lessons)
            if any(outcomes.get(item.key) != "right" for item in lesson.items)
        )
        self._open(pack, next(unfinished, 0))

    def show_entries(self, entries: Sequence[Entry], index: int) -> None:
        self.opening.set_aside()
        self._entries = entries
        self.notice.clear()
        self._mark()
        self._choose_item(index)

    def showEvent(self, event: QShowEvent) -> None:
        if self._packs_stale:
            self._reload_packs()

    def _open(self, pack: Pack, lesson_number: int, index: int = 0) -> None:
        """Places past the end, as after a new edition, fall back to the first."""
        lessons = [*pack.lessons[lesson_number:], *pack.lessons]
        lesson = next(lesson for lesson in lessons if lesson.items)
        self.show_entries(
            [(pack, lesson, item) for item in lesson.items], index if index < len(lesson.items) else 0
        )
        self.opening.offer(pack.lang)

    def _resume(self) -> None:
        settings = self._context.settings
        slot, lesson, item = settings.place or ("", 0, 0)
        if pack := self._pack_in(slot):
            self._open(pack, lesson, item)
        else:
            self._open(min(self._packs, key=lambda pack: pack.lang != settings.language), 0)

    def _pack_in(self, slot: str) -> Pack | None:
        """A stored place may name its pack by the key."""
        return next((pack for pack in reversed(self._packs) if slot in (pack.slot, pack.key)), None)

    def _list_packs(self) -> None:
        self._packs = tuple(pack for pack in available_packs() if pack.items)
        self.packs.clear()
        self.packs.addItems(pack_names(self._packs))

    def _reload_packs(self) -> None:
        """The editor saves at every keystroke, so this waits until the page is on screen."""
        self._packs_stale = not self.isVisible()
        if not self._packs_stale:
            self._list_packs()
            if self._entries[self._index][0].folder:
                self._resume()
            else:
                self._follow(self._index)

    def _follow(self, index: int) -> None:
        self._index = index
        pack, lesson, item = self._entries[index]
        self.items.select(index)
        slots = [each.slot for each in self._packs]
        self.packs.setPlaceholderText(in_interface_language(pack.title, pack.title_zh))
        self.packs.setCurrentIndex(slots.index(pack.slot) if pack.slot in slots else -1)
        number = next((number for number, each in enumerate(pack.lessons) if each is lesson), -1)
        self._list_lessons(pack, lesson, number)
        self.four_tones.setVisible(pack.lang == "zh")
        self.hand_in.setVisible(pack.slot in slots and not is_bundled(pack))
        if pack.slot in slots and number >= 0 and item in lesson.items:
            self._context.update_settings(place=(pack.slot, number, lesson.items.index(item)))

    def _list_lessons(self, pack: Pack, lesson: Lesson, number: int) -> None:
        self.lessons.clear()
        self.lessons.setPlaceholderText(in_interface_language(lesson.title, lesson.title_zh))
        self.lessons.addItems([_lesson_title(each, count) for count, each in enumerate(pack.lessons, 1)])
        self.lessons.setCurrentIndex(number)
        self.lessons.setEnabled(pack.folder is not None)
        self.explanation.setText(in_interface_language(lesson.explanation, lesson.explanation_zh))
        self._explanation_area.setVisible(bool(self.explanation.text()))
        height = self.explanation.heightForWidth(_PANEL_WIDTH - 26) + 2
        self._explanation_area.setFixedHeight(max(0, min(height, _MOST_EXPLANATION_HEIGHT)))

    def _choose_item(self, index: int) -> None:
        self.practice.show_items(self._entries, index)
        self._follow(index)

    def _choose_lesson(self, number: int) -> None:
        self._open(self._entries[self._index][0], number)
        self.practice.setFocus()

    def _mark(self) -> None:
        outcomes = latest_outcomes(self._context.store, self._context.learner.id)
        self.items.set_rows(
            [ItemRow(item, pack.lang, outcomes.get(item.key)) for pack, _, item in self._entries]
        )
        right = sum(each.outcome == "right" for each in self.items.rows)
        self.tally.setText(tr("{right} of {total} said right", right=right, total=len(self._entries)))

    def _next_lesson(self) -> None:
        pack, number, tally = self._entries[self._index][0], self.lessons.currentIndex(), self.tally.text()
        whole_lesson = number >= 0 and len(self._entries) == len(pack.lessons[number].items)
        if whole_lesson and any(lesson.items for lesson in pack.lessons[number + 1 :]):
            self._open(pack, number + 1)
            self.notice.tell(tr("Last lesson: {tally}.", tally=tally))
        else:
            self.notice.tell(tr("That was the last one: {tally}.", tally=tally))

    def _ask_for_text(self) -> None:
        show_dialog(AnythingDialog(self._context, self))

    def _hand_in(self) -> None:
        from tutor.ui.classes.hand_in_dialog import HandInDialog

        show_dialog(HandInDialog(self._context, self._entries[self._index][0], self))


def _lesson_title(lesson: Lesson, number: int) -> str:
    title = in_interface_language(lesson.title, lesson.title_zh) or tr("Lesson")
    return title if title[0].isdigit() else f"{number}. {title}"


class _Chooser(QComboBox):
    """Its list is wider than the panel, and a title that doesn't fit ends in an ellipsis."""

    def __init__(self, name: str) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.view().setMinimumWidth(380)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        title = self.currentText() or self.placeholderText()
        option.currentText = self.fontMetrics().elidedText(
            title, Qt.TextElideMode.ElideRight, self.width() - 58
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
