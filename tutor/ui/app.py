"""Starting and ending the application."""

import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tutor.ui.context import Context
from tutor.ui.kit.icons import app_icon
from tutor.ui.main_window import MainWindow
from tutor.ui.unexpected import ErrorReporter


def run_window(
    files: Sequence[Path] = (), shown: Callable[[MainWindow], object] = lambda window: None
) -> int:
    """Open the window, with any recordings or packs named on the command line, until it is closed."""
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Pitchline")
    app.setDesktopFileName("pitchline")
    app.setWindowIcon(app_icon())
    # Python would see Ctrl+C only at the next event, and whatever was saved is safe from a sudden end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(ErrorReporter()) as reporter, closing(Context()) as context:
        reporter.explained.connect(context.report)
        window = MainWindow(context)
        if sys.platform == "darwin":
            app.installEventFilter(_Finder(window))
        window.show()
        window.open_files(files)
        shown(window)  # where the benchmark takes hold of it
        return app.exec()


class _Finder(QObject):
    """macOS hands over a double-clicked file as an event, not on the command line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_files([Path(event.file())])
        return isinstance(event, QFileOpenEvent)
