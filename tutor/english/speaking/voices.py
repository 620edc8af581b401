"""The synthetic English voices: Kokoro's and Piper's, run from a folder of their published files."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
import soxr

from tutor.audio.samples import RATE, Samples
from tutor.english.speaking.phonemes import phonemes
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.models import model_file, open_network, read_arrays

KOKORO_MODEL = "model_quantized.onnx"
KOKORO_SYMBOLS = "tokenizer.json"
KOKORO_STYLES = model_file("english/kokoro_styles.npz")
_KOKORO_RATE = 24_000
_MOST_SYMBOLS = 509


@dataclass(frozen=True)
class Voice:
    name: str
    engine: Literal["Kokoro", "Piper"]
    british: bool = False

    @property
    def label(self) -> str:
        return f"{self.engine} {self.name}"

    @property
    def accent(self) -> str:
        return "British" if self.british else "American"

    @property
    def piper_model(self) -> str:
        return f"en_US-{self.name}-medium.onnx"

    def symbols(self, sentence: str) -> str:
        # These Piper voices are American, but learned to read from British transcriptions.
        return phonemes(sentence, british=self.british or self.engine == "Piper")


# In order of use: the best of each accent first, then variety; those after the tenth are spares.
VOICES = (
    Voice("af_heart", "Kokoro"),
    Voice("bf_emma", "Kokoro", british=True),
    Voice("am_michael", "Kokoro"),
    Voice("bm_george", "Kokoro", british=True),
    Voice("af_bella", "Kokoro"),
    Voice("ljspeech", "Piper"),
    Voice("john", "Piper"),
    Voice("am_fenrir", "Kokoro"),
    Voice("af_sarah", "Kokoro"),
    Voice("am_puck", "Kokoro"),
    Voice("bm_fable", "Kokoro", british=True),
    Voice("af_aoede", "Kokoro"),
    Voice("af_kore", "Kokoro"),
    Voice("bf_isabella", "Kokoro", british=True),
    Voice("am_liam", "Kokoro"),
    Voice("af_nova", "Kokoro"),
    Voice("am_eric", "Kokoro"),
    Voice("bf_alice", "Kokoro", british=True),
    Voice("af_jessica", "Kokoro"),
    Voice("bm_daniel", "Kokoro", british=True),
)


class Synthesizer:
    """Reads sentences aloud. It holds some hundred megabytes of models, so keep it only while needed."""

    def __init__(self, folder: Path, *, threads: int = 0) -> None:
        """`threads` of 0 uses every core."""
        self._folder = folder
        # With an arena, each model would keep its longest sentence's memory.
        self._network = cache(lambda name: open_network(folder / name, threads=threads, memory_arena=False))

    def speak(self, sentence: str, voice: Voice) -> Samples:
        symbols = voice.symbols(sentence)
        if len(symbols) > _MOST_SYMBOLS:
            raise PitchlineError(
                say(
                    "The sentence that begins “{start}” is too long for the synthetic voices. "
                    "Split it into sentences of under 70 words.",
                    start=sentence[:40],
                )
            )
        sound, rate = (self._kokoro if voice.engine == "Kokoro" else self._piper)(symbols, voice)
        return soxr.resample(sound.ravel(), rate, RATE)

    def _kokoro(self, symbols: str, voice: Voice) -> tuple[Samples, int]:
        numbers = json.loads((self._folder / KOKORO_SYMBOLS).read_bytes())["model"]["vocab"]
        tokens = [numbers[symbol] for symbol in symbols if symbol in numbers]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": _style(voice, len(tokens)),
            "speed": np.ones(1, np.float32),
        }
        return self._network(KOKORO_MODEL).run(None, inputs)[0], _KOKORO_RATE

    def _piper(self, symbols: str, voice: Voice) -> tuple[Samples, int]:
        config = json.loads((self._folder / f"{voice.piper_model}.json").read_bytes())
        numbers, settings = config["phoneme_id_map"], config["inference"]
        padded = "_".join(symbol for symbol in f"^{symbols}$" if symbol in numbers)
        tokens = [numbers[symbol][0] for symbol in padded]
        inputs = {
            "input": np.array([tokens], np.int64),
            "input_lengths": np.array([len(tokens)], np.int64),
            "scales": np.array(
                [settings[key] for key in ("noise_scale", "length_scale", "noise_w")], np.float32
            ),
        }
        return self._network(voice.piper_model).run(None, inputs)[0], config["audio"]["sample_rate"]


def _style(voice: Voice, length: int) -> np.ndarray:
    """A Kokoro voice is a style vector, which changes with the length of the sentence."""
    styles = read_arrays(KOKORO_STYLES)
    return styles[voice.name][[np.abs(styles["lengths"] - length).argmin()]].astype(np.float32)
