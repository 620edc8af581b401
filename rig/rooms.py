"""What rooms, microphones and other voices do to speech, for training and for measuring."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import soxr
from scipy import signal

from tutor.audio.samples import RATE, Samples
from tutor.speech.track import HOP, frame_power


def speech_level(samples: Samples) -> float:
    """The RMS of the parts within 25 dB of the loudest, so that silence does not dilute it."""
    power = frame_power(samples)
    return float(np.sqrt(power[power >= power.max() * 10**-2.5].mean()))


def mixed(samples: Samples, noise: Samples, snr_db: float) -> Samples:
    gain = speech_level(samples) / (noise.std() + 1e-9) * 10 ** (-snr_db / 20)
    return (samples + gain * noise).astype(np.float32)


def stretch_of(source: Samples, length: int, rng: np.random.Generator) -> Samples:
    return source.take(rng.integers(len(source)) + np.arange(length), mode="wrap")


def padded(samples: Samples, before: float, after: float, rng: np.random.Generator) -> Samples:
    """As a take arrives: with a quiet room before, under and after it."""
    longer = np.pad(samples, (round(before * RATE), round(after * RATE)))
    return mixed(longer, rng.standard_normal(len(longer), dtype=np.float32), 50)


def babble(clips: Sequence[Samples], talkers: int, rng: np.random.Generator, seconds: int = 60) -> Samples:
    """Several people talking at once, equally loud."""
    total = np.zeros(seconds * RATE, dtype=np.float32)
    for _ in range(talkers):
        at = 0
        while at < len(total):
            clip = clips[rng.integers(len(clips))][: len(total) - at]
            if len(clip) > RATE // 2:
                total[at : at + len(clip)] += clip / (speech_level(clip) + 1e-9)
            at += len(clip)
    return total


def filtered(samples: Samples, hertz: float | tuple[float, float], kind: str, order: int = 4) -> Samples:
    return signal.sosfilt(_butterworth(order, hertz, kind), samples).astype(np.float32)


@cache
def _butterworth(order: int, hertz: float | tuple[float, float], kind: str) -> np.ndarray:
    return signal.butter(order, hertz, kind, fs=RATE, output="sos")


def reverberant(samples: Samples, rt60: float, direct_db: float, rng: np.random.Generator) -> Samples:
    """In a room whose echo dies in `rt60` seconds and is `direct_db` weaker than the direct sound."""
    times = np.arange(int(rt60 * RATE)) / RATE
    response = rng.standard_normal(len(times)) * 10 ** (-3 * times / rt60) * (times > 0.003)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    return signal.fftconvolve(samples, response.astype(np.float32))[: len(samples)]


def gated(samples: Samples, below_db: float) -> Samples:
    """Through a noise gate that shuts `below_db` under the loudest moment."""
    power = frame_power(samples)
    is_open = np.convolve(power > power.max() * 10 ** (-below_db / 10), np.ones(3))[: len(power)] > 0
    gain = np.interp(np.arange(len(samples)) / HOP - 0.5, np.arange(len(power)), is_open)
    return (samples * gain).astype(np.float32)


def headset(samples: Samples) -> Samples:
    """An 8 kHz headset with the telephone's band."""
    narrow = soxr.resample(filtered(samples, (300, 3400), "bandpass", 2), RATE, 8000)
    return np.resize(soxr.resample(narrow, 8000, RATE), len(samples))


def laptop(samples: Samples, rng: np.random.Generator) -> Samples:
    """A laptop across a desk: a 0.5 s room, a 200 Hz high-pass and a noise gate."""
    return gated(filtered(reverberant(samples, 0.5, 3, rng), 200, "highpass"), 25)


def another_microphone(samples: Samples, rng: np.random.Generator) -> Samples:
    """A random response, within 8 dB of flat, over a low cut."""
    hertz = np.fft.rfftfreq(size := 2 ** int(np.ceil(np.log2(len(samples) + 1024))), 1 / RATE)
    gain_db = np.interp(hertz, [100, 300, 700, 1500, 3000, 5000, 8000], rng.uniform(-8, 8, 7))
    coloured = np.fft.irfft(np.fft.rfft(samples, size) * 10 ** (gain_db / 20))[: len(samples)]
    return filtered(coloured, float(rng.choice([60, 100, 200, 300])), "highpass", 2)


@cache
def hisses() -> list[Samples]:
    """Noise from white to brown."""
    white = np.random.default_rng(2).standard_normal(60 * RATE, dtype=np.float32)
    return [signal.lfilter([1], [1, -pole], white).astype(np.float32) for pole in (0, 0.7, 0.95, 0.995)]


def buzz(length: int, rng: np.random.Generator) -> Samples:
    """Mains hum, a fan, a beep or a whistle: periodic, but no voice."""
    hertz = rng.choice([50, 60, 100, 120, rng.uniform(80, 500), rng.uniform(400, 2000)])
    # Only a whistle glides: a gliding buzz is too like a vowel.
    overtones = rng.choice([2, 4, 8, 20])
    glide = 2 ** (np.linspace(0, rng.normal(0, 0.5) * (overtones == 2 and hertz > 400), length))
    phase = (2 * np.pi * np.cumsum(hertz * glide) / RATE).astype(np.float32)
    fall = rng.uniform(0.3, 2)
    harmonics = range(1, min(overtones, int(7000 / hertz)) + 1)
    return sum(
        np.sin(number * phase) * np.float32(rng.uniform(0.2, 1) / number**fall) for number in harmonics
    )


def knock(rng: np.random.Generator) -> Samples:
    """A key, a click or a knock on the desk."""
    times = np.arange(RATE // 5) / RATE
    hiss = stretch_of(hisses()[rng.integers(4)], len(times), rng)
    ring = np.sin(2 * np.pi * rng.uniform(50, 500) * times) * rng.uniform(0, 3)
    sound = (hiss / hiss.std() + ring) * np.exp(-times / rng.uniform(0.003, 0.04))
    return (sound / np.abs(sound).max()).astype(np.float32)
