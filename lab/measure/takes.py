"""Mandarin takes whose right verdicts are known: as they were said, or with errors put into the sound."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lab.corpora.zh_learners import learner_utterances
from lab.corpora.zh_natives import Utterance
from lab.corpora.zh_tones import spoken
from rig import rooms
from rig.planting import counts, with_confused_sound
from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import Hearing, listen
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import from_semitones

Rng = np.random.Generator
_RETONED_SHARE, _FLATTENED_TO, _LOWERED_SEMITONES = 0.25, 0.15, (7, 10)
_LOWEST_HERTZ = 62


@dataclass(frozen=True)
class Take:
    clip: Utterance
    syllables: tuple[Syllable, ...]
    hearing: Hearing | None  # None when it was refused
    # For each syllable, None where it doesn't count. Without these a take is a native's, and all right.
    wrong: tuple[bool | None, ...] | None = None


def heard(samples: Samples, syllables: Sequence[Syllable]) -> Hearing | None:
    try:
        return listen(samples, syllables)
    except PitchlineError:
        return None


def in_quiet(clip: Utterance) -> Samples:
    """The same each time, so that a hearing's frames fit it."""
    return rooms.padded(clip.samples, 0.3, 0.3, np.random.default_rng(0))


def takes_of(corpus: Iterable[Utterance], record: Callable[[Utterance], Samples] = in_quiet) -> list[Take]:
    return [Take(clip, spoken(clip), heard(record(clip), spoken(clip))) for clip in corpus]


def by_speaker(takes: Iterable[Take]) -> dict[str, list[Take]]:
    found = defaultdict(list)
    for take in takes:
        found[take.clip.speaker].append(take)
    return found


def learners_takes() -> list[Take]:
    return [
        Take(clip, clip.syllables, heard(in_quiet(clip), clip.syllables), clip.wrong)
        for clip in learner_utterances()
    ]


def _whole(takes: Iterable[Take]) -> list[Take]:
    return [take for take in takes if take.hearing and len(take.hearing.said) == len(take.syllables)]


def _resung(take: Take, hertz: np.ndarray, changed: Sequence[bool]) -> Take:
    samples = resynthesize(in_quiet(take.clip), hertz, own_hertz=take.hearing.pitch.hertz)
    return replace(
        take, hearing=heard(samples, take.syllables), wrong=tuple(each or None for each in changed)
    )


def retoned(takes: Iterable[Take], rng: Rng) -> list[Take]:
    """A quarter of the syllables on the contour of a nearby one with another tone."""
    found = []
    for take in _whole(takes):
        hertz, contours, syllables = take.hearing.pitch.hertz.copy(), take.hearing.contours, take.syllables
        usable = [counts(each) for each in syllables] & (contours.weights.mean(axis=1) > 0.25)
        changed = [False] * len(syllables)
        for row in np.flatnonzero(usable & (rng.random(len(syllables)) < _RETONED_SHARE)):
            near = (other for other in np.flatnonzero(usable) if abs(other - row) <= 3)
            if donors := [other for other in near if syllables[other].tones != syllables[row].tones]:
                melody, (_, onset, end) = (
                    contours.pitch[rng.choice(donors), ONSET_POINTS:],
                    take.hearing.spans[row],
                )
                along = np.linspace(0, len(melody) - 1, end - onset)
                hertz[onset:end] = from_semitones(np.interp(along, range(len(melody)), melody))
                changed[row] = True
        if any(changed):
            found.append(_resung(take, hertz, changed))
    return found


def flattened(lone: Iterable[Take]) -> list[Take]:
    """Second and fourth tones with little of their movement left."""
    found = []
    for take in _whole(each for each in lone if each.syllables[0].written in (2, 4)):
        if np.isfinite(hertz := take.hearing.pitch.hertz).any():
            middle = np.exp(np.nanmean(np.log(hertz)))
            found.append(_resung(take, middle * (hertz / middle) ** _FLATTENED_TO, [True]))
    return found


def lowered(lone: Iterable[Take], rng: Rng) -> list[Take]:
    """First tones said far too low."""
    found = []
    for take in _whole(each for each in lone if each.syllables[0].written == 1):
        hertz = take.hearing.pitch.hertz * 2 ** (-rng.uniform(*_LOWERED_SEMITONES) / 12)
        if (hertz > _LOWEST_HERTZ).any():
            found.append(_resung(take, hertz, [True]))
    return found


def with_wrong_sounds(takes: Iterable[Take], rng: Rng) -> list[Take]:
    """Heard against a prompt with one confusable syllable. `wrong` is of the sounds."""
    found = []
    for take in takes:
        if (prompt := with_confused_sound(take.syllables, rng)) != take.syllables:
            wrong = tuple(asked != said or None for asked, said in zip(prompt, take.syllables, strict=True))
            found.append(Take(take.clip, prompt, heard(in_quiet(take.clip), prompt), wrong))
    return found
