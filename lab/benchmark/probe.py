"""The real application, with a probe attached once its window is up.

The worker process imports this module again, so it imports nothing heavy by itself.
"""

import json
import sys
import time
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.ui.main_window import MainWindow


def main() -> None:
    import tutor.cli.main  # noqa: F401  (its imports count in the time to start)
    from tutor.ui.app import run_window

    launched, part, path = float(sys.argv[1]), sys.argv[2], Path(sys.argv[3])

    def attach(window: MainWindow) -> None:
        from PySide6.QtCore import QTimer

        QTimer.singleShot(0, lambda: measure(window, launched, part, path))

    run_window(shown=attach)


def measure(window: MainWindow, launched: float, part: str, path: Path) -> None:
    from PySide6.QtCore import QEventLoop
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    try:
        QTest.qWaitForWindowExposed(window)
        page = window.page("practise").practice
        window.repaint()
        found = {"usable": time.monotonic() - launched}
        if part == "start":
            waiting = QEventLoop()
            page.graded.connect(waiting.quit)
            page.open_recording(path)
            waiting.exec()
            assert page.view.result.status == "ok"
            found["verdict"] = time.monotonic() - launched
        else:
            from lab.benchmark.session import Session

            found |= Session(window, path).measure()
        print(json.dumps(found))
    except Exception:
        traceback.print_exc()
    finally:
        QApplication.exit()


if __name__ == "__main__":
    main()
