"""Kokoro in two steps, between which the caller may change its timing, pitch and loudness."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from tutor.audio.samples import RATE, Samples
from tutor.speech.models import model_file, open_network, read_arrays
from tutor.speech.synthesiser_file import installed_model, not_installed
from tutor.speech.track import Floats

FOLDER = "speech/kokoro"
FRAME = 0.025  # seconds: the unit of durations
PITCH_STEP = FRAME / 2
MOST_SYMBOLS = 509
LOWEST_HZ = 60  # its own pitch is under this where a sound is voiceless
VOICED_ENERGY = 2.0
SILENT_MOMENT = 0.15  # of every score, before its first sound
_RATE = 24_000
_PEAK = 0.7


@dataclass(frozen=True, eq=False)
class Score:
    """All that is needed to make the sound. `hertz` and `energy` have a value every `PITCH_STEP`."""

    frames: NDArray[np.intp]  # of the silence before, of each symbol, and of the silence after
    hertz: Floats
    energy: Floats
    sounds: Floats
    style: Floats

    @property
    def times(self) -> Floats:
        return (np.arange(len(self.hertz)) + 0.5) * PITCH_STEP

    @property
    def edges(self) -> Floats:
        """When each symbol starts, and when the last one ends."""
        return np.cumsum(self.frames)[:-1] * FRAME

    def voice_ends(self, start: float, before: float) -> float:
        """A symbol before a pause holds the pause too, so only the energy shows where its sound ends."""
        times = self.times
        loud = times[(times > start) & (times < before) & (self.energy > VOICED_ENERGY)]
        return float(np.clip(loud.max(initial=0), min(start + 4 * FRAME, before), before))


def _voices() -> dict[str, np.ndarray]:
    return read_arrays(model_file(f"{FOLDER}/voices.npz"))


def known_symbols(symbols: str) -> str:
    known = set(_voices()["symbols"].tolist())
    return "".join(symbol for symbol in symbols if symbol in known)


def levelled(samples: Samples) -> Samples:
    """At one peak, and faded in and out."""
    from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    gain = _PEAK / max(float(np.abs(samples).max()), 1e-3)
    return (samples * gain * np.minimum(1, from_edge / (0.03 * RATE))).astype(np.float32)


class Synthesiser:
    """It holds some hundred megabytes, so keep it only while it is needed."""

    def __init__(self, model: Path, *, threads: int = 0) -> None:
        """`model` is the published file, in which our graphs find their weights."""
        self._score, self._shapes, self._sound = (
            open_network(model_file(f"{FOLDER}/{name}.onnx"), threads=threads, weights=model.resolve().parent)
            for name in ("score", "shapes", "sound")
        )

    def score(self, symbols: str, voice: str, *, speed: float = 1.0) -> Score:
        """As the voice would say them by itself."""
        voices = _voices()
        numbers = dict(zip(voices["symbols"].tolist(), voices["numbers"].tolist(), strict=True))
        style = _batch(voices[voice][np.abs(voices["lengths"] - len(symbols)).argmin()])
        tokens = np.array([[0, *(numbers[symbol] for symbol in symbols), 0]], np.int64)
        inputs = {"symbols": tokens, "style": style, "speed": np.array([speed], np.float32)}
        frames, hertz, energy, sounds = self._score.run(None, inputs)
        return Score(frames[0].astype(np.intp), hertz.ravel(), energy.ravel(), sounds, style)

    def sound(self, score: Score, moments: Floats | None = None, hertz: Floats | None = None) -> Samples:
        """For every `PITCH_STEP` of the sound, `moments` has the time in the score and `hertz` the pitch.

        A symbol that is held too long turns into a pause, so what is stretched is the vocoder's input.
        """
        moments = score.times if moments is None else moments
        hertz = np.interp(moments, score.times, score.hertz) if hertz is None else hertz
        plan = {
            "sounds": score.sounds,
            "frames": _batch(score.frames),
            "hertz": _batch(score.hertz)[None],
            "energy": _batch(score.energy)[None],
            "style": score.style,
        }
        shapes = np.array(
            [np.interp(moments, score.times, row) for row in self._shapes.run(None, plan)[0][0]]
        )
        inputs = {"shapes": _batch(shapes), "hertz": _batch(hertz)[None], "style": score.style}
        return soxr.resample(self._sound.run(None, inputs)[0].ravel(), _RATE, RATE)


def installed_synthesiser(*, threads: int = 0) -> Synthesiser:
    if (model := installed_model()) is None:
        raise not_installed()
    return Synthesiser(model, threads=threads)


def moments_of(source: Floats, target: Floats) -> Floats:
    """For `Synthesiser.sound`: the times in `source` move to those in `target`, which starts at 0."""
    return np.interp(np.arange(PITCH_STEP / 2, target[-1], PITCH_STEP), target, source)


def _batch(values: np.ndarray) -> Floats:
    return values.astype(np.float32)[None]
