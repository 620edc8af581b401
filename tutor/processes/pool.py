"""Work spread over all cores, in order, with little held in memory. A crash costs only its own task."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Self

type Work[Task, Outcome] = Callable[[Sequence[Task]], list[Outcome]]

_MOST_PROCESSES = 16  # each holds the models, about 250 MB for English


def use_one_thread() -> None:
    """Call before numpy is imported. On arrays this small, its threads only burn CPU."""
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")


def core_count() -> int:
    from joblib import cpu_count  # it respects a container's quota

    return min(cpu_count(), _MOST_PROCESSES)


class Pool:
    """With no processes, the work is done in this one."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._executor = _executor(processes) if processes else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    def map[Task, Outcome](
        self, work: Work[Task, Outcome], chunks: Iterable[Sequence[Task]], crashed: Callable[[Task], Outcome]
    ) -> Iterator[Outcome]:
        """An outcome for each task of each chunk: from `work`, or from `crashed` if it kills its process."""
        waiting: deque[tuple[Sequence[Task], Future[list[Outcome]]]] = deque()
        for chunk in chunks:
            if self._executor is None:
                yield from work(chunk)
                continue
            try:
                future = self._executor.submit(work, chunk)
            except BrokenProcessPool:
                self._executor = _executor(self._processes)
                future = self._executor.submit(work, chunk)
            waiting.append((chunk, future))
            if len(waiting) > 3 * self._processes:
                yield from _collect(work, *waiting.popleft(), crashed)
        while waiting:
            yield from _collect(work, *waiting.popleft(), crashed)


def _collect[Task, Outcome](
    work: Work[Task, Outcome],
    chunk: Sequence[Task],
    future: Future[list[Outcome]],
    crashed: Callable[[Task], Outcome],
) -> list[Outcome]:
    with suppress(BrokenProcessPool):
        return future.result()
    # A crash fails all that was waiting. One task at a time, alone in a process, shows which was to blame.
    outcomes: list[Outcome] = []
    while len(outcomes) < len(chunk):
        with _executor(1) as alone:
            try:
                for task in chunk[len(outcomes) :]:
                    outcomes += alone.submit(work, [task]).result()
            except BrokenProcessPool:
                outcomes.append(crashed(chunk[len(outcomes)]))
    return outcomes


def _executor(processes: int) -> ProcessPoolExecutor:
    use_one_thread()
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), prepare_process)


def prepare_process() -> None:
    """The first step of every helper process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl+C for all
    with suppress(OSError):  # a windowed program has no streams
        os.dup2(2, 1)  # whatever a library prints must stay out of the parent's JSON
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
