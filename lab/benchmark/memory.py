"""How memory is counted."""

import psutil


def megabytes(process: psutil.Process) -> float:
    """Resident, of a process and all its children. Shared libraries count once for each."""
    return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 1e6
