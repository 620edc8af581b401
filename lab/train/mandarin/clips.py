"""Decode the corpora once, with pitch labels from two trackers, and say who is held out."""

import pickle
import zlib
from dataclasses import dataclass
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from typing import Literal

import numpy as np
import parselmouth
from swift_f0 import SwiftF0

from lab.corpora.listing import CACHE, rows
from tutor.audio.files import read_audio
from tutor.audio.samples import RATE, Samples
from tutor.speech.track import CEILING_HZ, FLOOR_HZ, STEP, semitones

Split = Literal["train", "tune", "test"]
_FILE = CACHE / "mandarin" / "clips.pickle"
_TEST = {"wei_gao", "yali", "aishell1_S0252"}
_TUNE = {"hantts", "gcin_m"}


def split_of(speaker: str) -> Split:
    """`test` speakers are unknown to all that is measured. `tune` speakers guide choices, then train too."""
    draw = zlib.crc32(speaker.encode()) % 100
    if speaker.startswith("dsp"):
        return "tune" if int(speaker[3:]) <= 11 else "test"
    if speaker.startswith(("cv", "so")):
        return "test" if draw < 12 else "tune" if draw < 19 else "train"
    return "test" if speaker in _TEST else "tune" if speaker in _TUNE else "train"


def teaches(speaker: str) -> bool:
    """The `dsp` speakers all say the same eight words, which a network would learn by heart."""
    return not speaker.startswith("dsp")


@dataclass
class Clip:
    corpus: str
    row: dict[str, str]
    pcm: np.ndarray
    pitch: np.ndarray  # semitones every 10 ms, NaN where there is no label
    voicing: np.ndarray  # 1 where both trackers agree, 0 where neither hears a voice

    @property
    def samples(self) -> Samples:
        return self.pcm.astype(np.float32) / 32768

    @property
    def speaker(self) -> str:
        return self.row["speaker"]

    @property
    def split(self) -> Split:
        return split_of(self.speaker)

    @property
    def pinyin(self) -> list[str]:
        return self.row.get("pinyin", "").split()


_swift = cache(lambda: SwiftF0(threads=1, spin=False))


def _labelled(job: tuple[str, dict[str, str]]) -> Clip:
    corpus, row = job
    samples = read_audio(Path(row["path"]))
    samples = samples * (0.7 / np.abs(samples).max())
    pcm = (samples * 32768).astype(np.int16)
    margin = 0.064
    longer = np.pad(samples, round(margin * RATE))
    times = np.arange(len(samples) // 160 + 1) * STEP + margin
    swift = _swift().detect(longer, RATE, FLOOR_HZ, CEILING_HZ)
    neural = np.interp(times, swift.timestamps, semitones(swift.pitch_hz))
    steady = np.interp(times, swift.timestamps[1:] - 0.008, np.abs(np.diff(semitones(swift.pitch_hz)))) < 3
    neural_voiced = np.interp(times, swift.timestamps, swift.confidence) >= 0.5
    praat = parselmouth.Sound(longer, RATE).to_pitch_ac(STEP, 60, pitch_ceiling=CEILING_HZ)
    hertz = praat.selected_array["frequency"]
    periodic = np.interp(times, praat.xs(), semitones(np.where(hertz > 0, hertz, np.nan)))
    agree = np.abs(periodic - neural) < 1
    pitch = np.where(agree, periodic, np.where(neural_voiced & steady, neural, np.nan))
    voicing = np.select(
        [agree & neural_voiced, agree, neural_voiced, np.isfinite(periodic)], [1, 0.7, 0.6, 0.2], 0
    )
    return Clip(corpus, row, pcm, pitch.astype(np.float32), voicing.astype(np.float32))


@cache
def all_clips() -> list[Clip]:
    if not _FILE.exists():
        jobs = [
            (corpus, row) for corpus in ("zh-syllables", "zh-words", "zh-sentences") for row in rows(corpus)
        ]
        # English learners teach pitch only: they are the corpora's one source of children.
        jobs += [("en-learners", row) for row in rows("en-learners")[::4]]
        with Pool() as pool:
            clips = pool.map(_labelled, jobs, chunksize=50)
        _FILE.parent.mkdir(parents=True, exist_ok=True)
        _FILE.write_bytes(pickle.dumps(clips))
    return pickle.loads(_FILE.read_bytes())


def clips(split: Split, *corpora: str) -> list[Clip]:
    return [clip for clip in all_clips() if clip.split == split and (not corpora or clip.corpus in corpora)]
