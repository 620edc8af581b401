"""How memory and CPU are counted: of a process and all its children."""

from collections.abc import Callable

import psutil


def megabytes(process: psutil.Process) -> float:
    """Resident. Shared libraries count once for each."""
    return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 1e6


def cpu_share(wait: Callable[[float], None], seconds: float) -> float:
    """Of one core, while this process waits."""

    def used() -> float:
        process = psutil.Process()
        return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children()])

    before = used()
    wait(seconds)
    return (used() - before) / seconds
