"""What the networks hear in a stretch of sound, before any text is considered."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.audio.samples import Samples
from tutor.english.text.phones import PHONES
from tutor.speech.encoder import encode
from tutor.speech.models import bundled_network
from tutor.speech.pitch import track_pitch
from tutor.speech.track import HOP, PitchTrack, frame_power

STATES_A_PHONE = 3
SILENCE = len(PHONES) * STATES_A_PHONE  # the last of the phone network's classes

# A stretch is cut at the quietest moment between these lengths, and heard with a margin on each side. Frames.
SHORTEST, LONGEST, MARGIN = 400, 760, 40


@dataclass(frozen=True, eq=False)
class Stretch:
    embedding: NDArray[np.float16]  # the encoder's, every 20 ms
    states: NDArray[np.float16]  # the log probability of each phone state, every 10 ms
    pitch: PitchTrack


def quietest_cut(samples: Samples) -> int:
    """The even frame, from SHORTEST to LONGEST, in the middle of the quietest fifth of a second."""
    power = np.convolve(frame_power(samples[: (LONGEST + MARGIN) * HOP]), np.ones(20), mode="same")
    return SHORTEST + 2 * int(power[SHORTEST:LONGEST:2].argmin())


def embed(samples: Samples, power: float) -> NDArray[np.float16]:
    """The encoder's second, fourth and sixth layers, for sound whose loud parts have this power."""
    found = bundled_network("english/upper_layers.onnx").run(None, {"layers": encode(samples, power)[None]})
    return found[0][0].astype(np.float16)


def phone_states(embedding: NDArray[np.float16]) -> NDArray[np.float16]:
    found = bundled_network("english/phones.onnx").run(
        None, {"embedding": embedding[None].astype(np.float32)}
    )
    return found[0][0].astype(np.float16)


def hear(samples: Samples, power: float, kept: slice) -> Stretch:
    """The `kept` frames of the sound, which start at an even one; the rest is their context."""
    embedding, pitch = embed(samples, power), track_pitch(samples)
    return Stretch(
        embedding[kept.start // 2 : (kept.stop + 1) // 2],
        phone_states(embedding)[kept],
        PitchTrack(pitch.hertz[kept], pitch.loudness_db[kept]),
    )
