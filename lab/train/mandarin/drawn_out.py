"""Syllables cut from sentences and said slowly on a new melody.

Few speakers recorded syllables alone, and none with a deep voice. Without these the acoustic network
takes a long, steady vowel for a machine's hum.
"""

from dataclasses import replace

import numpy as np
from scipy import signal

from lab.train.mandarin.clips import Clip
from lab.train.mandarin.shapes import draw_shape
from tutor.audio.samples import RATE
from tutor.mandarin.hearing.aligner import FRAME, Path
from tutor.mandarin.hearing.phones import SILENCE
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import STEP, from_semitones

LOWEST_SEMITONES = -8.5  # 61 Hz
LEAST_FINAL_FRAMES = 5


def drawn_out(
    clip: Clip, path: Path, register: float, rng: np.random.Generator
) -> tuple[Clip, np.ndarray, float] | None:
    """One syllable of the clip, its acoustic states and its register. None if it is too short or unvoiced."""
    own = np.flatnonzero(path.owner == rng.integers(len(clip.pinyin)))
    final = path.in_final[own].sum()
    if final < LEAST_FINAL_FRAMES:
        return None
    frames = np.arange(2 * own[0], min(2 * own[-1] + 2, len(clip.pitch)))
    pitch, onset, end = clip.pitch[frames], (len(own) - final) * FRAME, len(frames) * STEP
    if np.isfinite(pitch[round(onset / STEP) :]).mean() < 0.8:
        return None
    samples = clip.samples[round(frames[0] * STEP * RATE) :][: round(end * RATE)]
    times = np.arange(len(frames)) * STEP
    melody = pitch
    if rng.random() < 0.75:
        knots, _ = draw_shape(rng)
        level = register
        if rng.random() < 0.35:
            # High voices go down the furthest. The timbre then says nothing of the register.
            level, register = level + rng.uniform(-min(12, max(2, level + 2)), 2), np.nan
        melody = level + rng.uniform(0.5, 1.1) * np.interp((times - onset) / (end - onset), *knots)
        melody = np.maximum(melody + rng.normal(0, rng.uniform(0, 0.12), len(melody)), LOWEST_SEMITONES)
    slow_onset = onset * rng.uniform(1, 1.5)
    slow_end = slow_onset + max(end - onset, rng.uniform(0.15, 0.7))
    time_map = np.array([(0, 0), (onset, slow_onset), (end, slow_end)])
    slow = resynthesize(samples, from_semitones(melody), time_map=time_map, own_hertz=from_semitones(pitch))
    slow *= signal.windows.tukey(len(slow), rng.uniform(0.03, 0.2)).astype(np.float32)
    source = np.interp(np.arange(len(slow) // round(STEP * RATE) + 1) * STEP, *time_map.T[::-1])
    nearest = np.round(source / STEP).astype(int).clip(max=len(frames) - 1)
    made = replace(
        clip,
        pcm=(slow * (0.7 * 32768 / np.abs(slow).max())).astype(np.int16),
        pitch=np.where(np.isfinite(pitch[nearest]), np.interp(source, times, melody), np.nan),
        voicing=clip.voicing[frames][nearest],
    )
    return made, np.append(path.state[own][nearest[::2] // 2], SILENCE), register
