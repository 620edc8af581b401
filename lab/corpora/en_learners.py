"""speechocean762: learners' sentences, with five experts' scores."""

import zlib

import numpy as np

from lab.corpora.listing import Recording, recordings


def teaches_phones(recording: Recording) -> bool:
    """Four in five of the learners. The phone network never hears the others, who can therefore test it."""
    return zlib.crc32(recording.speaker.encode()) % 5 < 4


def phone_teachers(budget: float) -> list[Recording]:
    return list(filter(teaches_phones, recordings("en-learners", budget)))


def rating(recording: Recording) -> float:
    """The experts' mean prosody score; NaN for a reading of another corpus."""
    return float(np.mean([float(each) for each in recording.row.get("prosodic_5raters", "nan").split(",")]))
