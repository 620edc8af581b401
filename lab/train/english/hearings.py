"""Every training sentence, listened to once."""

import hashlib
import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from lab.train.english.memory import FOLDER
from lab.train.english.scenes import (
    NATIVE_SPEEDS,
    Clip,
    Passage,
    clips,
    passages,
    synthetic_clips,
    teaches_phones,
)
from tutor.english.hearing.hearing import SentenceHearing
from tutor.english.hearing.listener import listen
from tutor.errors import PitchlineError
from tutor.files.paths import ASSETS


@dataclass(frozen=True)
class Heard:
    reading: SentenceHearing | None  # None if it was refused
    fit: float
    text: str
    speaker: str
    row: dict[str, str]
    degraded: bool
    taught_phones: bool

    @property
    def rating(self) -> float:
        """The five experts' mean prosody score; NaN for a native reading."""
        ratings = self.row.get("prosodic_5raters", "nan")
        return float(np.mean([float(rating) for rating in ratings.split(",")]))


def _heard(take: Clip | Passage) -> Iterator[Heard]:
    own = take.clips if isinstance(take, Passage) else [take]
    try:
        reading = listen(take.samples, take.text)
        sentences, fit = list(reading.sentences), reading.fit
    except PitchlineError:
        sentences, fit = [], np.nan
    for place, clip in enumerate(own):
        found = sentences[place] if len(sentences) == len(own) and sentences[place].spoken else None
        yield Heard(found, fit, clip.text, clip.speaker, clip.row, clip is not take, teaches_phones(clip))


def _takes(name: str) -> Iterable[Clip | Passage]:
    for degraded in (False, True):
        source = synthetic_clips() if name == "synthetic" else clips(name)
        yield from passages(source, NATIVE_SPEEDS if name == "en-natives" else (1.0,)) if degraded else source


@cache
def heard(name: str) -> list[Heard]:
    """`name` is en-learners, en-natives or synthetic. Kept on disk until the phone network changes."""
    version = hashlib.sha1((ASSETS / "english" / "phones.onnx").read_bytes()).hexdigest()[:8]
    path = FOLDER / f"{name}-{version}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps([each for take in _takes(name) for each in _heard(take)]))
    return pickle.loads(path.read_bytes())
