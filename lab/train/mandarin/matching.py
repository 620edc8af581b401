"""Fit the limit between a take of the text, however untidy, and a take of something else."""

from collections.abc import Iterator
from typing import get_type_hints

import numpy as np
from scipy.optimize import minimize

from lab.corpora.zh_natives import CORPORA, Utterance, utterances
from rig import rooms
from rig.planting import with_confused_sound
from tutor.audio.samples import RATE, Samples, excerpt
from tutor.mandarin.hearing.acoustics import Percept, perceive
from tutor.mandarin.hearing.aligner import align
from tutor.mandarin.hearing.limits import Doubts
from tutor.mandarin.hearing.listener import spans_of
from tutor.mandarin.hearing.matching import candidates, sound_scores
from tutor.mandarin.text.confusions import confused_with
from tutor.mandarin.text.syllable import plain
from tutor.speech.track import STEP

TAKES = 130  # of each corpus
# Judging another text costs 1 a syllable. Refusing the right one is dear, as learners fit worse than natives.
REFUSAL_COST = 40.0

Rng = np.random.Generator
Text = list[str]
Case = tuple[Percept, Text, bool]  # and whether the take is that text


def _text(clip: Utterance) -> Text:
    return [pinyin[:-1] for pinyin in clip.pinyin]


def _recorded(samples: Samples, babble: Samples, rng: Rng) -> Percept:
    take = rooms.another_microphone(rooms.padded(samples, 0.3, 0.3, rng), rng)
    if (draw := rng.random()) < 0.25:
        take = rooms.laptop(take, rng)
    elif draw < 0.5:
        take = rooms.mixed(take, rooms.stretch_of(babble, len(take), rng), rng.uniform(8, 20))
    return perceive(take)


def _slurred(clip: Utterance, rng: Rng) -> Iterator[tuple[Samples, Text]]:
    """Words cut out of a sentence: as far from a dictionary's as a beginner's are."""
    samples, text = clip.samples, _text(clip)
    percept = perceive(samples)
    said, spans = spans_of(align(sound_scores(percept), text, exact=True), percept)
    for count in (1, 2, 3) * (len(said) == len(text) > 3):
        first = rng.integers(len(text) - count + 1)
        start, end = spans[first, 0] * STEP, spans[first + count - 1, 2] * STEP
        yield excerpt(samples, start, end), text[first : first + count]


def _cases(budget: float) -> Iterator[Case]:
    rng = np.random.default_rng(0)
    drawn = [utterances(corpus, split="tune") for corpus in (*CORPORA, "en-learners")]
    count = max(20, round(TAKES * budget))
    syllables, words, sentences, english = (
        [clips[index] for index in rng.permutation(len(clips))[:count]] for clips in drawn
    )
    babble = rooms.babble([clip.samples for clip in sentences[:30]], 6, rng, 30)
    sentences = sentences[: count // 2]
    takes = [(clip.samples, _text(clip)) for clip in syllables + words + sentences]
    takes += [piece for clip in sentences for piece in _slurred(clip, rng)]

    def other(text: Text, *, as_long: bool = False) -> Text:
        pool = [each for _, each in takes if not as_long or 0.6 < len(each) / len(text) < 1.6]
        while True:
            found = pool[rng.integers(len(pool))]
            if found[0] not in {each for base in text[:2] for each in (base, *confused_with(base))}:
                return found

    for index, (samples, text) in enumerate(takes):
        percept = _recorded(samples, babble, rng)
        confused = with_confused_sound(tuple(plain(f"{base}1") for base in text), rng)
        yield percept, [syllable.base for syllable in confused] if index % 2 else text, True
        yield from ((percept, other(text, as_long=as_long), False) for as_long in (True, True, False))
        if len(text) > 1 and index % 3 == 0:  # the speaker stops early
            yield percept, text + other(text)[: rng.integers(1, len(text) + 1)], True
        if index % 4 == 0:  # or begins with something else
            filler = np.pad(syllables[rng.integers(len(syllables))].samples, (0, RATE // 3))
            yield _recorded(np.concatenate([filler, samples]), babble, rng), text, True
    for clip in english[: len(sentences)]:
        percept = _recorded(clip.samples, babble, rng)
        yield from ((percept, other([]), False) for _ in range(4))


def _boundary(ways: np.ndarray, is_text: np.ndarray, syllables: np.ndarray) -> np.ndarray:
    """Logistic regression on each take's least doubtful way: the weights, then the limit."""

    def loss(line: np.ndarray) -> float:
        excess = (ways @ line[:-1]).min(axis=1) - line[-1]
        costs = np.where(is_text, REFUSAL_COST, syllables)
        return float(np.mean(costs * np.logaddexp(0, np.where(is_text, excess, -excess))))

    line = minimize(loss, np.ones(ways.shape[-1] + 1)).x
    return line / line[0]


def fitted(budget: float) -> bytes:
    weighed = [
        ([found[0].doubts, found[-1].doubts], is_text, len(text))
        for percept, text, is_text in _cases(budget)
        if (found := candidates(percept, text))
    ]
    *weights, most = _boundary(*map(np.array, zip(*weighed, strict=True))).round(3).tolist()
    return (
        "# Made by lab/train/mandarin/matching.py. A take is the text when the weighted sum of its doubts\n"
        f"# ({', '.join(get_type_hints(Doubts))}) is no more than `most`.\n"
        f"weights = {weights}\nmost = {most}\n"
    ).encode()
