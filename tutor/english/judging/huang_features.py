"""The reference-free score that goes with the method of Huang et al.: a linear model of plain features."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import msgspec
import numpy as np

from tutor.english.hearing.template import Template
from tutor.speech.models import model_file
from tutor.speech.track import Floats, frame_at, range_in_semitones, semitones

MODEL_FILE = model_file("english/huang.json")
LEAST_PAUSE = 0.15


@dataclass(frozen=True)
class HuangModel:
    """What `lab.train.english.huang` fits. Features are held within the limits that it saw."""

    lowest: list[float]
    highest: list[float]
    weights: list[float]
    intercept: float
    usual_distances: dict[str, float]  # between two native readers, by metric


@cache
def huang_model() -> HuangModel:
    return msgspec.json.decode(MODEL_FILE.read_bytes(), type=HuangModel)


def features(spoken: Template) -> Floats:
    """Rate, pauses, rhythm, pitch and loudness, none of which needs another reading."""
    words = [word for word in spoken.words if word]
    syllables = np.array([span for word in words for span in word.syllables])
    lengths = np.maximum(syllables[:, 1] - syllables[:, 0], 0.01)
    gaps = np.array([after.start - before.end for before, after in pairwise(words)])
    pauses, seconds = gaps[gaps >= LEAST_PAUSE], max(spoken.duration, 0.01)
    moves = np.abs(np.diff(semitones(spoken.pitch.hertz)))
    loudness = spoken.pitch.loudness_db
    peaks = [loudness[frame_at(start) : frame_at(end) + 1].max(initial=-90) for start, end in syllables]
    return np.array(
        [
            np.log(len(lengths) / seconds),
            np.log(len(lengths) / lengths.sum()),
            pauses.sum() / seconds,
            len(pauses) / len(words),
            _mean(np.abs(np.diff(lengths)) / (lengths[1:] + lengths[:-1]) * 2),
            range_in_semitones(spoken.pitch.hertz),
            _mean(moves[np.isfinite(moves)]),
            np.std(peaks),
        ]
    )


def feature_score(spoken: Template) -> float:
    model = huang_model()
    return float(
        np.clip(features(spoken).clip(model.lowest, model.highest) @ model.weights + model.intercept, 0, 100)
    )


def _mean(values: Floats) -> float:
    return float(values.mean()) if len(values) else 0.0
