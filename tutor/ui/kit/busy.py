"""A line that shows one long job's progress, and lets it be cancelled."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from tutor.messages import Message
from tutor.ui.kit.jobs import Job
from tutor.ui.kit.translation import tr
from tutor.ui.kit.widgets import Notice, button, label, row

_STEPS = 1000  # byte counts overflow a progress bar


class BusyBar(QWidget):
    """Hidden while idle. Failures go to `notice`."""

    changed = Signal(bool)

    def __init__(self, notice: Notice) -> None:
        super().__init__()
        self._notice = notice
        self._job: Job | None = None
        self._text = label()
        self.bar = QProgressBar()
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self.setLayout(row(self._text, (self.bar, 1), self.cancel_button, spacing=12))
        self.hide()

    @property
    def running(self) -> bool:
        return self._job is not None

    def run(
        self,
        text: str,
        start: Callable[..., Job],
        function: Callable,
        *args: object,
        done: Callable[[Any], object],
        counted: bool = True,
    ) -> None:
        """`start` is a method of `Jobs`. A `counted` function takes `progress`, and can be stopped."""
        if self.running:
            self._notice.tell(tr("Wait for the work in progress to finish, or cancel it."), "warning")
            return

        def finish(outcome: object) -> None:
            self._set_job(None)
            done(outcome)

        self._notice.clear()
        self._text.setText(text)
        self.bar.setAccessibleName(text)
        self.bar.setRange(0, 0)
        self.cancel_button.setVisible(counted)
        progress = {"progress": self._advance} if counted else {}
        self._set_job(start(function, *args, done=finish, failed=self._fail, owner=self, **progress))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._set_job(None)

    def _advance(self, done: int, total: int) -> None:
        self.bar.setRange(0, _STEPS)
        self.bar.setValue(_STEPS * done // max(1, total))

    def _fail(self, message: Message) -> None:
        self._set_job(None)
        self._notice.fail(message)

    def _set_job(self, job: Job | None) -> None:
        self._job = job
        self.setVisible(job is not None)
        self.changed.emit(job is not None)
