"""Reading and writing audio files."""

from pathlib import Path

import soundfile
import soxr

from tutor.audio.samples import RATE, Samples


def read_audio(path: Path) -> Samples:
    channels, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return soxr.resample(channels.mean(axis=1), rate, RATE)


def write_audio(path: Path, samples: Samples) -> None:
    soundfile.write(path, samples, RATE)
