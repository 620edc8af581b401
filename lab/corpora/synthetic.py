"""Synthetic English readings. Each is kept on disk, so that a new text costs only its own."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from lab.corpora.listing import Recording
from lab.keys import key
from lab.paths import CACHE
from tutor.audio.samples import Samples
from tutor.english.speaking.voice_files import FILES, fetch_voices
from tutor.english.speaking.voices import KOKORO_STYLES, VOICES, Synthesizer, Voice
from tutor.files.disk import atomic_file


class CachedSynthesizer(Synthesizer):
    def __init__(self, source: str = "") -> None:
        fetch_voices(source, CACHE / "voices")
        super().__init__(CACHE / "voices", threads=1)
        made_by = key(Synthesizer.__module__, [KOKORO_STYLES, [file.sha256 for file in FILES]])
        self._readings = CACHE / f"readings-{made_by}"

    def speak(self, sentence: str, voice: Voice) -> Samples:
        path = self._readings / voice.name / f"{hashlib.sha256(sentence.encode()).hexdigest()[:16]}.npy"
        if not path.exists():
            sound = super().speak(sentence, voice)
            with atomic_file(path) as file:
                np.save(file, sound)
        return np.load(path)


@dataclass(frozen=True, eq=False)
class Synthetic(Recording):
    sound: Samples

    @property
    def samples(self) -> Samples:
        return self.sound


def synthetic_readings(texts: Sequence[str]) -> list[Recording]:
    """Each sentence in ten voices."""
    synthesizer = CachedSynthesizer()
    return [
        Synthetic("synthetic", {"speaker": voice.name, "text": text}, synthesizer.speak(text, voice))
        for voice, text in product(VOICES[:10], texts)
    ]
