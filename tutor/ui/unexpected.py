"""Errors that nothing caught: they go to the log file and a plain dialog, and the window carries on."""

import logging
import sys
import threading

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox
from shiboken6 import isValid

from tutor.errors import PitchlineError
from tutor.files.log import log_path, log_unexpected, open_log
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import message_box


class ErrorReporter(QObject):
    """Takes over the exception hooks until it is closed."""

    explained = Signal(PitchlineError)  # uncaught, but with a message of its own
    _caught = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.dialog: QMessageBox | None = None
        self._shown: set[str] = set()
        self._log = open_log()
        # Queued, because the error may come from another thread or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self._outer_hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda raised: self._catch(raised.exc_value or raised.exc_type())

    def close(self) -> None:
        sys.excepthook, threading.excepthook = self._outer_hooks
        logging.getLogger().removeHandler(self._log)
        self._log.close()

    def _catch(self, error: BaseException) -> None:
        if not isinstance(error, PitchlineError):
            log_unexpected(error)
        self._caught.emit(error)

    def _show(self, error: BaseException) -> None:
        if isinstance(error, PitchlineError):
            self.explained.emit(error)
        # An error in a timer comes many times a second; one dialog says it all.
        elif repr(error) not in self._shown and not (self.dialog and isValid(self.dialog)):
            self._shown.add(repr(error))
            self.dialog = message_box(
                QApplication.activeWindow(),
                tr("Something unexpected went wrong. Everything that was saved is safe."),
                tr(
                    "If it happens again, restart Pitchline. The details for a bug report are in {path}.",
                    path=log_path(),
                ),
            )
            self.dialog.open()
