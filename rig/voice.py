"""Real syllables from gcin-voice, and made sounds whose pitch is known."""

from pathlib import Path
from unittest import SkipTest

import numpy as np
from scipy import signal

from tutor.audio.files import read_audio
from tutor.audio.samples import RATE

GCIN = Path("/usr/share/gcin-voice/ogg")


def gcin_syllable(zhuyin, speaker="5"):
    """`zhuyin` is a folder's name, such as ㄇㄚ for mā and ㄇㄚ4 for mà. The speakers are 3 and 5."""
    if not GCIN.is_dir():
        raise SkipTest("gcin-voice is not installed")
    return read_audio(GCIN / zhuyin / f"{speaker}.ogg")


def quiet(seconds, level=3e-4):
    return np.random.default_rng(1).normal(0, level, round(seconds * RATE)).astype(np.float32)


def vowel(start_hz, end_hz, seconds):
    phase = 2 * np.pi * np.cumsum(np.geomspace(start_hz, end_hz, round(seconds * RATE))) / RATE
    return (0.15 * sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 9))).astype(np.float32)


def thump():
    """A key, as a laptop's own microphone hears it: a click, and the case ringing."""
    time = np.arange(round(0.12 * RATE)) / RATE
    ringing = 0.5 * np.sin(2 * np.pi * 170 * time) * np.exp(-time / 0.012)
    return (ringing + quiet(0.12, 0.2) * np.exp(-time / 0.008)).astype(np.float32)


def in_a_room(*parts):
    sound = np.concatenate(parts)
    return sound + quiet(len(sound) / RATE)


def whispered(samples):
    """The same sounds with no voice in them: noise, shaped like each frame's smoothed spectrum."""
    frames = signal.ShortTimeFFT.from_window("hann", RATE, 400, 300)
    cepstra = np.fft.irfft(np.log(np.abs(frames.stft(samples)) + 1e-7), axis=0)
    cepstra[24:-23] = 0
    noise = frames.stft(np.random.default_rng(0).normal(size=len(samples)))
    sound = frames.istft(np.exp(np.fft.rfft(cepstra, axis=0).real) * noise, k1=len(samples))
    return (sound * 0.5 * samples.std() / sound.std()).astype(np.float32)
