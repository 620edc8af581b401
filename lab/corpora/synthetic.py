"""Synthetic English readings. Each is kept on disk, so that a new text costs only its own."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from lab.corpora.listing import Recording
from lab.keys import key
from lab.kokoro import published_model
from lab.paths import CACHE
from tutor.audio.samples import Samples
from tutor.english.speaking.voices import VOICES, Edit, Reader, Voice
from tutor.files.disk import atomic_file
from tutor.files.paths import ASSETS
from tutor.speech.synthesiser import FOLDER, Synthesiser


class CachedReader(Reader):
    def __init__(self) -> None:
        super().__init__(Synthesiser(published_model(), threads=1))
        self._readings = CACHE / f"readings-{key(Reader.__module__, [ASSETS / FOLDER])}"

    def speak(self, sentence: str, voice: Voice, edit: Edit | None = None) -> Samples:
        if edit:
            return super().speak(sentence, voice, edit)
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
    reader = CachedReader()
    return [
        Synthetic("synthetic", {"speaker": voice.name, "text": text}, reader.speak(text, voice))
        for voice, text in product(VOICES[:10], texts)
    ]
