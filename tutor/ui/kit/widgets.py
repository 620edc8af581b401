"""The small widgets that every page shares. All of them show text as plain text, never as markup."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any, Literal

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tutor.messages import Message
from tutor.speech.result import Lang
from tutor.ui.kit.icons import icon
from tutor.ui.kit.translation import tr, translated

LabelRole = Literal[
    "body", "title", "heading", "figure", "muted", "caption", "badge", "right", "wrong", "unsure"
]
ButtonRole = Literal["plain", "primary", "quiet", "danger", "choice"]
NoticeKind = Literal["info", "success", "warning", "error"]
# A part of a row or column: None is empty space that stretches, and (part, n) stretches with weight n.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margin = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom
Index = QModelIndex | QPersistentModelIndex
PAGE_MARGIN = 24


def label(text: str = "", role: LabelRole = "body", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def heading(text: str) -> QLabel:
    return label(text, "heading")


def restyle(widget: QWidget, value: str, name: str = "role") -> None:
    """Change a property that the style sheet selects on, such as a label's role."""
    widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def plain_tooltip(text: str) -> str:
    """Qt reads a tooltip as markup whenever it looks like some."""
    return f"<qt>{escape(text)}</qt>".replace("\n", "<br>")


def without_mnemonics(text: str) -> str:
    """For buttons, tabs and menus, where Qt would take "&" to mark a shortcut."""
    return text.replace("&", "&&")


def button(
    text: str, on_click: Callable[[], object] | None = None, role: ButtonRole = "plain", *, symbol: str = ""
) -> QPushButton:
    """`symbol` names an icon in `tutor.ui.kit.icons`."""
    made = QPushButton(without_mnemonics(text))
    made.setProperty("role", role)
    made.setIconSize(QSize(21, 16))
    if symbol:
        made.setIcon(icon(symbol, on_accent=role == "primary"))
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def icon_button(symbol: str, name: str, on_click: Callable[[], object] | None = None) -> QPushButton:
    """A button with only an icon; `name` is its tooltip and accessible name."""
    made = button("", on_click, "quiet", symbol=symbol)
    made.setToolTip(plain_tooltip(name))
    made.setAccessibleName(name)
    made.setStyleSheet("QPushButton { padding: 6px; }")
    made.setIconSize(QSize(16, 16))
    return made


def choice(
    name: str, options: Iterable[tuple[str, Any]], current: Any, on_change: Callable[[Any], object]
) -> QComboBox:
    """A drop-down of (text, value) with an accessible name. `on_change` gets the value picked."""
    made = QComboBox()
    made.setAccessibleName(name)
    values = []
    for text, value in options:
        made.addItem(text)
        values.append(value)
    made.setCurrentIndex(values.index(current) if current in values else 0)
    made.activated.connect(lambda index: on_change(values[index]))
    return made


def language_options() -> list[tuple[str, Lang]]:
    return [(tr("Mandarin"), "zh"), (tr("English"), "en")]


def on_key(widget: QWidget, key: str | QKeySequence.StandardKey, action: Callable[[], object]) -> None:
    """A shortcut that holds only while `widget` has the focus."""
    QShortcut(key, widget, action, context=Qt.ShortcutContext.WidgetShortcut)


def _filled[Box: QBoxLayout](box: Box, parts: Iterable[Part], spacing: int, margin: Margin) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*(margin if isinstance(margin, tuple) else [margin] * 4))
    for part in parts:
        content, stretch = part if isinstance(part, tuple) else (part, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content, stretch)
        else:
            box.addWidget(content, stretch)
    return box


def row(*parts: Part, spacing: int = 8, margin: Margin = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: Margin = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def page_layout(title: str, subtitle: str, *parts: Part, actions: Iterable[Part] = ()) -> QVBoxLayout:
    """A page's title, one sentence on what it is for, actions at the top right, then `parts`."""
    words = column(label(title, "title"), label(subtitle, "muted", wrap=True), spacing=2)
    return column(row((words, 1), *actions), *parts, spacing=14, margin=PAGE_MARGIN)


def lay_out_dialog(
    dialog: QDialog, title: str, about: str, *parts: Part, spacing: int = 10, margin: int = 20
) -> QLabel:
    """A heading, which is returned and also names the window, then any explanation, then `parts`."""
    dialog.setWindowTitle(title)
    words = [heading(title), label(about, "muted", wrap=True)] if about else [heading(title)]
    dialog.setLayout(column(*words, *parts, spacing=spacing, margin=margin))
    return words[0]


def holding(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    made = QScrollArea(widgetResizable=True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setWidget(holding(layout))
    return made


class Card(QFrame):
    """A raised panel with its parts in a column, `body`."""

    def __init__(self, *parts: Part, spacing: int = 8, margin: int = 16) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.body = column(*parts, spacing=spacing, margin=margin)
        self.setLayout(self.body)


class Notice(QFrame):
    """A tinted line of news with an optional remedy. It is hidden while it has nothing to say."""

    def __init__(self, *, closable: bool = False) -> None:
        super().__init__()
        self.kind: NoticeKind | None = None
        self._symbol = label(role="heading")
        self._text = label(wrap=True)
        self._remedy: Callable[[], object] | None = None
        self._action = button("", lambda: self._remedy and self._remedy())
        layout = row(self._symbol, (self._text, 1), self._action, spacing=10, margin=(12, 6, 8, 6))
        if closable:
            layout.addWidget(icon_button("close", tr("Dismiss"), self.clear))
        self.setLayout(layout)
        self.hide()

    def tell(
        self, text: str, kind: NoticeKind = "info", action: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        self._symbol.setText({"info": "ⓘ", "success": "✓", "warning": "!", "error": "✗"}[kind])
        self.kind = kind
        self._text.setText(text)
        self.setAccessibleName(text)
        self._action.setVisible(action is not None)
        if action:
            self._action.setText(without_mnemonics(action[0]))
            self._remedy = action[1]
        restyle(self, kind, "notice")
        self.show()

    def warn(self, problem: Message) -> None:
        self.tell(translated(problem), "warning")

    def fail(self, problem: Message) -> None:
        self.tell(translated(problem), "error")

    def clear(self) -> None:
        self.kind = None
        self._text.clear()
        self.hide()

    def text(self) -> str:
        return self._text.text()


def message_box(parent: QWidget | None, text: str, detail: str = "") -> QMessageBox:
    """A dialog that is not shown yet: call `open` on it."""
    box = QMessageBox(parent)
    box.setWindowTitle("Pitchline")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{detail}".strip())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def confirm(parent: QWidget, question: str, verb: str, on_yes: Callable[[], object]) -> None:
    """Ask before something that can't be undone. Cancel is the default."""
    box = message_box(parent, question)
    yes = box.addButton(without_mnemonics(verb), QMessageBox.ButtonRole.DestructiveRole)
    restyle(yes, "danger")
    yes.clicked.connect(lambda: on_yes())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


def show_dialog(dialog: QDialog) -> None:
    """Open a dialog over its parent without blocking, and delete it once it is closed."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
