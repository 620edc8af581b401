"""Training takes: a clip in a random voice, tempo, room and microphone; and sounds that are no speech."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import soxr
from scipy import signal

from lab.corpora.noise import backgrounds
from lab.corpora.zh_natives import utterances
from lab.train.mandarin.clips import Clip
from rig import rooms
from tutor.audio.samples import RATE, Samples
from tutor.mandarin.hearing.spectra import HOP, power_spectra

Rng = np.random.Generator


@dataclass(frozen=True)
class Scene:
    power: np.ndarray  # spectra, shape (frames, bins)
    source: np.ndarray  # for each frame, the place in the clean clip, in its 10 ms frames
    shift: float  # semitones by which pitch and formants moved


@cache
def _babbles() -> list[Samples]:
    rng = np.random.default_rng(1)
    sentences = utterances("zh-sentences", split="train") + utterances("en-learners", split="train")
    voices = [each.samples for each in sentences[::2]]
    return [rooms.babble(voices, talkers, rng, 240) for talkers in (3, 4, 6, 8, 12, 20)]


def _noise(length: int, rng: Rng, babbles: slice = slice(None)) -> Samples:
    kind = rng.random()
    if kind < 0.06:
        return rooms.buzz(length, rng)
    recorded = list(backgrounds().values())
    pool = _babbles()[babbles] if kind < 0.6 else recorded if kind < 0.85 else rooms.hisses()
    return rooms.stretch_of(pool[rng.integers(len(pool))], length, rng)


def _through_microphone(power: np.ndarray, rng: Rng) -> np.ndarray:
    hertz = np.linspace(1, RATE / 2, power.shape[1], dtype=np.float32)
    knots = rng.integers(4, 14)
    decibels = rng.normal(0, rng.uniform(1, 6), knots) + np.linspace(0, rng.normal(0, 8), knots)
    gain = 10 ** (np.interp(np.sqrt(hertz), np.linspace(0, 90, knots), decibels) / 10)
    if rng.random() < 0.4:
        gain /= 1 + (rng.uniform(80, 380) / hertz) ** rng.choice([4.0, 8.0])
    if rng.random() < 0.25:
        gain /= 1 + (hertz / rng.uniform(3200, 4200)) ** 40.0
    return power * gain.astype(np.float32)


def staged(clip: Clip, rng: Rng, *, hardship: float = 1.0) -> Scene:
    """`hardship` scales how often the room and the noise are bad."""
    shift = 0.0 if rng.random() < 0.25 else rng.uniform(-4.5, 4) if rng.random() < 0.8 else rng.uniform(4, 8)
    ratio = 2 ** (shift / 12)
    samples = soxr.resample(clip.samples, round(RATE * ratio), RATE, "LQ") if shift else clip.samples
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
    # Reading the spectra at another hop changes the tempo and nothing else.
    slowing = np.exp(rng.uniform(-0.15, 0.2) if rng.random() < 0.8 else rng.uniform(0.2, 0.6))
    hop = round(HOP / ratio / slowing)
    power = _through_microphone(power_spectra(samples, hop), rng)
    return Scene(power, (np.arange(len(power)) * hop - before) * ratio / HOP, shift)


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
    return _through_microphone(power_spectra(samples.astype(np.float32)), rng)
