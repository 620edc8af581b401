"""Copies of real speech on other melodies, by PSOLA. Without them the encoder knows a tone by its word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import signal

from lab.train.mandarin.shapes import draw_shape
from tutor.audio.samples import RATE, Samples
from tutor.mandarin.hearing.contours import CLASSES
from tutor.mandarin.text.syllable import NEUTRAL, NONE_OF_THESE
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import HOP, STEP, from_semitones

Rng = np.random.Generator
_LOWEST_SEMITONES = -8.5  # 61 Hz
_LEAST_FINAL = 10  # frames; a quicker syllable can't be drawn out


@dataclass(frozen=True)
class Spoken:
    """Clean speech, and a row for each of its syllables."""

    samples: Samples
    pitch: np.ndarray  # semitones every 10 ms, NaN where unvoiced
    register: float
    bases: np.ndarray
    spans: np.ndarray  # as in `Hearing`
    melodies: np.ndarray  # of the finals, in semitones
    allowed: np.ndarray  # which classes are right, shape (syllables, CLASSES)

    def __len__(self) -> int:
        return len(self.spans)

    @property
    def frames(self) -> np.ndarray:
        return self.spans[:, 2] - self.spans[:, 1]

    @property
    def voiced(self) -> np.ndarray:
        """Creak has no pitch to give or to replace."""
        return np.array([np.isfinite(self.pitch[onset:end]).mean() > 0.7 for _, onset, end in self.spans])

    @property
    def full_tone(self) -> np.ndarray:
        return (self.allowed.sum(axis=1) == 1) & ~self.allowed[:, NEUTRAL]

    def part(self, first: int, last: int) -> Spoken:
        start, end = self.spans[first, 0], self.spans[last, 2]
        samples = self.samples[start * HOP : end * HOP]
        faded = samples * signal.windows.tukey(len(samples), 0.03 * RATE / len(samples)).astype(np.float32)
        bases, spans, melodies, allowed = (
            each[first : last + 1] for each in (self.bases, self.spans, self.melodies, self.allowed)
        )
        return Spoken(faded, self.pitch[start:end], self.register, bases, spans - start, melodies, allowed)


@dataclass(frozen=True)
class Copy:
    samples: Samples
    bases: np.ndarray
    allowed: np.ndarray


def only(*classes: int) -> np.ndarray:
    return np.bincount(classes, minlength=CLASSES) > 0


def as_said(spoken: Spoken) -> Copy:
    return Copy(spoken.samples, spoken.bases, spoken.allowed)


def resung(spoken: Spoken, frames: np.ndarray, pauses: np.ndarray | None = None) -> Copy:
    """On its `melodies`, with finals of that many frames, and that many frames of silence before each."""
    target = np.full(len(spoken.pitch), np.nan)
    for (_, onset, end), melody in zip(spoken.spans, spoken.melodies, strict=True):
        # The last frames are left for the glide to the next syllable.
        inner = np.arange(onset, min(max(end - 2, onset + 1), len(target)))
        target[inner] = np.interp(inner, np.linspace(onset, end - 1, len(melody)), melody)
    gained = np.cumsum([0, *(frames - spoken.frames)])
    moved = spoken.spans + np.column_stack([gained[:-1], gained[:-1], gained[1:]])
    samples = resynthesize(
        spoken.samples,
        from_semitones(np.maximum(target, _LOWEST_SEMITONES)),
        time_map=np.column_stack([spoken.spans[:, 1:].ravel(), moved[:, 1:].ravel()]) * STEP,
        own_hertz=from_semitones(spoken.pitch),
    )
    if pauses is not None:
        pieces = np.split(samples, moved[pauses > 0, 0] * HOP)
        faded = [each * signal.windows.tukey(len(each), 0.03 * RATE / max(1, len(each))) for each in pieces]
        gaps = [*pauses[pauses > 0], 0]
        samples = np.concatenate(
            [np.pad(each, (0, gap * HOP)) for each, gap in zip(faded, gaps, strict=True)]
        )
    return Copy(samples.astype(np.float32), spoken.bases, spoken.allowed)


def _lent(spoken: Spoken, donor: Spoken, rows: np.ndarray, rng: Rng) -> Copy:
    """Each syllable on the melody of that row of the donor, or on its own where the row is -1."""
    taken = (rows >= 0) & spoken.voiced & donor.full_tone[rows] & donor.voiced[rows]
    # A neutral tone that is given a full one needs its length too.
    pull = np.where(spoken.full_tone, rng.random(), 1) * taken
    frames = spoken.frames * (donor.frames[rows] / spoken.frames).clip(0.6, 2) ** pull
    melodies = np.where(taken[:, None], donor.melodies[rows], spoken.melodies)
    allowed = np.where(taken[:, None], donor.allowed[rows], spoken.allowed)
    return resung(replace(spoken, melodies=melodies, allowed=allowed), frames.round().astype(int))


def swapped(sentence: Spoken, rng: Rng) -> Copy:
    """Some syllables on the melody of one nearby."""
    rows = (np.arange(len(sentence)) + rng.choice([-3, -2, -1, 1, 2, 3], len(sentence))) % len(sentence)
    return _lent(sentence, sentence, np.where(rng.random(len(rows)) < 0.45, rows, -1), rng)


def shifted(sentence: Spoken, rng: Rng) -> Copy:
    """The whole melody a few syllables out of step, which keeps the way that tones run into each other."""
    return _lent(
        sentence, sentence, np.roll(np.arange(len(sentence)), rng.choice([-3, -2, -1, 1, 2, 3])), rng
    )


def borrowed(spoken: Spoken, others: Sequence[Spoken], rng: Rng) -> Copy:
    """On the melody of another of the speaker's takes with as many syllables."""
    return _lent(spoken, others[rng.integers(len(others))], np.arange(len(spoken)), rng)


