"""The same voice with another melody or timing, by Praat's PSOLA; and a melody alone, hummed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from tutor.audio.samples import RATE, Samples, duration, excerpt
from tutor.speech.pitch import track_pitch
from tutor.speech.track import CEILING_HZ, FLOOR_HZ, STEP, Floats, bridged

if TYPE_CHECKING:
    from parselmouth import Data

TimeMap = Sequence[tuple[float, float]] | Floats
_PRAAT_MOST_STRETCH = 3
_RAMP = 1e-4


def resynthesize(
    samples: Samples,
    hertz: Floats | None,
    *,
    time_map: TimeMap | None = None,
    own_hertz: Floats | None = None,
) -> Samples:
    """`samples` said with the pitch `hertz`, and retimed by `time_map`.

    `hertz` has one value per 10 ms frame of `samples` (before retiming); its NaNs are bridged, and None
    keeps the pitch. What is unvoiced in the recording stays so. `time_map` holds increasing pairs of
    (seconds in the recording, seconds in the result), with (0, 0) implied and the pace kept after the
    last. `own_hertz` is the recording's pitch track, for a caller that already has it.
    """
    import parselmouth
    from parselmouth.praat import call

    if duration(samples) < STEP:
        return samples
    own = track_pitch(samples).hertz if own_hertz is None else own_hertz
    target = own if hertz is None or not np.isfinite(hertz).any() else hertz
    knots = _knots(time_map, duration(samples))
    length = round(knots[-1, 1] * RATE)
    # Praat's output buffer is a fixed multiple of its input.
    padding = max(0, length // _PRAAT_MOST_STRETCH - len(samples)) + RATE // 10
    sound = parselmouth.Sound(np.pad(samples, (0, padding)).astype(float), RATE)
    manipulation = call([sound, _praat_pitch(own, sound.duration)], "To Manipulation")
    # Praat needs some pitch to aim at, even where there is no voice to give it to.
    melody = np.nan_to_num(bridged(target), nan=FLOOR_HZ).clip(FLOOR_HZ + 1, CEILING_HZ)
    call(
        [manipulation, call(_praat_pitch(melody, sound.duration), "Down to PitchTier")], "Replace pitch tier"
    )
    if time_map is not None:
        call([manipulation, _duration_tier(knots, sound.duration)], "Replace duration tier")
    # Praat stretches unvoiced sound in pieces of random length.
    parselmouth.praat.run("random_initializeWithSeedUnsafelyButPredictably (1)")
    result = call(manipulation, "Get resynthesis (overlap-add)").values[0, :length]
    return np.pad(result, (0, length - len(result))).astype(np.float32)


def slowed(samples: Samples, factor: float) -> Samples:
    """`factor` times as long, with the pitch kept."""
    return resynthesize(samples, None, time_map=[(duration(samples), factor * duration(samples))])


def spliced(samples: Samples, start: float, end: float, silence: float) -> Samples:
    """With the part between two times replaced by `silence` seconds of it, and no click at the cuts."""
    before, after = excerpt(samples, 0, start), samples[round(end * RATE) :]
    fade = 0.008 * RATE
    parts: list[Floats] = [
        before * np.minimum(np.arange(len(before))[::-1] / fade, 1),
        np.zeros(round(silence * RATE)),
        after * np.minimum(np.arange(len(after)) / fade, 1),
    ]
    return np.concatenate(parts, dtype=np.float32)


def hum(hertz: Floats) -> Samples:
    """A soft hum that follows a pitch track, silent where it is NaN."""
    frames = np.arange(round(len(hertz) * STEP * RATE)) / (STEP * RATE)
    if not np.isfinite(hertz).any():
        return np.zeros(len(frames), dtype=np.float32)
    grid = np.arange(len(hertz))
    phase = 2 * np.pi * np.cumsum(np.interp(frames, grid, bridged(hertz))) / RATE
    # Enough overtones for a laptop's speakers, which cannot play a low voice's fundamental.
    wave = sum(np.sin(overtone * phase) / overtone**1.5 for overtone in range(1, 11))
    gate = np.convolve(np.isfinite(hertz), (0.25, 0.5, 0.25))
    gate[[0, 1, -2, -1]] = 0
    return (0.2 * wave * np.interp(frames, grid, gate[1:-1])).astype(np.float32)


def _knots(time_map: TimeMap | None, seconds: float) -> Floats:
    """The whole map, from the start of the recording to its end."""
    knots = [(0.0, 0.0)]
    for source, result in () if time_map is None else time_map:
        if knots[-1][0] + 3 * _RAMP < source <= seconds + _RAMP and result > knots[-1][1]:
            knots.append((source, result))
    if (rest := seconds - knots[-1][0]) > 3 * _RAMP:
        knots.append((seconds, knots[-1][1] + rest))
    return np.array(knots)


def _praat_pitch(hertz: Floats, seconds: float) -> Data:
    from parselmouth.praat import call

    frames = int(seconds / STEP) + 1
    matrix = call("Create Matrix", "pitch", 0, seconds, frames, STEP, 0, 1, 1, 1, 1, 1, "0")
    matrix.values[0, : len(hertz)] = np.nan_to_num(hertz[:frames])
    return call(matrix, "To Pitch")


def _duration_tier(knots: Floats, seconds: float) -> Data:
    from parselmouth.praat import call

    tier = call("Create DurationTier", "pace", 0, seconds)
    for (start, _), (end, _), (source, result) in zip(knots, knots[1:], np.diff(knots, axis=0), strict=False):
        call(tier, "Add point", start + _RAMP, result / source)
        call(tier, "Add point", end - _RAMP, result / source)
    return tier
