"""Work that is shared out among the machine's cores."""

import multiprocessing
from collections.abc import Callable, Iterable


def on_all_cores[T](function: Callable[..., T], calls: Iterable[tuple]) -> list[T]:
    """In order. Forked workers keep what is cached already, and a step's limits on what it may read."""
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.starmap(function, calls, chunksize=1)
