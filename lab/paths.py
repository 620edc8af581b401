"""Where the lab reads and writes."""

import os
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
SPEECH = Path(os.environ.get("PITCHLINE_SPEECH", REPOSITORY.parent / "shared" / "speech")).absolute()
CACHE = REPOSITORY / "build" / "lab"
MODELS = REPOSITORY / "build" / "models"
