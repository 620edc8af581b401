"""Space as the record key, wherever the focus is, with its release as well as its press."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget


class SpaceKey(QObject):
    pressed = Signal()
    released = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        QShortcut(QKeySequence(Qt.Key.Key_Space), page, self._press, autoRepeat=False)

    def _press(self) -> None:
        focus = QApplication.focusWidget()
        tabbed = self._page.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        # Someone who has tabbed to a control expects Space to work it.
        if tabbed and isinstance(focus, QAbstractButton):
            focus.click()
        elif tabbed and isinstance(focus, QComboBox):
            focus.showPopup()
        else:
            # A shortcut has no release. The filter sees every event, so it stays only for the press.
            _application().installEventFilter(self)
            self.pressed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        let_go = (
            event.type() == QEvent.Type.KeyRelease
            and isinstance(event, QKeyEvent)
            and event.key() == Qt.Key.Key_Space
            and not event.isAutoRepeat()
        )
        if let_go or event.type() == QEvent.Type.WindowDeactivate:
            _application().removeEventFilter(self)
            self.released.emit()
        return False


def _application() -> QObject:
    application = QApplication.instance()
    assert application
    return application
