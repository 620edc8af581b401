"""Space as the record key, wherever the focus is, with its release as well as its press."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget


class SpaceKey(QObject):
    pressed = Signal()
    released = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._down = False
        # On a busy X11 desktop, a held key's repeats can arrive as real releases and presses.
        self._letting_go = QTimer(self, singleShot=True, interval=60)
        self._letting_go.timeout.connect(self._release)
        QShortcut(QKeySequence(Qt.Key.Key_Space), page, self._press, autoRepeat=False)

    def _press(self) -> None:
        focus = QApplication.focusWidget()
        # Whoever tabs to a control expects Space to work it.
        tabbed = self._page.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self._down:
            self._letting_go.stop()
        elif tabbed and isinstance(focus, QAbstractButton):
            focus.click()
        elif tabbed and isinstance(focus, QComboBox):
            focus.showPopup()
        else:
            # A shortcut has no release. The filter sees every event, so it stays only for the press.
            _application().installEventFilter(self)
            self._down = True
            self.pressed.emit()

    def _release(self) -> None:
        self._down = False
        _application().removeEventFilter(self)
        self.released.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        let_go = (
            event.type() == QEvent.Type.KeyRelease
            and isinstance(event, QKeyEvent)
            and event.key() == Qt.Key.Key_Space
            and not event.isAutoRepeat()
        )
        if let_go or event.type() == QEvent.Type.WindowDeactivate:
            self._letting_go.start()
        return False


def _application() -> QObject:
    application = QApplication.instance()
    assert application
    return application
