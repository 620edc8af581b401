"""Advice on words. A sentence has many right readings: only what lies outside all of them counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.english.calibration import calibration
from tutor.english.hearing.hearing import SentenceHearing
from tutor.english.judging.delivery import Delivery
from tutor.english.judging.measures import allowed_pauses, length_ratios, pace_against
from tutor.english.judging.norms import usual_delivery
from tutor.english.judging.scores import Advice
from tutor.english.text.lexicon import WEAK_WORDS, is_known, pronunciations
from tutor.english.text.phones import vowel_places
from tutor.english.text.plan import Movement
from tutor.english.text.reader import Word
from tutor.messages import say

MOST_ADVICE = 3
MISREAD_FIT = -2.75
ENOUGH_TEMPLATES = 3  # to say that nobody reads it that way

# How far beyond every good reading a fault lies.
PAUSE_MARGIN = 0.17  # seconds
PROMINENCE_MARGIN = 1.0
STRESS_MARGIN = 1.0
LENGTH_MARGIN = 0.5  # log ratio
MONOTONE = 1.8  # semitones of spread
CLEAR_PAUSE = 0.2  # seconds

Found = Iterator[tuple[float, Advice]]  # with its usefulness


def misread_words(hearing: SentenceHearing) -> set[int]:
    """The places of the words that sound like something else. Unknown names are never among them."""
    pairs = enumerate(zip(hearing.sentence.words, hearing.fits, strict=True))
    return {
        place
        for place, (word, fits) in pairs
        if len(fits) and is_known(word.plain) and fits.sum() / (len(fits) + 0.7) < MISREAD_FIT
    }


@dataclass(frozen=True)
class _Case:
    spoken: Delivery
    templates: Sequence[Delivery]
    doubtful: set[int]  # words whose syllables can't be trusted

    @property
    def good(self) -> list[Delivery]:
        return [usual_delivery(self.spoken.plan), *self.templates]

    @property
    def caution(self) -> float:
        """Few templates show few of the right ways, so the margins grow."""
        return 1 + 0.8 / np.sqrt(1 + len(self.templates)) - 0.24

    def words(self) -> Iterator[tuple[int, Word]]:
        return (
            (place, word) for place, word in enumerate(self.spoken.plan.words) if place not in self.doubtful
        )


def advise(spoken: Delivery, templates: Sequence[Delivery], misread: set[int]) -> tuple[Advice, ...]:
    """The most useful pieces, no two on one word and no two alike but for pauses."""
    case = _Case(spoken, templates, misread)
    rules = (_monotone, _rushed, _ending, _pauses, _emphasis, _word_stress, _weak_words)
    chosen: list[Advice] = []
    for _, advice in sorted((found for rule in rules for found in rule(case)), key=lambda found: -found[0]):
        same_word = advice.word is not None and any(advice.word == other.word for other in chosen)
        same_kind = advice.kind != "extra_pause" and any(advice.kind == other.kind for other in chosen)
        if not (same_word or same_kind):
            chosen.append(advice)
    return tuple(chosen[:MOST_ADVICE])


def _monotone(case: _Case) -> Found:
    narrowest = min([MONOTONE, *(0.8 * each.spread for each in case.templates)])
    if case.spoken.spread < narrowest and np.isfinite(case.spoken.tones[:, 0]).sum() >= 3:
        yield (
            9,
            Advice(
                say("Your voice stays on one note. Let it rise on the important words."), "monotone", None
            ),
        )


def _rushed(case: _Case) -> Found:
    if (
        max(pace_against(case.spoken, each) for each in case.good) < calibration().fluency.rushed_pace - 0.15
        and len(case.spoken.loudness) > 4
    ):
        yield 5, Advice(say("Slow down, and give the stressed words their time."), "rushed", None)


def wanted_ending(spoken: Delivery, templates: Sequence[Delivery]) -> Movement | None:
    """The final movement of all the good readings, if this one went the other way."""
    right = {each.ending for each in templates} - {None}
    # A few templates can't rule out the ending that the text itself asks for.
    if spoken.plan.ending or len(templates) < ENOUGH_TEMPLATES:
        right.add(spoken.plan.ending)
    return right.pop() if len(right) == 1 and spoken.ending and spoken.ending not in right else None


def _ending(case: _Case) -> Found:
    last = len(case.spoken.plan.words) - 1
    wanted, word = wanted_ending(case.spoken, case.templates), case.spoken.plan.words[last].text
    if wanted == "rise":
        yield 8, Advice(say("Let your voice rise on “{word}”.", word=word), "should_rise", last)
    elif wanted == "fall":
        yield 8, Advice(say("Let your voice fall on “{word}”.", word=word), "should_fall", last)


def _pauses(case: _Case) -> Found:
    spoken, words = case.spoken, case.spoken.plan.words
    excess = spoken.pauses - allowed_pauses(spoken, case.templates)
    for place in map(int, np.flatnonzero(excess > PAUSE_MARGIN)):
        word, following = words[place].text, words[place + 1].text
        if not words[place].before_break:
            message = say(
                "Don't stop between “{word}” and “{next}”: they belong together.", word=word, next=following
            )
            yield 6 + min(excess[place], 1.9), Advice(message, "extra_pause", place)
        elif excess[place] > 0.8:
            yield 3, Advice(say("Keep the pause after “{word}” shorter.", word=word), "extra_pause", place)
    if len(case.templates) < ENOUGH_TEMPLATES:
        return
    shortest = np.fmin.reduce([each.pauses for each in case.templates])
    for place in map(int, np.flatnonzero((shortest >= CLEAR_PAUSE / 2) & (spoken.pauses < 0.03))):
        # Slowing down before a boundary marks it as well as silence does.
        syllable = spoken.plan.first_syllable[place + 1] - 1
        slowed = np.mean([length_ratios(spoken, each)[syllable, 0] for each in case.templates]) > -0.1
        if not slowed or shortest[place] >= 1.5 * CLEAR_PAUSE:
            yield (
                4,
                Advice(say("Pause briefly after “{word}”.", word=words[place].text), "missing_pause", place),
            )


def _emphasis(case: _Case) -> Found:
    own = case.spoken.word_prominence
    if np.isfinite(own).sum() < 3:
        return
    good = np.array([each.word_prominence for each in case.good])
    least, most = np.fmin.reduce(good), np.fmax.reduce(good)
    margin = PROMINENCE_MARGIN * case.caution
    for place, word in case.words():
        # The text itself asks for a starred word, so there is no other right way.
        wanted = word.emphatic and is_known(word.plain) and not word.text.isupper()
        # The text alone is too poor a guide to which other words a reader may stress.
        if len(case.templates) < ENOUGH_TEMPLATES and not wanted:
            continue
        if (wanted and own[place] < min(least[place], 0.3)) or (
            least[place] > 0.5 and own[place] < min(least[place] - margin, 0)
        ):
            message = say("Stress “{word}”: make it higher, longer and louder.", word=word.text)
            yield 5 + 2 * wanted, Advice(message, "missed_emphasis", place)
        elif (
            own[place] > max(most[place] + 1.3 * margin, 1.2)
            and own[place] == np.nanmax(own)
            and not word.emphatic
        ):
            message = say("“{word}” stands out too much. Say it more lightly.", word=word.text)
            yield 3.5, Advice(message, "extra_emphasis", place)


def _word_stress(case: _Case) -> Found:
    plan = case.spoken.plan
    for place, word in case.words():
        syllables = plan.syllables_of(place)
        patterns = {
            tuple(phones[vowel][-1] == "1" for vowel in vowel_places(phones))
            for phones in pronunciations(word)
        }
        mains = np.flatnonzero(plan.stress[syllables] == 1)
        if (
            len(patterns) > 1
            or len(mains) != 1
            or syllables.stop - syllables.start < 2
            or not (word.plain.isalpha() and is_known(word.plain))
        ):
            continue
        own, *good = (
            each.prominence[syllables] - each.prominence[syllables][mains[0]]
            for each in (case.spoken, *case.good)
        )
        if (own > np.fmax(np.fmax.reduce(good), -0.3) + STRESS_MARGIN * case.caution).any():
            message = say(
                "In “{word}”, stress syllable {number} of {count}.",
                word=word.text,
                number=int(mains[0]) + 1,
                count=len(own),
            )
            yield 5.5, Advice(message, "wrong_stress", place)


def _weak_words(case: _Case) -> Found:
    spoken = case.spoken
    beyond = np.fmin.reduce([length_ratios(spoken, each)[:, 0] for each in case.good])
    for place, word in case.words():
        syllable = spoken.plan.first_syllable[place]
        # Before a pause every word is long, and the pause is the fault.
        weak = (
            word.plain in WEAK_WORDS
            and not word.emphatic
            and spoken.pauses[place] < 0.1
            and not word.before_break
        )
        if weak and beyond[syllable] > LENGTH_MARGIN * case.caution and spoken.word_lengths[place] > 0.25:
            message = say("“{word}” is a weak word. Say it quickly and lightly.", word=word.text)
            yield 2 + beyond[syllable], Advice(message, "drawn_out", place)
