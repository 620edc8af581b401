"""How long work reports to whoever waits for it."""

from collections.abc import Callable

Progress = Callable[[int, int], object]  # told (done, total); it cancels the work by raising


def unwatched(done: int, total: int) -> None:
    """The `Progress` of work that nobody watches."""
