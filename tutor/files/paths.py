"""Where the bundled files and the user's data live."""

import os
from pathlib import Path

from platformdirs import user_data_path

_ROOT = Path(__file__).resolve().parents[2]
# A checkout has them at its top level; a wheel keeps them out of the way of other packages.
_BUNDLE = _ROOT if (_ROOT / "pyproject.toml").is_file() else _ROOT / "pitchline_data"
ASSETS = _BUNDLE / "assets"
LESSONS = _BUNDLE / "lessons"


def data_home() -> Path:
    """The folder for all user data. It may not exist yet."""
    return Path(os.environ.get("PITCHLINE_HOME") or user_data_path("Pitchline", appauthor=False))
