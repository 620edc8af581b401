"""Getting files and words from the user: drops, file dialogs, a small form and a menu."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QStandardPaths
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from tutor.errors import PitchlineError
from tutor.packs.model import PACK_SUFFIX
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import (
    ButtonRole,
    Notice,
    Part,
    button,
    lay_out_dialog,
    row,
    show_dialog,
)

OnPath = Callable[[Path], object]
OnPaths = Callable[[list[Path]], object]


class _DropFilter(QObject):
    def __init__(self, widget: QWidget, on_drop: OnPaths) -> None:
        super().__init__(widget)
        self._on_drop = on_drop

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths or any(path.suffix.lower() == PACK_SUFFIX for path in paths):
            return False  # the window installs a pack, whichever page it lands on
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self._on_drop(paths)
        return True


def accept_drops(widget: QWidget, on_drop: OnPaths) -> None:
    widget.setAcceptDrops(True)
    widget.installEventFilter(_DropFilter(widget, on_drop))


def file_filter(kind: str, suffixes: Iterable[str]) -> str:
    return f"{kind} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def ask_files(parent: QWidget, kind: str, suffixes: Iterable[str], on_chosen: OnPaths) -> None:
    names, _ = QFileDialog.getOpenFileNames(
        parent, kind, "", f"{file_filter(kind, suffixes)};;{tr('All files')} (*)"
    )
    if names:
        on_chosen([Path(name) for name in names])


def ask_folder(parent: QWidget, title: str, on_chosen: OnPath) -> None:
    if name := QFileDialog.getExistingDirectory(parent, title):
        on_chosen(Path(name))


def ask_file(
    parent: QWidget, title: str, kinds: str, on_chosen: OnPath, *, save_as: str = "", folder: str = ""
) -> None:
    """A file that exists, or with `save_as`, the name to suggest, one to write."""
    dialog = QFileDialog(parent, title, folder, kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.rpartition(".")[2])
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: on_chosen(Path(name)))
    show_dialog(dialog)


def ask_save(parent: QWidget, kind: str, name: str, suffix: str, on_chosen: OnPath) -> None:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    ask_file(parent, kind, file_filter(kind, [suffix]), on_chosen, save_as=name + suffix, folder=documents)


class Form(QDialog):
    """A heading, a line of explanation, some parts, and Cancel beside one primary button."""

    def __init__(self, parent: QWidget | None, title: str, about: str, verb: str) -> None:
        super().__init__(parent)
        self._title, self._about = title, about
        self.notice = Notice()
        self.confirm = button(verb, self.submit, "primary")

    def lay_out(self, *parts: Part, beside: Iterable[Part] = ()) -> None:
        buttons = row(*beside, None, button(tr("Cancel"), self.reject), self.confirm)
        self.heading = lay_out_dialog(self, self._title, self._about, *parts, self.notice, buttons)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        self.confirm.setDefault(True)

    def fit(self, width: int) -> None:
        self.resize(width, self.heightForWidth(width))

    def submit(self) -> None:
        self.accept()


class TextForm(Form):
    """`on_text` may raise `PitchlineError`, which keeps the form open with what was typed."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        about: str,
        on_text: Callable[[str], object],
        *,
        text: str = "",
        long: bool = False,
    ) -> None:
        super().__init__(parent, title, about, tr("OK"))
        self._on_text = on_text
        self.field = text_box(title) if long else line_box(title)
        self._needs_text = not (long and text)
        if isinstance(self.field, QLineEdit):
            self.field.setText(text)
            self.field.selectAll()
        else:
            self.field.setPlainText(text)
        self.lay_out((self.field, 1))
        self.resize(520, 380 if long else self.heightForWidth(520))

    def submit(self) -> None:
        text = self.field.text().strip() if isinstance(self.field, QLineEdit) else self.field.toPlainText()
        if text.strip() or not self._needs_text:
            with told_in(self.notice):
                self._on_text(text)
                self.accept()


def show_text(parent: QWidget, title: str, text: str) -> None:
    """For a list of problems too long for a notice."""
    dialog = QDialog(parent)
    box = text_box(title)
    box.setReadOnly(True)
    box.setPlainText(text)
    lay_out_dialog(dialog, title, "", box, row(None, button(tr("Close"), dialog.accept)), spacing=8)
    dialog.resize(640, 420)
    show_dialog(dialog)


def line_box(name: str, hint: str = "") -> QLineEdit:
    made = QLineEdit(placeholderText=hint)
    made.setAccessibleName(name)
    made.setAcceptDrops(False)  # a dropped file is for the page, not a text to insert
    return made


def text_box(name: str, hint: str = "") -> QPlainTextEdit:
    made = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
    made.setAccessibleName(name)
    made.setAcceptDrops(False)
    made.viewport().setAcceptDrops(False)
    return made


def wide_choice(name: str) -> QComboBox:
    """A drop-down for people's own words, whose width does not follow the longest of them."""
    made = QComboBox()
    made.setAccessibleName(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made


def menu_button(
    text: str,
    actions: Iterable[tuple[str, Callable[[], object]]],
    role: ButtonRole = "plain",
    *,
    symbol: str = "",
) -> QPushButton:
    made = button(text, None, role, symbol=symbol)
    menu = QMenu(made)
    for name, action in actions:
        menu.addAction(name).triggered.connect(lambda _=False, action=action: action())
    made.setMenu(menu)
    made.setStyleSheet("QPushButton { padding-right: 20px; } QPushButton::menu-indicator { right: 6px; }")
    return made


@contextmanager
def told_in(notice: Notice) -> Iterator[None]:
    try:
        yield
    except PitchlineError as error:
        notice.fail(error.message)
