"""Training examples for the tone network: the contours heard in every clip, in several scenes."""

from dataclasses import dataclass, fields

import numpy as np

from lab.corpora.zh_tones import spoken
from lab.train.mandarin import scenes
from lab.train.mandarin.clips import Clip, registers
from tutor.mandarin.hearing.acoustics import perceive_spectra
from tutor.mandarin.hearing.aligner import align
from tutor.mandarin.hearing.contours import CLASSES, Contours, contours_of
from tutor.mandarin.hearing.listener import spans_of, timbre_of
from tutor.mandarin.hearing.matching import misfit, sound_scores

HARDSHIPS = {"zh-syllables": (0, 0, 1.5, 2), "zh-words": (0, 1.6), "zh-sentences": (0, 0, 0.6)}


@dataclass
class Examples:
    """`Contours` with their labels. Pitch and timbre are measured from the speaker's true register."""

    pitch: np.ndarray
    voicing: np.ndarray
    loudness: np.ndarray
    seconds: np.ndarray
    sounds: np.ndarray
    starts_take: np.ndarray
    allowed: np.ndarray  # which classes are right, shape (syllables, CLASSES)
    timbre: np.ndarray
    speaker: np.ndarray
    hardship: np.ndarray

    @property
    def contours(self) -> Contours:
        return Contours(self.pitch, self.voicing, self.loudness, self.seconds, self.sounds, self.starts_take)

    @property
    def take(self) -> np.ndarray:
        return np.cumsum(self.starts_take) - 1

    @property
    def take_size(self) -> np.ndarray:
        return np.bincount(self.take)[self.take]

    def __len__(self) -> int:
        return len(self.pitch)

    def rows(self, which: np.ndarray) -> "Examples":
        return Examples(*(values[which] for values in vars(self).values()))


def joined(parts: list[Examples]) -> Examples:
    return Examples(
        *(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Examples))
    )


def _example(clip: Clip, register: float, hardship: float, rng: np.random.Generator) -> Examples | None:
    syllables = spoken(clip)
    scene = scenes.staged(clip, rng, hardship=hardship)
    percept = perceive_spectra(scene.power)
    scores = sound_scores(percept)
    bases = [syllable.base for syllable in syllables]
    path = align(scores, bases, exact=True)
    said, spans = spans_of(path, percept)
    if len(said) < len(syllables) or misfit(scores, path) > 2.5:
        return None
    contours = contours_of(percept, spans, bases)
    allowed = np.zeros((len(said), CLASSES), bool)
    for row, (syllable, pause) in enumerate(zip(syllables, [*contours.seconds[1:, 0], 1], strict=True)):
        allowed[row, [*syllable.tones, *(syllable.tones_before_pause if pause > 0.1 else ())]] = True
    register += scene.shift
    labels = timbre_of(percept) - register, clip.speaker, hardship
    return Examples(
        contours.pitch - np.float32(register),
        contours.voicing,
        contours.loudness,
        contours.seconds,
        contours.sounds,
        contours.starts_take,
        allowed,
        *(np.full(len(said), label) for label in labels),
    )


def examples_of(clips: list[Clip]) -> Examples:
    rng = np.random.default_rng(0)
    corpus = [clip for clip in clips if clip.pinyin]
    register_of = registers(corpus)
    parts = [
        _example(clip, register_of[clip.speaker], hardship, rng)
        for clip in corpus
        if np.isfinite(register_of[clip.speaker])
        for hardship in HARDSHIPS[clip.corpus]
    ]
    return joined([part for part in parts if part])
