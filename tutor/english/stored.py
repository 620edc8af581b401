"""How English templates and results are stored. Changing a type here needs a migration."""

import numpy as np
from msgspec import Struct

from tutor.speech.stored import StoredCommands, StoredMessage


class StoredSpokenWord(Struct):
    phones: list[str]
    edges: list[float]


class StoredTemplate(Struct):
    text: str
    voice: str
    synthetic: bool
    offset: float
    words: list[StoredSpokenWord | None]
    hertz: np.ndarray
    loudness_db: np.ndarray
    commands: StoredCommands
    version: int


class StoredParts(Struct):
    intonation: float
    stress: float
    rhythm: float
    fluency: float


class StoredWord(Struct):
    text: str
    span: tuple[int, int]
    start: float | None
    end: float | None
    mark: str | None


class StoredAdvice(Struct):
    message: StoredMessage
    kind: str
    word: int | None


class StoredSentence(Struct):
    text: str
    span: tuple[int, int]
    weight: float
    words: list[StoredWord]
    score: float | None
    start: float | None
    end: float | None
    commands: StoredCommands | None
    parts: StoredParts | None
    nearest: int | None
    dtw: float | None
    emd: float | None
    advice: list[StoredAdvice]


class StoredProsody(Struct):
    score: float
    template_score: float | None
    feature_score: float
    completeness: float
    parts: StoredParts | None
    sentences: list[StoredSentence]
