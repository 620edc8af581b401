"""The lower layers of Whisper base's encoder, through which both languages hear."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tutor.audio.samples import Samples
from tutor.speech.models import bundled_network
from tutor.speech.track import HOP, Floats, frame_power

ENCODER_FILE = "speech/encoder.onnx"
WIDTH = 512
_WINDOW = 400
_LOUD_POWER = 200.0  # loud speech is brought to this, about where the encoder was trained


def speech_power(samples: Samples) -> float:
    """The power of the loud frames; a click or a thump is too short to count."""
    power = np.sort(frame_power(samples))
    return float(power[-min(len(power), 12)]) if len(power) else 0.0


def encode(samples: Samples, power: float, hop: int = HOP) -> Floats:
    """The second and fourth layers side by side, every two hops: shape (frames, 2 × `WIDTH`).

    `power` is that of the sound's loud parts, so that the recording level plays no part.
    """
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)[::hop]
    spectra = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    gain = _LOUD_POWER / (_WINDOW**2 * 3 / 16 * max(power, 1e-10))
    return bundled_network(ENCODER_FILE).run(None, {"power": spectra[None] * np.float32(gain)})[0][0]
