"""Pitch tracking for a finished recording: SwiftF0, with its octave errors repaired."""

from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
import soxr

from tutor.audio.samples import RATE, Samples
from tutor.speech.track import CEILING_HZ, FLOOR_HZ, HOP, STEP, Floats, PitchTrack, bridged, frame_power, runs

if TYPE_CHECKING:
    from swift_f0 import SwiftF0

# Voicing starts where the detector is sure, and spreads over doubtful frames that carry on its line.
SURE, DOUBTFUL = 0.5, 0.25
# It is less sure of very deep voices, which have few periods in its window.
DEEP_HZ, DOUBTFUL_IF_DEEP = 90, 0.15
# Octaves between the detector's 16 ms frames: a glide is under the first, no voice reaches the second.
SMOOTH_STEP, LEAP = 0.12, 0.6
# In the detector's frames: the widest gap that a leap is judged across, and the longest error repaired.
LEAP_GAP, LONGEST_ERROR = 2, 12
# The detector takes anything very quiet for silence, so a faint recording is raised to this peak.
_LEAST_PEAK, _MOST_GAIN = 0.1, 30.0
_RUMBLE_RATE = 140  # sound at this rate holds what is under about 65 Hz


@cache
def _detector() -> SwiftF0:
    from swift_f0 import SwiftF0

    return SwiftF0(threads=1, spin=False)


def track_pitch(samples: Samples) -> PitchTrack:
    """The pitch and loudness of any recording, an empty one included. NaN samples count as silence."""
    times = np.arange(len(samples) // HOP + 1) * STEP
    sound = np.nan_to_num(np.pad(samples, (0, 2 * HOP)), copy=False, posinf=0, neginf=0)
    sound -= sound.mean()
    gain = max(1.0, _LEAST_PEAK / max(float(np.abs(sound).max()), _LEAST_PEAK / _MOST_GAIN))
    sound *= gain
    found = _detector().detect(sound, RATE, FLOOR_HZ, CEILING_HZ)
    heights = np.log2(found.pitch_hz)
    octaves = repair_octaves(np.where(_voicing(heights, found.confidence), heights, np.nan))
    hertz = 2 ** np.interp(times, found.timestamps, bridged(octaves))
    hertz[np.interp(times, found.timestamps, np.isfinite(octaves)) < 0.45] = np.nan
    return PitchTrack(hertz, _loudness_db(sound)[: len(times)] - 20 * np.log10(gain))


def _loudness_db(sound: Samples) -> Floats:
    """Of the 30 ms around each frame, less mains hum and rumble, which can outweigh a clear voice."""
    low = soxr.resample(np.pad(sound, (0, RATE // 10)), RATE, _RUMBLE_RATE)
    voice = sound - soxr.resample(low, _RUMBLE_RATE, RATE)[: len(sound)]
    return 10 * np.log10(np.convolve(frame_power(voice), np.array([1, 2, 2, 1]) / 6)[1:] + 1e-14)


def _voicing(octaves: Floats, confidence: Floats) -> np.ndarray:
    plausible = confidence >= np.where(octaves < np.log2(DEEP_HZ), DOUBTFUL_IF_DEEP, DOUBTFUL)
    joined = plausible[1:] & plausible[:-1] & (np.abs(np.diff(octaves)) < SMOOTH_STEP)
    line = np.concatenate([[0], np.cumsum(~joined)])
    return np.bincount(line, confidence >= SURE)[line] > 0


def repair_octaves(octaves: Floats) -> Floats:
    """Log2 pitch with each short piece that leaps away from a longer one brought back, or else unvoiced.

    Only leaps that no voice can make are touched: across a consonant, Mandarin does jump an octave.
    """
    repaired = octaves.copy()
    near = np.convolve(np.append(np.isfinite(octaves), 0), np.ones(LEAP_GAP + 1))[: len(octaves)] > 0
    for start, stop in runs(near):
        frames = start + np.flatnonzero(np.isfinite(octaves[start:stop]))
        leaps = 1 + np.flatnonzero(np.abs(np.diff(octaves[frames])) > LEAP)
        pieces = [frames[first:last] for first, last in pairwise([0, *leaps, len(frames)])]
        longest = max(range(len(pieces)), key=lambda index: len(pieces[index]))
        for outward in (pieces[longest:], [piece[::-1] for piece in pieces[longest::-1]]):
            height = repaired[outward[0][-1]]
            for piece in outward[1:]:
                leap = octaves[piece[0]] - height
                if abs(leap) > LEAP and len(piece) <= LONGEST_ERROR:
                    shifted = octaves[piece] - round(leap)
                    fits = abs(leap - round(leap)) < 0.3 and _within_range(shifted)
                    repaired[piece] = shifted if fits else np.nan
                if np.isfinite(repaired[piece[-1]]):
                    height = repaired[piece[-1]]
    return repaired


def _within_range(octaves: Floats) -> bool:
    return bool(np.log2(FLOOR_HZ) <= octaves.min() and octaves.max() <= np.log2(CEILING_HZ))
