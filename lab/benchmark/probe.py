"""The real application, started as `pitchline` starts it, with a probe attached once its window is up.

The worker process imports this module again, so it imports nothing heavy by itself.
"""

import json
import sys
import time
import traceback
from pathlib import Path


def main() -> None:
    from tutor.cli.main import main as pitchline

    launched, part, path = float(sys.argv[1]), sys.argv[2], Path(sys.argv[3])

    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    run_loop = QApplication.exec

    def probed_loop(*_: object) -> int:
        QTimer.singleShot(0, lambda: measure(launched, part, path))
        return run_loop()

    QApplication.exec = probed_loop
    pitchline([])


def measure(launched: float, part: str, path: Path) -> None:
    from PySide6.QtCore import QEventLoop
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    try:
        (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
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
