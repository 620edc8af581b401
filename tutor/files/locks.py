"""Taking turns with other copies of the program. The system frees a lock when its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.errors import PitchlineError
from tutor.files.disk import make_folder, saving_error
from tutor.messages import say

_PATIENCE = 60.0  # seconds


@contextmanager
def locked(path: Path, patience: float = _PATIENCE) -> Iterator[None]:
    """Hold the lock file `path`. A thread that holds it already must not ask again."""
    from filelock import FileLock, Timeout

    lock = FileLock(path, timeout=patience, thread_local=False)
    try:
        make_folder(path.parent)
        lock.acquire()
    except Timeout as error:
        raise PitchlineError(
            say("Another Pitchline is still changing this. Let it finish, and try again.")
        ) from error
    except OSError as error:
        raise saving_error(path, error) from error
    try:
        yield
    finally:
        lock.release()
