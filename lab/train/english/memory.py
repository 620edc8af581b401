"""The slow steps of listening, remembered on disk so that training and measuring can repeat them for free."""

import hashlib
import pickle
from collections.abc import Callable

import numpy as np

from lab.corpora.listing import CACHE
from tutor.english.hearing import acoustics, listener

FOLDER = CACHE / "english"


def remembered(function: Callable, name: str) -> Callable:
    """`function` of an array and plain values. Delete the folder `name` when the function changes."""

    def recall(array: np.ndarray, *values: object) -> object:
        path = FOLDER / name / hashlib.sha1(array.tobytes() + repr(values).encode()).hexdigest()
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(function(array, *values)))
        return pickle.loads(path.read_bytes())

    return recall


def remember_slow_steps() -> None:
    acoustics.embed = remembered(acoustics.embed, "embeddings")
    acoustics.track_pitch = remembered(acoustics.track_pitch, "pitch")
    listener.extract_commands = remembered(listener.extract_commands, "commands")
