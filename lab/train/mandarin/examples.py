"""Training examples: what is heard in every clip and in its retoned copies, in several scenes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from lab.cores import on_all_cores
from lab.corpora.zh_natives import CORPORA, Utterance, teaches, utterances
from lab.corpora.zh_tones import spoken
from lab.train.mandarin import retoned, scenes
from lab.train.mandarin.retoned import Copy, Spoken
from tutor.mandarin.hearing.acoustics import Percept, perceive_spectra
from tutor.mandarin.hearing.aligner import align
from tutor.mandarin.hearing.contours import CLASSES, ONSET_POINTS, Contours, contours_of
from tutor.mandarin.hearing.embedding import Embeddings, embeddings_of
from tutor.mandarin.hearing.listener import spans_of, timbre_of
from tutor.mandarin.hearing.matching import misfit, sound_scores
from tutor.mandarin.hearing.spectra import power_spectra
from tutor.mandarin.text.confusions import confused_with
from tutor.speech.track import HOP

# How many of these hardships each clip is heard in.
HARDSHIPS = {"zh-syllables": (3, (0, 0.3, 1.5, 2)), "zh-words": (2, (0, 1.6)), "zh-sentences": (1, (0, 0.6))}
_COPIES_HARDSHIP = 0.5
_WORST_MISFIT = 2.5
_SHARE = 150  # the most clips that one core is given at a time
_SILENCE = 24  # frames round a trimmed clip, as `perceive` puts them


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
    base: np.ndarray
    remade: np.ndarray  # cut or resynthesised
    index: np.ndarray  # of its row in `Heard.embeddings`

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

    def rows(self, which: np.ndarray) -> Examples:
        return Examples(*(values[which] for values in vars(self).values()))


def joined(parts: list[Examples]) -> Examples:
    return Examples(
        *(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Examples))
    )


@dataclass
class Heard:
    examples: Examples
    embeddings: Embeddings


def _spans(percept: Percept, bases: Sequence[str]) -> np.ndarray | None:
    scores = sound_scores(percept)
    path = align(scores, bases, exact=True)
    said, spans = spans_of(path, percept)
    return spans if len(said) == len(bases) and misfit(scores, path) <= _WORST_MISFIT else None


def _spoken(clip: Utterance) -> Spoken | None:
    """The register is left for when all of the speaker's clips are heard."""
    samples, syllables = clip.samples, spoken(clip)
    bases = [syllable.base for syllable in syllables]
    percept = perceive_spectra(power_spectra(np.pad(samples, _SILENCE * HOP)))
    if (spans := _spans(percept, bases)) is None:
        return None
    contours = contours_of(percept, spans, bases)
    allowed = np.zeros((len(spans), CLASSES), bool)
    for row, (syllable, pause) in enumerate(zip(syllables, [*contours.seconds[1:, 0], 1], strict=True)):
        allowed[row, [*syllable.tones, *(syllable.tones_before_pause if pause > 0.1 else ())]] = True
    pitch = np.where(percept.voiced, percept.pitch, np.nan)[_SILENCE:][: len(samples) // HOP + 1]
    spans = (spans - _SILENCE).clip(0, len(pitch) - 1)
    if (spans[:, 2] - spans[:, 1]).min() < 2:
        return None
    melodies = contours.pitch[:, ONSET_POINTS:]
    return Spoken(samples, pitch, np.nan, np.array(bases), spans, melodies, allowed)


def _copies(corpus: str, own: Spoken, alike: list[Spoken], rng: np.random.Generator) -> Iterator[Copy | None]:
    if corpus == "zh-sentences":
        for change in rng.choice([retoned.swapped, retoned.shifted, retoned.halting], 2, replace=False):
            yield change(own, rng)
        yield retoned.phrase_end(own, rng)
        for _ in range(4):
            yield retoned.said_alone(own, rng)
    elif len(own) == 1:
        yield retoned.borrowed(own, alike, rng)
        yield retoned.slipped(own, rng) if rng.random() < 0.6 else retoned.halting(own, rng)
    else:
        yield retoned.borrowed(own, alike, rng) if rng.random() < 0.7 else retoned.halting(own, rng)


def _heard(
    copy: Copy, speaker: str, register: float, hardship: float, remade: bool, rng: np.random.Generator
) -> Heard | None:
    scene = scenes.staged(copy.samples, rng, hardship=hardship)
    percept = perceive_spectra(scene.power)
    # A learner who says the wrong sound is aligned to the right one all the same.
    asked = [
        str(rng.choice(others)) if (others := confused_with(base)) and rng.random() < 0.15 else base
        for base in copy.bases.tolist()
    ]
    if (spans := _spans(percept, asked)) is None:
        return None
    contours, register = contours_of(percept, spans, asked), register + scene.shift
    timbre, *labels = (
        np.full(len(spans), label) for label in (timbre_of(percept) - register, speaker, hardship, remade, 0)
    )
    examples = Examples(
        contours.pitch - np.float32(register),
        contours.voicing,
        contours.loudness,
        contours.seconds,
        contours.sounds,
        contours.starts_take,
        copy.allowed,
        timbre,
        *labels[:2],
        copy.bases,
        *labels[2:],
    )
    return Heard(examples, embeddings_of(scene.samples, spans, scene.hop))


def _takes(speaker: str, said: list[tuple[str, Spoken]], seed: int) -> Iterator[Heard | None]:
    rng = np.random.default_rng(seed)
    alike = defaultdict(list)
    for _, own in said:
        alike[len(own)].append(own)
    for corpus, own in said:
        count, hardships = HARDSHIPS[corpus]
        for hardship in rng.choice(hardships, count, replace=False).tolist():
            yield _heard(retoned.as_said(own), speaker, own.register, hardship, False, rng)
        for copy in filter(None, _copies(corpus, own, alike[len(own)], rng)):
            yield _heard(copy, speaker, own.register, _COPIES_HARDSHIP, True, rng)


def _gathered(found: Iterable[Heard | None]) -> Heard | None:
    if not (parts := [part for part in found if part]):
        return None
    examples = joined([part.examples for part in parts])
    examples.index = np.arange(len(examples))
    return Heard(examples, np.concatenate([part.embeddings for part in parts]))


def _of_speaker(speaker: str, said: list[tuple[str, Spoken]], seed: int) -> Heard | None:
    return _gathered(_takes(speaker, said, seed))


def heard_in(budget: float) -> Heard:
    clips = [clip for corpus in CORPORA for clip in utterances(corpus, budget) if teaches(clip.speaker)]
    by_speaker = defaultdict(list)
    for clip, own in zip(clips, on_all_cores(_spoken, zip(clips)), strict=True):
        if own and np.isfinite(own.pitch).any():
            by_speaker[clip.speaker].append((clip.corpus, own))
    calls = []
    for speaker, said in by_speaker.items():
        register = float(np.nanmedian(np.concatenate([own.pitch for _, own in said])))
        said = [(corpus, replace(own, register=register)) for corpus, own in said]
        shares = -(-len(said) // _SHARE)
        calls += [(speaker, said[first::shares], len(calls) + first) for first in range(shares)]
    scenes.babbles()  # once, before the workers fork
    return _gathered(on_all_cores(_of_speaker, calls))
