"""The acoustic network's view of a take: a mel spectrum and two maps of how periodic it is at each pitch."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tutor.audio.samples import RATE, Samples
from tutor.speech.track import HOP, Floats, from_semitones

MELS = 64
PITCH_STEP = 0.375
PITCH_BINS = np.arange(128) * PITCH_STEP - 13  # semitones: 47 to 740 Hz
_WINDOW = np.hanning(768).astype(np.float32)
_FFT = 1024
_HARMONIC_BINS = 256  # to 4 kHz
_FLOOR = 1e-6  # 60 dB under the peak


@cache
def _filters() -> tuple[Floats, Floats, Floats, Floats]:
    hertz = np.fft.rfftfreq(_FFT, 1 / RATE)
    mel = np.log1p(hertz / 700)
    centres, width = np.linspace(mel[3], mel[-24], MELS, retstep=True)
    mel_bank = np.maximum(0, 1 - np.abs(mel[:, None] - centres) / width)
    low = hertz[:_HARMONIC_BINS, None]
    envelope = np.exp(-0.5 * ((low - low.T) / 180) ** 2)
    comb = np.cos(2 * np.pi * low / from_semitones(PITCH_BINS))
    return (
        mel_bank.astype(np.float32),
        (envelope / envelope.sum(axis=0)).astype(np.float32),
        comb.astype(np.float32),
        (comb * np.exp(-low / 900)).astype(np.float32),
    )


def power_spectra(samples: Samples, hop: int = HOP) -> Floats:
    """Shape (frames, bins), frame i centred on sample i × hop. The count is even: the network reads pairs."""
    frames = (len(samples) // hop + 2) // 2 * 2
    half = len(_WINDOW) // 2
    longer = np.pad(samples - samples.mean(), (half, half + 2 * hop))
    spectra = np.fft.rfft(sliding_window_view(longer, len(_WINDOW))[::hop][:frames] * _WINDOW, _FFT)
    return spectra.real**2 + spectra.imag**2


def network_input(power: Floats) -> Floats:
    """Shape (frames, `MELS` + 2 × pitch bins). It does not depend on the recording level."""
    mel_bank, envelope_filter, comb, low_comb = _filters()
    mel = power @ mel_bank
    peak = mel.max() + np.float32(1e-20)
    compressed = np.sqrt(np.sqrt(power[:, :_HARMONIC_BINS] / peak + _FLOOR / 10))
    envelope = compressed @ envelope_filter
    ripple = compressed - envelope
    # The first map trusts the strongest harmonics, which stand clear of noise; the second the lowest.
    strongest = (ripple * envelope) @ comb * (4 / np.square(envelope).sum(axis=1, keepdims=True))
    lowest = (ripple / envelope) @ low_comb / 12
    return np.hstack([np.log(mel / peak + _FLOOR) / 4 + 2, strongest, lowest])
