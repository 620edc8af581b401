"""Waiting while the window's events run."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def wait_until(ready: Callable[[], object], every: float = 0.02) -> None:
    deadline = time.monotonic() + 180
    while not ready():
        assert time.monotonic() < deadline, "the window did not get there"
        wait(every)
