"""Training takes: recordings joined into passages, in other voices and rooms."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import soxr

from lab.corpora.listing import Recording
from lab.corpora.noise import backgrounds
from rig import rooms
from tutor.audio.samples import RATE, Samples
from tutor.speech.track import HOP, frame_power

NATIVE_SPEEDS = (0.86, 0.92, 0.96, 1.04, 1.09, 1.16)  # resampling makes six more voices of each


@dataclass(frozen=True)
class Passage:
    """Recordings of one speaker, each cut to its `frames`, end to end, `speed` times as fast and degraded."""

    clips: Sequence[Recording]
    frames: Sequence[slice]
    speed: float
    samples: Samples

    @property
    def text(self) -> str:
        return "\n\n".join(clip.text for clip in self.clips)


def seeded(*names: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def anywhere(samples: Samples, rng: np.random.Generator) -> Samples:
    """Through some room, noise and microphone."""
    if rng.random() < 0.65:
        samples = rooms.reverberant(samples, rng.uniform(0.15, 0.6), rng.uniform(2, 16), rng)
    noises = [*backgrounds().values(), rng.standard_normal(10 * RATE, dtype=np.float32)]
    noise = rooms.stretch_of(noises[rng.integers(len(noises))], len(samples), rng)
    samples = rooms.another_microphone(rooms.mixed(samples, noise, rng.uniform(12, 50)), rng)
    if rng.random() < 0.15:
        samples = rooms.headset(samples)
    if rng.random() < 0.1:
        samples = rooms.gated(samples, 32)
    return (samples / np.abs(samples).max() * 0.5).astype(np.float32)


def _spoken_frames(samples: Samples, rng: np.random.Generator) -> slice:
    power = np.convolve(frame_power(samples), np.ones(8), mode="same")
    loud = np.flatnonzero(power > power.max() / 300)
    return slice(max(0, loud[0] - rng.integers(12, 40)), min(len(power), loud[-1] + rng.integers(20, 50)))


def passages(
    source: Iterable[Recording], speeds: Sequence[float] = (1.0,), size: int = 4
) -> Iterator[Passage]:
    for speaker, own in groupby(source, lambda clip: clip.speaker):
        own = list(own)
        for speed in speeds:
            for first in range(0, len(own), size):
                rng, group = seeded(speaker, speed, own[first].text), own[first : first + size]
                frames = [_spoken_frames(clip.samples, rng) for clip in group]
                parts = [
                    clip.samples[cut.start * HOP : cut.stop * HOP]
                    for clip, cut in zip(group, frames, strict=True)
                ]
                joined = np.concatenate([part / rooms.speech_level(part) for part in parts])
                yield Passage(group, frames, speed, anywhere(soxr.resample(joined, RATE * speed, RATE), rng))
