"""Keeping the lab out of the developer's own data."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A temporary folder, in which this process and its children also keep the product's data."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PITCHLINE_HOME"] = str(Path(folder, "home"))
        yield Path(folder)
