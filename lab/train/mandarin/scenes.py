"""Training takes: a clip in a random voice, tempo, room and microphone; and sounds that are no speech."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import soxr
from scipy import fft, signal

from lab.corpora.noise import backgrounds
from lab.corpora.zh_natives import utterances
from rig import rooms
from tutor.audio.samples import RATE, Samples
from tutor.mandarin.hearing.spectra import HOP, power_spectra

Rng = np.random.Generator


@dataclass(frozen=True)
class Scene:
    samples: Samples
    hop: int  # reading the spectra at another hop changes the tempo and nothing else
    before: int  # samples of silence put in front
    shift: float  # semitones by which pitch and formants moved

    @cached_property
    def power(self) -> np.ndarray:
        return power_spectra(self.samples, self.hop)

    @property
    def source(self) -> np.ndarray:
        """For each frame, the place in the clean clip, in its 10 ms frames."""
        return (np.arange(len(self.power)) * self.hop - self.before) * 2 ** (self.shift / 12) / HOP


@cache
def babbles() -> list[Samples]:
    rng = np.random.default_rng(1)
    sentences = utterances("zh-sentences", split="train") + utterances("en-learners", split="train")
    voices = [each.samples for each in sentences[::2]]
    return [rooms.babble(voices, talkers, rng, 240) for talkers in (3, 4, 6, 8, 12, 20)]


def _noise(length: int, rng: Rng, among: slice = slice(None)) -> Samples:
    kind = rng.random()
    if kind < 0.06:
        return rooms.buzz(length, rng)
    recorded = list(backgrounds().values())
    pool = babbles()[among] if kind < 0.6 else recorded if kind < 0.85 else rooms.hisses()
    return rooms.stretch_of(pool[rng.integers(len(pool))], length, rng)


def _through_microphone(samples: Samples, rng: Rng) -> Samples:
    size = fft.next_fast_len(len(samples) + 512, real=True)
    hertz = fft.rfftfreq(size, 1 / RATE) + 1
    knots = rng.integers(4, 14)
    decibels = rng.normal(0, rng.uniform(1, 6), knots) + np.linspace(0, rng.normal(0, 8), knots)
    gain = 10 ** (np.interp(np.sqrt(hertz), np.linspace(0, 90, knots), decibels) / 10)
    if rng.random() < 0.4:
        gain /= 1 + (rng.uniform(80, 380) / hertz) ** rng.choice([4.0, 8.0])
    if rng.random() < 0.25:
        gain /= 1 + (hertz / rng.uniform(3200, 4200)) ** 40.0
    return fft.irfft(fft.rfft(samples, size) * np.sqrt(gain, dtype=np.float32), size)[: len(samples)]


def staged(samples: Samples, rng: Rng, *, hardship: float = 1.0) -> Scene:
    """`hardship` scales how often the room and the noise are bad."""
    shift = 0.0 if rng.random() < 0.25 else rng.uniform(-4.5, 4) if rng.random() < 0.8 else rng.uniform(4, 8)
    ratio = 2 ** (shift / 12)
    samples = soxr.resample(samples, round(RATE * ratio), RATE, "LQ") if shift else samples
    before, after = (int(rng.uniform(0, 0.35) * RATE * (rng.random() < 0.85)) for _ in range(2))
    samples = np.pad(samples, (before, after))
    if rng.random() < 0.25 * hardship:
        samples = rooms.reverberant(samples, rng.uniform(0.15, 0.8), rng.uniform(-2, 12), rng)
    snr = rng.uniform(4, 18) if rng.random() < 0.42 * hardship else rng.uniform(20, 65)
    samples = rooms.mixed(samples, _noise(len(samples), rng), snr)
    if rng.random() < 0.12 and before > 1600:
        knock = rooms.knock(rng)[: len(samples) - 1600] * rng.uniform(0.1, 1.2)
        at = rng.integers(0, 1600) if rng.random() < 0.7 or after < len(knock) else len(samples) - len(knock)
        samples[at : at + len(knock)] += knock
    if rng.random() < 0.15 * hardship:
        samples = rooms.gated(rooms.filtered(samples, 200, "highpass"), rng.uniform(18, 38))
    if rng.random() < 0.05:
        samples = samples.clip(*np.abs(samples).max() * rng.uniform(0.2, 0.7) * np.array([-1, 1], np.float32))
    slowing = np.exp(rng.uniform(-0.15, 0.2) if rng.random() < 0.8 else rng.uniform(0.2, 0.6))
    return Scene(_through_microphone(samples, rng), round(HOP / ratio / slowing), before, shift)


def no_speech(rng: Rng) -> np.ndarray:
    """The spectra of a take in which nobody speaks."""
    length = int(rng.uniform(0.6, 2) * RATE)
    # Three or four talkers alone are speech, and only stand behind a nearer voice.
    samples = _noise(length, rng, slice(2, None)) if rng.random() < 0.8 else rooms.buzz(length, rng)
    samples = samples / samples.std()
    if rng.random() < 0.5:
        start = rng.integers(length // 2)
        burst = np.zeros(length, np.float32)
        width = rng.integers(length // 8, length // 2)
        burst[start : start + width] = signal.windows.tukey(width, 0.3)
        samples *= burst + np.float32(10 ** rng.uniform(-3, -1))
    if rng.random() < 0.3:
        knock = rooms.knock(rng) * 10 ** rng.uniform(0.5, 3)
        at = rng.integers(length - len(knock))
        samples[at : at + len(knock)] += knock
    return power_spectra(_through_microphone(samples.astype(np.float32), rng))
