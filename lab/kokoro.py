"""The lab's own copy of the synthesiser's file."""

from pathlib import Path

from lab.paths import CACHE
from tutor.speech.synthesiser_file import MODEL_NAME, fetch_model


def published_model(source: str = "") -> Path:
    path = CACHE / "voices" / MODEL_NAME
    if not path.exists():
        fetch_model(source, path)
    return path
