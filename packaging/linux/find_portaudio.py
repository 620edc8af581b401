"""Runs first in the built program: `ctypes` looks only at the system's libraries, so point it at ours."""

import ctypes.util
import sys
from pathlib import Path

_find_on_system = ctypes.util.find_library


def _find_library(name: str) -> str | None:
    own = Path(sys._MEIPASS, "libportaudio.so.2")
    return str(own) if name == "portaudio" and own.is_file() else _find_on_system(name)


ctypes.util.find_library = _find_library
