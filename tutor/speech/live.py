"""Pitch as the sound comes in. It looks only backwards, so the line can keep up with the voice."""

import numpy as np

from tutor.audio.samples import RATE, Samples
from tutor.speech.track import CEILING_HZ, HOP, Floats, PitchTrack

_WINDOW = 240  # the latest 15 ms are compared with earlier copies of themselves
_LONGEST_LAG = RATE // 58
_SHORTEST_LAG = int(RATE / CEILING_HZ)
_SPAN = _WINDOW + _LONGEST_LAG + 2
_FFT = 1024
_BEHIND = 1  # frames between the middle of the sound compared and its end
_OFFSETS = np.arange(-24, 25)
# In a quick fall, only the lowest harmonics still resemble themselves one period earlier.
_LOW_PASS = np.sinc(_OFFSETS * 2 * 600 / RATE) * np.hamming(len(_OFFSETS))
_LOW_PASS /= _LOW_PASS.sum()
_STARTS, _CONTINUES = 0.77, 0.52  # how alike two periods must be for voicing to start, and to go on
_SILENCE_DB = -70.0
_OCTAVE_COST = 0.14


class LivePitch:
    def __init__(self) -> None:
        self._pending = np.zeros(_SPAN + len(_LOW_PASS) - 1 - HOP * _BEHIND, np.float32)
        self._hertz = np.zeros(1024)
        self._loudness = np.zeros(1024)
        self._count = 0
        self._lag = 0.0  # of the latest voiced frame
        self._unvoiced_for = 1000

    @property
    def track(self) -> PitchTrack:
        return PitchTrack(self._hertz[: self._count], self._loudness[: self._count])

    def feed(self, samples: Samples) -> None:
        self._pending = np.append(self._pending, samples)
        count = (len(self._pending) - _SPAN - len(_LOW_PASS) + 1) // HOP + 1
        if count <= 0:
            return
        while self._count + count > len(self._hertz):
            self._hertz, self._loudness = np.tile(self._hertz, 2), np.tile(self._loudness, 2)
        starts = np.arange(count)[:, None] * HOP
        frames = np.convolve(self._pending, _LOW_PASS, "valid")[starts + np.arange(_SPAN)]
        # Loudness is of the whole band, so that a hiss such as "s" counts as sound.
        latest = self._pending[starts + np.arange(_SPAN - _WINDOW, _SPAN) + len(_LOW_PASS) - 1]
        for likeness, loudness in zip(
            _likeness(frames), 10 * np.log10(latest.var(axis=1) + 1e-10), strict=True
        ):
            self._add(likeness, loudness)
        self._pending = self._pending[count * HOP :]

    def _add(self, likeness: Floats, loudness: float) -> None:
        lag = self._period(likeness) if loudness > _SILENCE_DB else None
        self._hertz[self._count] = RATE / lag if lag else np.nan
        self._loudness[self._count] = loudness
        if lag:
            self._lag, self._unvoiced_for = lag, 0
        else:
            self._unvoiced_for += 1
        self._count += 1
        # Runs of one or two frames are clicks, or the ragged edge of a vowel.
        latest = self._hertz[max(0, self._count - 4) : self._count]
        if not lag and np.isnan(latest[:-1]).any():
            latest[np.flatnonzero(np.isnan(latest[:-1]))[-1] :] = np.nan

    def _period(self, likeness: Floats) -> float | None:
        left, middle, right = likeness[:-2], likeness[1:-1], likeness[2:]
        peaks = np.flatnonzero((middle > left) & (middle >= right) & (middle > _CONTINUES))
        peaks = peaks[peaks >= _SHORTEST_LAG]
        if not len(peaks):
            return None
        left, middle, right = left[peaks], middle[peaks], right[peaks]
        lags = peaks + 1 + 0.5 * (left - right) / (left - 2 * middle + right)
        # Every multiple of the period fits as well as the period itself.
        merit = middle - _OCTAVE_COST * np.log2(lags)
        jump = np.abs(np.log2(lags / self._lag)) if self._lag else np.zeros(len(lags))
        if self._unvoiced_for < 30:
            merit -= 0.12 * np.minimum(jump, 1)
        best = merit.argmax()
        if self._unvoiced_for == 0:
            return float(lags[best]) if jump[best] < 0.25 else None
        return float(lags[best]) if middle[best] > _STARTS else None


def _likeness(frames: Floats) -> Floats:
    """The normalised cross-correlation of each frame's end with the sound each lag earlier."""
    backwards = frames[:, ::-1] - frames.mean(axis=1, keepdims=True)
    lags = _SPAN - _WINDOW + 1
    spectrum = np.fft.rfft(backwards, _FFT) * np.fft.rfft(backwards[:, :_WINDOW], _FFT).conj()
    running = np.cumsum(np.square(backwards), axis=1)
    energy = running[:, _WINDOW - 1 :].copy()
    energy[:, 1:] -= running[:, : lags - 1]
    return np.fft.irfft(spectrum, _FFT)[:, :lags] / np.sqrt(np.abs(energy * energy[:, :1]) + 1e-18)