def _drawn(spoken: Spoken, which: np.ndarray, rng: Rng) -> Spoken:
    melodies, allowed, spread = spoken.melodies.copy(), spoken.allowed.copy(), rng.uniform(0.65, 1.1)
    for row in np.flatnonzero(which & spoken.voiced):
        knots, classes = draw_shape(rng)
        melodies[row] = spoken.register + spread * np.interp(np.linspace(0, 1, melodies.shape[1]), *knots)
        allowed[row] = only(*classes)
    return replace(spoken, melodies=melodies + rng.normal(0, 0.08, melodies.shape), allowed=allowed)


def halting(spoken: Spoken, rng: Rng) -> Copy:
    """As a learner reads: slowly, with pauses, and with many tones in their textbook shapes or a slip's."""
    count = len(spoken)
    which = (rng.random(count) < 0.6) & (spoken.frames >= _LEAST_FINAL - 2)
    slow = np.maximum(spoken.frames, rng.uniform(14, 26) * rng.uniform(0.8, 1.3, count))
    frames = np.where(which | spoken.full_tone, np.minimum(slow, 2.5 * spoken.frames), spoken.frames)
    pausing = (rng.random(count) < rng.uniform(0, 0.5)) & spoken.full_tone & (np.arange(count) > 0)
    return resung(
        _drawn(spoken, which, rng), frames.round().astype(int), pausing * rng.integers(5, 45, count)
    )


def slipped(alone: Spoken, rng: Rng) -> Copy:
    """A lone syllable with a beginner's fault: a first tone too low, or a rise or a fall nearly flat."""
    melody = alone.melodies
    if alone.allowed[0, 1]:
        melody, allowed = melody - rng.uniform(6, 11), only(NONE_OF_THESE, 3)
    elif alone.allowed[0, 3] or not alone.voiced[0]:
        return resung(_drawn(alone, alone.voiced, rng), alone.frames)
    else:
        melody = melody.mean() + (melody - melody.mean()) * rng.uniform(0.03, 0.22)
        allowed = only(NONE_OF_THESE, 1, 3)
    return resung(replace(alone, melodies=melody, allowed=allowed[None]), alone.frames)


def said_alone(sentence: Spoken, rng: Rng) -> Copy | None:
    """One syllable, slowly, on a drawn melody: few speakers recorded syllables alone."""
    rows = np.flatnonzero(sentence.voiced & (sentence.frames >= _LEAST_FINAL))
    if not len(rows):
        return None
    row = rng.choice(rows)
    alone = _drawn(sentence.part(row, row), np.ones(1, bool), rng)
    frames = np.maximum(alone.frames, np.minimum(rng.integers(22, 55), 3 * alone.frames))
    if alone.allowed[0, 1] and alone.full_tone[0] and rng.random() < 0.3:
        alone = replace(
            alone, melodies=alone.melodies - rng.uniform(7, 11), allowed=only(NONE_OF_THESE, 3)[None]
        )
    return resung(alone, frames)


def phrase_end(sentence: Spoken, rng: Rng) -> Copy:
    """The last syllables before a pause, which stand in for the words of hundreds of speakers."""
    pauses = np.append(sentence.spans[1:, 0] - sentence.spans[:-1, 2], 99)
    last = rng.choice(np.flatnonzero(pauses > 15))
    return as_said(sentence.part(max(0, last - rng.choice([1, 1, 2])), last))
