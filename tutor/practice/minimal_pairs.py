"""Ear training on sounds: hear one word of a minimal pair from the course, and say which it was."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random

from tutor.files.paths import LESSONS
from tutor.grading.take import grade_take
from tutor.mandarin.result import TonePrompt, ToneResult
from tutor.mandarin.speaking.model import Source, has, spoken_by
from tutor.mandarin.text.confusions import confused_with
from tutor.mandarin.text.spelling import initial_and_final
from tutor.mandarin.text.syllable import Syllable
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.practice.ear_training import ear_voices
from tutor.speech.profile import VoiceProfile
from tutor.speech.sound import ModelSound
from tutor.speech.verdicts import Verdict

Contrast = frozenset[str]  # two initials, or two finals
_WEIGHT_OF_A_MISS = 3  # there are some thirty contrasts to stand out among
_MOST_TRIES = 40


@dataclass(frozen=True)
class Word:
    syllables: tuple[Syllable, ...]
    meaning: str


@dataclass(frozen=True)
class Pair:
    words: tuple[Word, Word]
    place: int  # of the syllable in which they differ
    contrast: Contrast


@dataclass(frozen=True, eq=False)
class SoundQuestion:
    pair: Pair
    models: tuple[ModelSound, ...]  # of both words, in one voice
    said: int  # which of the two is played

    @property
    def model(self) -> ModelSound:
        return self.models[self.said]

    def other_model(self) -> ModelSound:
        return self.models[1 - self.said]


def pair_of(one: Word, other: Word) -> Pair | None:
    """None unless they have the same tones, and differ in one sound that learners confuse."""
    if [each.tones for each in one.syllables] != [each.tones for each in other.syllables]:
        return None
    bases = [(a.base, b.base) for a, b in zip(one.syllables, other.syllables, strict=True)]
    places = [place for place, (a, b) in enumerate(bases) if a != b]
    if len(places) != 1 or bases[places[0]][1] not in confused_with(bases[places[0]][0]):
        return None
    initials, finals = map(frozenset, zip(*map(initial_and_final, bases[places[0]]), strict=True))
    return Pair((one, other), places[0], initials if len(initials) == 2 else finals)


@cache
def course_pairs() -> tuple[Pair, ...]:
    lessons = [each for each in read_pack(LESSONS / "mandarin").lessons if each.title.startswith("Minimal")]
    words = [Word(syllables_of(item), item.meaning) for lesson in lessons for item in lesson.items]
    return tuple(filter(None, map(pair_of, words[::2], words[1::2], strict=True)))


def next_sound_question(
    folders: Sequence[str], misses: Mapping[Contrast, float], seed: int
) -> SoundQuestion | None:
    """Contrasts come up more often for each of their `misses`. None if no voice tells any pair apart."""
    random = Random(seed)
    for pair, voice in islice(_candidates(ear_voices(folders), misses, random), _MOST_TRIES):
        if models := told_apart(pair, voice):
            return SoundQuestion(pair, models, random.randrange(2))
    return None


def told_apart(pair: Pair, voice: Source) -> tuple[ModelSound, ...]:
    """Both words in this voice, or none unless our grader takes each for itself and not for the other."""
    models = []
    for word, other in (pair.words, pair.words[::-1]):
        model = spoken_by(word.syllables, [voice])
        if model.kind == "hummed" or not _is_clear(model, word, other, pair.place):
            return ()
        models.append(model)
    return tuple(models)


def _is_clear(model: ModelSound, word: Word, other: Word, place: int) -> bool:
    return sound_verdict(model, word, place) == "right" and sound_verdict(model, other, place) == "wrong"


def sound_verdict(model: ModelSound, word: Word, place: int) -> Verdict:
    result = grade_take(model.samples, TonePrompt("", word.syllables), VoiceProfile(), commands=False)
    sounds = result.syllables[place].sounds if isinstance(result, ToneResult) else None
    return sounds.verdict if sounds else "unsure"


def _candidates(
    voices: list[Source], misses: Mapping[Contrast, float], random: Random
) -> Iterator[tuple[Pair, Source]]:
    """All that could ask one contrast, before any that could ask another."""
    contrasts = list(dict.fromkeys(pair.contrast for pair in course_pairs()))
    while contrasts:
        (contrast,) = random.choices(contrasts, [1 + _WEIGHT_OF_A_MISS * misses.get(c, 0) for c in contrasts])
        contrasts.remove(contrast)
        found = [(pair, voice) for pair in course_pairs() if pair.contrast == contrast for voice in voices]
        found = [(pair, voice) for pair, voice in found if all(has(voice, w.syllables) for w in pair.words)]
        yield from random.sample(found, len(found))
