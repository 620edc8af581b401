"""The acoustic network: which sound, what pitch and how loud, for the nearest voice in a take."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.audio.samples import RATE, Samples
from tutor.mandarin.hearing.phones import SILENCE
from tutor.mandarin.hearing.spectra import PITCH_BINS, network_input, power_spectra
from tutor.speech.models import bundled_network
from tutor.speech.track import HOP, Floats

VOICED = 0.4
# Long recordings are heard in pieces, with a margin wider than the network's reach.
_PIECE = 20 * RATE
_MARGIN = RATE
_TRIMMED, _SILENCE = 70 * HOP, 24 * HOP
_NEAR_BINS = np.arange(-3, 4)


@dataclass(frozen=True, eq=False)
class Percept:
    states: Floats  # probabilities every 20 ms, shape (frames, states); the rest are every 10 ms
    pitch: Floats  # semitones, a best guess even where unvoiced
    voicing: Floats  # the probability that there is a voice, and at that pitch
    loudness: Floats  # dB under the peak, as it would be in a quiet room
    register: Floats  # the speaker's median pitch in semitones, guessed from their timbre
    level_db: Floats  # as recorded, relative to full scale

    @property
    def speech(self) -> NDArray[np.bool_]:
        return np.repeat(self.states[:, SILENCE] < 0.5, 2)

    @property
    def voiced(self) -> NDArray[np.bool_]:
        return self.speech & (self.voicing > VOICED)


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def perceive_spectra(power: Floats) -> Percept:
    network = bundled_network("mandarin/acoustics.onnx")
    states, pitch, voicing, loudness, register = network.run(None, {"input": network_input(power)})
    near = pitch.argmax(axis=1).clip(3, len(PITCH_BINS) - 4)[:, None] + _NEAR_BINS
    mass = np.take_along_axis(softmax(pitch), near, axis=1) + 1e-9
    certainty = mass.sum(axis=1)
    return Percept(
        states=softmax(states),
        pitch=(mass * PITCH_BINS[near]).sum(axis=1) / certainty,
        voicing=certainty * (1 + np.tanh(voicing / 2)) / 2,
        loudness=loudness,
        register=register,
        level_db=10 * np.log10(power[:, 3:].sum(axis=1) / 147_000 + 1e-12),  # the window's gain
    )


def perceive(samples: Samples) -> Percept:
    # A clip trimmed to its syllable gets back the silence by which the network tells a voice from a hum.
    silence = _SILENCE if len(samples) < _TRIMMED else 0
    if silence:
        samples = np.pad(samples - samples.sum() / max(1, len(samples)), silence)
    pieces = []
    for start in range(silence, len(samples), _PIECE):
        lead = min(start, _MARGIN)
        heard = perceive_spectra(power_spectra(samples[start - lead : start + _PIECE + _MARGIN]))
        first = lead // HOP
        last = min(first + _PIECE // HOP, len(heard.pitch) - silence // HOP)
        states, *rest = vars(heard).values()
        pieces.append([states[first // 2 : last // 2], *(values[first:last] for values in rest)])
    return Percept(*map(np.concatenate, zip(*pieces, strict=True)))
