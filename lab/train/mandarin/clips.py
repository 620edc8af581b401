"""The corpora, decoded once, with pitch labels from two trackers."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import parselmouth
from swift_f0 import SwiftF0

from lab.corpora.zh_natives import CORPORA, Utterance, utterances
from tutor.audio.samples import RATE, Samples
from tutor.speech.track import CEILING_HZ, FLOOR_HZ, STEP, semitones


@dataclass(frozen=True, eq=False)
class Clip(Utterance):
    pcm: np.ndarray
    pitch: np.ndarray  # semitones every 10 ms, NaN where there is no label
    voicing: np.ndarray  # 1 where both trackers agree, 0 where neither hears a voice

    @property
    def samples(self) -> Samples:
        return self.pcm.astype(np.float32) / 32768

    @property
    def name(self) -> str:
        return f"{self.corpus}/{self.row['path']}"


def _labelled(utterance: Utterance, tracker: SwiftF0) -> Clip:
    samples = utterance.samples
    pcm = (samples * 32768).astype(np.int16)
    margin = 0.064
    longer = np.pad(samples, round(margin * RATE))
    times = np.arange(len(samples) // 160 + 1) * STEP + margin
    swift = tracker.detect(longer, RATE, FLOOR_HZ, CEILING_HZ)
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
    return Clip(utterance.corpus, utterance.row, pcm, pitch.astype(np.float32), voicing.astype(np.float32))


def labelled_clips(budget: float) -> list[Clip]:
    """English learners teach pitch only: they are the corpora's one source of children."""
    tracker = SwiftF0(threads=1, spin=False)
    return [
        _labelled(each, tracker)
        for corpus in (*CORPORA, "en-learners")
        for each in utterances(corpus, budget)
    ]


def for_training(clips: list[Clip]) -> list[Clip]:
    return [clip for split in ("train", "tune") for clip in clips if clip.split == split]


def registers(corpus: list[Clip]) -> dict[str, float]:
    pitches = defaultdict(list)
    for clip in corpus:
        pitches[clip.speaker].extend(clip.pitch[clip.voicing == 1])
    return {speaker: float(np.median(values)) if values else np.nan for speaker, values in pitches.items()}
