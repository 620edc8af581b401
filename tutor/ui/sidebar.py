"""The strip of pages down the left, with the current learner at its foot."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QToolButton

from tutor.learners.review import due_count
from tutor.ui.context import Context
from tutor.ui.kit.icons import icon
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import column, label, plain_tooltip, without_mnemonics
from tutor.ui.learn.learners import LearnerMenu
from tutor.ui.pages import page_titles

_BUTTON = QSize(74, 54)


class SideBar(QFrame):
    chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self._context = context
        self.buttons = {}
        for number, (name, (title, symbol)) in enumerate(page_titles().items(), 1):
            keys = QKeySequence(f"Ctrl+{number}")
            self.buttons[name] = made = self._button(title, symbol)
            made.setCheckable(True)
            made.setShortcut(keys)
            made.setToolTip(f"{title} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})")
            made.clicked.connect(partial(self.chosen.emit, name))
        self.badge = label(role="badge")
        self.badge.setIndent(0)
        self.badge.setMargin(2)
        self.badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.badge.setParent(self.buttons["review"])
        self.learner = self._button(context.learner.name, "person")
        self.learner.setAccessibleName(tr("Learner: {name}", name=context.learner.name))
        self.learner.setToolTip(plain_tooltip(self.learner.accessibleName()))
        self.learner.setMenu(LearnerMenu(context, self))
        self.learner.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        *learning, packs, classes, settings = self.buttons.values()
        self.setLayout(column(*learning, None, packs, classes, settings, self.learner, spacing=3, margin=5))
        context.progress_changed.connect(self._count_due)

    def mark(self, current: str) -> None:
        for name, each in self.buttons.items():
            each.setChecked(name == current)
        self._count_due()

    def _button(self, title: str, symbol: str) -> QToolButton:
        made = QToolButton(self)
        made.setText(without_mnemonics(title))
        made.setIcon(icon(symbol))
        made.setIconSize(QSize(22, 22))
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setFixedSize(_BUTTON)
        return made

    def _count_due(self) -> None:
        due = due_count(self._context.store, self._context.learner.id, date.today())
        self.badge.setText(str(due) if due < 100 else "99+")
        self.badge.resize(self.badge.sizeHint().width(), 14)
        self.badge.move(_BUTTON.width() - self.badge.width() - 2, 2)
        self.badge.setVisible(due > 0)
        self.buttons["review"].setAccessibleDescription(tr("To review today: {count}", count=due))
