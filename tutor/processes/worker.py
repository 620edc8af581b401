"""A process that runs our functions, so that libraries which hold the GIL can't freeze the window."""

import multiprocessing
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.processes.pool import prepare_process
from tutor.processes.progress import Progress


class Cancelled(Exception):
    """Raised inside a job, by its `progress` function, once nobody wants the result."""


class WorkerError(Exception):
    """An unexpected error in the worker, with its traceback as text."""


class Worker:
    """Serves one call at a time. It stays alive between calls, with its models loaded."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self._cancel = multiprocessing.get_context("spawn").RawValue("b", 0)
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, self._cancel), name="pitchline-worker")
        with far_end:
            process.start()
        self._process = process

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def call(self, function: Callable, args: tuple, progress: Progress | None = None) -> Any:
        """Wait for `function(*args)`. If the process dies, a new one gets the same call once more."""
        for _ in range(2):
            try:
                self._cancel.value = 0
                self._pipe.send((function, args, progress is not None))
                kind, value = self._answer(progress)
            except EOFError, OSError:
                self._restart()
                continue
            if kind == "failed":
                raise value
            return value
        raise PitchlineError(
            say("The analysis stopped twice in a row. Close other programs to free memory, and try again.")
        )

    def _answer(self, progress: Progress | None) -> tuple[str, Any]:
        while True:
            kind, value = self._pipe.recv()
            if kind != "progress" or progress is None:
                return kind, value
            try:
                progress(*value)
            except Cancelled:
                self._cancel.value = 1

    def _restart(self) -> None:
        with self._lock:
            self._pipe.close()
            if self._closed:
                raise Cancelled
            self._end()
            with suppress(BrokenPipeError):  # it died at once, which the next call finds out
                self._start()

    def _end(self) -> None:
        self._process.kill()
        self._process.join()

    def close(self) -> None:
        """End the process now. A call in progress raises `Cancelled`."""
        with self._lock:
            self._closed = True
            self._end()


def _serve(pipe: Connection, cancel: Any) -> None:
    prepare_process()

    def report(*values: object) -> None:
        if cancel.value:
            raise Cancelled
        pipe.send(("progress", values))

    while True:
        try:
            function, args, reports = pipe.recv()
        except EOFError, OSError:
            return
        try:
            pipe.send(("done", function(*args, progress=report) if reports else function(*args)))
        except (PitchlineError, Cancelled, OSError) as error:
            pipe.send(("failed", error))
        except Exception:
            pipe.send(("failed", WorkerError(traceback.format_exc())))
