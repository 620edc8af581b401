"""Driving the teacher's pages as a person does."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.support.practice import PATIENT


def drop_on(widget, *paths):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(5, 5), *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(5, 5), *how))


def opened(qtbot, window, kind):
    """The dialog of this kind, once it is on screen."""
    qtbot.waitUntil(lambda: any(each.isVisible() for each in window.findChildren(kind)), **PATIENT)
    return next(each for each in window.findChildren(kind) if each.isVisible())


def confirm_when_ready(qtbot, dialog):
    qtbot.waitUntil(dialog.confirm.isEnabled, **PATIENT)
    dialog.confirm.click()


def save_as(qtbot, window, path):
    dialog = opened(qtbot, window, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    qtbot.waitUntil(path.exists, **PATIENT)


def cell_texts(grid, line):
    return [grid.cells.index(line, column).data() for column in range(grid.cells.columnCount())]


def click_cell(qtbot, grid, line, column):
    middle = grid.visualRect(grid.cells.index(line, column)).center()
    qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=middle)
