"""How Mandarin prompts and results are stored. Changing a type here needs a migration."""

from msgspec import Struct

from tutor.speech.stored import StoredMessage


class StoredSyllable(Struct):
    hanzi: str | None
    base: str
    written: int
    tones: list[int]
    reason: StoredMessage | None
    tones_before_pause: list[int]
    starts_word: bool
    ends_phrase: bool
    alternatives: list[str]


class StoredEvidence(Struct):
    chances: list[float]
    support: float | None
    verdicts: dict[str, str]
    advice: StoredMessage | None
    tip: StoredMessage | None


class StoredSounds(Struct):
    verdict: str
    heard: str | None
    advice: StoredMessage | None


class StoredVerdict(Struct):
    syllable: StoredSyllable
    expected: list[int]
    heard: int | None
    verdict: str
    confidence: float
    start: float | None
    end: float | None
    advice: StoredMessage | None
    support: float | None
    evidence: StoredEvidence | None
    sounds: StoredSounds | None
