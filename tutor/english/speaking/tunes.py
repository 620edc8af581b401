"""What a model reading of a sentence must do with its melody, and whether a reading does it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tutor.english.hearing.template import Template
from tutor.english.judging.delivery import delivery_of
from tutor.english.text.phones import vowel_places
from tutor.english.text.plan import plan_of
from tutor.english.text.reader import Sentence
from tutor.speech.track import Floats, frame_at, semitones

Kind = Literal["rise", "fall", "emphasis", "pause"]

# Semitones that a listener can't miss, and seconds.
FINAL_RISE, INNER_RISE, FALL, EMPHASIS = 3.0, 1.5, 2.0, 1.5
PAUSE = 0.12
# Semitones between frames: creak, or a consonant's release, and no part of a rise.
LEAP = 7.0


@dataclass(frozen=True)
class Move:
    kind: Kind
    word: int  # its place in the sentence; a pause follows it


Tune = tuple[Move, ...]


def usual_tune(sentence: Sentence) -> Tune:
    """What the text alone makes certain: its marked emphases, and its ending unless either is right."""
    moves = [Move("emphasis", place) for place, word in enumerate(sentence.words) if word.emphatic]
    if ending := plan_of(sentence.text).ending:
        moves.append(Move(ending, len(sentence.words) - 1))
    return tuple(moves)


def stressed_vowel(reading: Template, place: int) -> tuple[float, float]:
    word = reading.words[place]
    assert word
    stresses = [{"1": 3, "2": 2, "0": 1}.get(phone[-1], 0) for phone in word.phones]
    vowel = int(np.argmax(stresses))
    return word.edges[vowel], word.edges[vowel + 1]


def movement_span(reading: Template, place: int) -> tuple[float, float]:
    """From the last stressed vowel up to a word, to the end of that word."""
    words, strong, first = reading.sentence.words, plan_of(reading.text).strong, place
    while (
        first > 0 and (not strong[first] or words[first].plain == "one") and not words[first - 1].before_break
    ):
        first -= 1
    word = reading.words[place]
    assert word
    # The next word's first frames may fall on this side of an aligned edge.
    return stressed_vowel(reading, first)[0], word.end - (0.03 if place < len(words) - 1 else 0)


def heights(reading: Template, start: float, end: float) -> Floats:
    """The voiced frames' semitones above the sentence's median, without single-frame glitches."""
    hertz = reading.pitch.hertz
    voiced = hertz[frame_at(start) : frame_at(end) + 1]
    voiced = voiced[np.isfinite(voiced)]
    if len(voiced) < 5:
        return np.empty(0)
    steady = np.median(np.lib.stride_tricks.sliding_window_view(voiced, 5), axis=1)
    return semitones(steady) - semitones(np.nanmedian(hertz))


def makes(reading: Template, move: Move) -> bool:
    """Whether a reading with all its words clearly makes a move."""
    if move.kind == "pause":
        before, after = reading.words[move.word : move.word + 2]
        return bool(before and after and after.start - before.end >= PAUSE)
    if move.kind == "emphasis":
        return _stands_out(reading, move.word)
    is_final = move.word == len(reading.words) - 1
    # A template must pass the test that learners' endings are given.
    if is_final and (delivery_of(reading).ending == "rise") != (move.kind == "rise"):
        return False
    line = heights(reading, *movement_span(reading, move.word))
    if not len(line):
        return move.kind == "fall"  # it ended in creak, which has no pitch
    climb = line[-1] - line.min()
    if move.kind == "fall":
        return bool(climb < INNER_RISE and (line.max() - line[-1] >= FALL or line[-1] <= -FALL))
    if np.abs(np.diff(line)).max(initial=0) > LEAP:
        return False
    ends_high = line[-1] > max(line[0], line.max() - INNER_RISE)
    if is_final:
        return bool(ends_high and climb >= FINAL_RISE and _ends_voiced(reading))
    return bool(ends_high and climb >= INNER_RISE)


def _ends_voiced(reading: Template) -> bool:
    """A rise that gives out in creak before the last vowel doesn't sound like one."""
    word = reading.words[-1]
    assert word
    vowel = (vowel_places(word.phones) or [0])[-1]
    return bool(reading.pitch.between(word.edges[vowel], word.end).voiced.sum() >= 5)


def clause_of(sentence: Sentence, place: int) -> range:
    """The places of the words between the punctuation marks on either side."""
    ends = [index + 1 for index, word in enumerate(sentence.words[:-1]) if word.before_break]
    return range(
        max([0, *(end for end in ends if end <= place)]),
        min([len(sentence.words), *(end for end in ends if end > place)]),
    )


def _stands_out(reading: Template, place: int) -> bool:
    """High in the voice, and clearly above the other words of its clause, apart from a question's last."""
    rising = len(reading.words) - 1 if plan_of(reading.text).ending == "rise" else None
    peaks = {
        other: float(heights(reading, stressed_vowel(reading, other)[0], word.end).max(initial=-99))
        for other in clause_of(reading.sentence, place)
        if (word := reading.words[other])
        and (other == place or not (reading.sentence.words[other].emphatic or other == rising))
    }
    return bool(peaks.pop(place) >= EMPHASIS + max([0, *peaks.values()]))
