"""Synthetic readings kept on disk, so that a rebuild of the bank only measures them again."""

import hashlib

import numpy as np

from lab.corpora.listing import CACHE
from tutor.audio.samples import Samples
from tutor.english.speaking.voices import Synthesizer, Voice

VOICE_FOLDER = CACHE / "voices"
READINGS = CACHE / "readings"


class CachedSynthesizer(Synthesizer):
    def speak(self, sentence: str, voice: Voice) -> Samples:
        name = hashlib.sha256(voice.symbols(sentence).encode()).hexdigest()[:16]
        path = READINGS / voice.name / f"{name}.npy"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, super().speak(sentence, voice))
        return np.load(path)
