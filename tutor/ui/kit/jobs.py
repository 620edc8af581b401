"""Running work off the main thread, and handing its outcome back."""

import atexit
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypedDict, Unpack

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from tutor.errors import PitchlineError
from tutor.messages import Message, say
from tutor.processes.progress import Progress
from tutor.processes.worker import Cancelled, Worker


class Callbacks(TypedDict, total=False):
    """All are called on the main thread, and none after `cancel` or once `owner` is deleted.

    With `progress`, the function gets a keyword argument `progress`. Whatever it passes to that, such as
    (done, total), reaches the callback; after `cancel`, the call raises `Cancelled`, which ends the job.
    """

    done: Callable[[Any], object]
    failed: Callable[[Message], object]
    progress: Callable[..., object]
    owner: QObject


@dataclass(eq=False)
class Job:
    callbacks: Callbacks
    cancelled: bool = False
    own_process: Worker | None = None

    def cancel(self) -> None:
        self.cancelled = True
        if self.own_process:
            self.own_process.close()


class Jobs(QObject):
    """A function for another process must be importable and free of Qt, and its arguments picklable."""

    failed = Signal(Message)  # by a job that has no `failed` callback
    _reported = Signal(object, str, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = Worker()
        self._worker_queue = ThreadPoolExecutor(1, "worker")
        self._threads = ThreadPoolExecutor(8, "job")
        self._running: set[Job] = set()
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        atexit.register(self.close)

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def in_worker(self, function: Callable, *args: object, **callbacks: Unpack[Callbacks]) -> Job:
        """Short analysis, in order, in the warm process that verdicts wait on."""
        return self._submit(
            self._worker_queue, Job(callbacks), lambda report: self.worker.call(function, args, report)
        )

    def in_own_process(self, function: Callable, *args: object, **callbacks: Unpack[Callbacks]) -> Job:
        """Long or memory-hungry work, in a process that ends with it. `cancel` ends it at once."""
        worker = Worker()

        def call(report: Progress | None) -> object:
            try:
                return worker.call(function, args, report)
            finally:
                worker.close()

        return self._submit(self._threads, Job(callbacks, own_process=worker), call)

    def in_thread(self, function: Callable, *args: object, **callbacks: Unpack[Callbacks]) -> Job:
        """Work that mostly waits: on files, a download, or a process pool of its own."""
        return self._submit(
            self._threads,
            Job(callbacks),
            lambda report: function(*args, progress=report) if report else function(*args),
        )

    def cancel(self, owner: QObject) -> None:
        """Cancel every job of `owner`, as when what it asked for is no longer on screen."""
        for job in self._running:
            if job.callbacks.get("owner") is owner:
                job.cancel()

    def close(self) -> None:
        """Cancel everything, and wait for threads, which may be writing files."""
        atexit.unregister(self.close)
        for job in self._running:
            job.cancel()
        self._running.clear()
        self.worker.close()
        self._worker_queue.shutdown(cancel_futures=True)
        self._threads.shutdown(cancel_futures=True)

    def _submit(self, executor: Executor, job: Job, call: Callable[[Progress | None], object]) -> Job:
        def report(*values: object) -> None:
            if job.cancelled:
                raise Cancelled
            self._reported.emit(job, "progress", values)

        def run() -> None:
            try:
                if job.cancelled:
                    raise Cancelled
                self._reported.emit(job, "done", (call(report if "progress" in job.callbacks else None),))
            except Cancelled:
                self._reported.emit(job, "cancelled", ())
            except Exception as error:
                self._reported.emit(job, "failed", (_explained(error),))

        self._running.add(job)
        executor.submit(run)
        return job

    def _deliver(self, job: Job, outcome: str, values: tuple) -> None:
        if outcome != "progress":
            self._running.discard(job)
        if job.cancelled or not isValid(job.callbacks.get("owner", self)):
            job.cancelled = True
        elif callable(callback := job.callbacks.get(outcome)):
            callback(*values)
        elif outcome == "failed":
            self.failed.emit(*values)


def _explained(error: Exception) -> Message:
    if isinstance(error, PitchlineError):
        return error.message
    logging.getLogger(__name__).error("A job failed", exc_info=error)
    if isinstance(error, OSError):
        return say(
            "A file couldn't be read or written: {reason}. Check the folder and the free disk space.",
            reason=error.strerror or error,
        )
    return say("Something unexpected went wrong. Try again; the details are in the log file.")
