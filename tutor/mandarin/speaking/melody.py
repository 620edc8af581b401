"""The melody and timing that a model is given: natives' own, said as distinctly as a teacher would."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tutor.mandarin.speaking.reference import Style, reference_contours, style_of
from tutor.mandarin.text.syllable import NEUTRAL, Syllable, phrases_of
from tutor.speech.track import STEP, Floats, Span, frame_at

_MIDDLE = 3.2  # the Chao level of a speaker's median
_LOWEST, _HIGHEST = 0.9, 5.4
# In running speech natives fall short of their tones, so a sentence's are brought this near to a word's.
_DISTINCTNESS = 0.6
_PACES = {"alone": 1.1, "word": 1.05, "sentence": 1.5}
_NEUTRAL_PACE = 0.75
# The levels that a model's tones reach at least: a first tone's mean, a second's end, a third's dip, and
# a fourth's start and end. Natives fall short of them, or reach the lowest in creak, which has no pitch.
_REACH = {
    "alone": (4.7, 5.0, 1.1, 5.1, 1.0),
    "word": (4.5, 4.4, 1.5, 4.7, 1.3),
    "sentence": (4.3, 4.2, 1.6, 4.5, 1.5),
}
_HALF_FALL = 2.5  # where a fourth tone ends before another syllable
_SECOND_DIP = (2.2, 2.8)
_MARGIN, _CONSONANT, _PAUSE = 0.15, 0.07, 0.3  # seconds
# A question rises ever faster to its end (Liu and Xu, 2005), and most where no word shows that it is one.
_UNMARKED_LIFT, _PARTICLE_LIFT, _WORD_LIFT, _LIFT_REACH = 1.0, 0.8, 0.35, 1.5
_QUESTION_WORD = re.compile(r"什|甚|谁|誰|哪|几|幾|怎|多[少大久远遠长長]|还是|還是|(.)[不没沒]\1")


@dataclass(frozen=True, eq=False)
class Note:
    """One syllable's final: Chao levels at evenly spaced points, and how long it lasts."""

    levels: Floats
    seconds: float

    def spread(self, frames: int) -> Floats:
        return np.interp(np.linspace(0, 1, frames), np.linspace(0, 1, len(self.levels)), self.levels)


def is_question(phrase: Sequence[Syllable]) -> bool:
    return "？" in phrase[-1].punctuation


def melody_of(syllables: Sequence[Syllable], emphasis: Mapping[int, float] | None = None) -> list[Note]:
    """`emphasis`, from 0 to 1 by a syllable's place, sets its tone further apart from the others."""
    style = style_of(syllables)
    natives = iter(reference_contours(syllables))
    careful = iter(reference_contours(syllables, "word" if style == "sentence" else style))
    notes: list[Note] = []
    for phrase in phrases_of(syllables):
        lifts = _lifts(phrase)
        for index, syllable in enumerate(phrase):
            native, tone, last = next(natives), syllable.tones[0], index == len(phrase) - 1
            levels = native.line + _DISTINCTNESS * (next(careful).line - native.line)
            levels = _reaching(levels, tone, style, closing=last and not is_question(phrase))
            more = (emphasis or {}).get(len(notes), 0.0)
            levels = _emphasised(levels, tone, more) + lifts[index] * _share_of_lift(tone, len(levels))
            seconds = (
                native.duration
                * _PACES[style]
                * (_NEUTRAL_PACE - more / 4 if tone == NEUTRAL else 1 + more / 4)
            )
            notes.append(Note(levels.clip(_LOWEST, _HIGHEST + lifts[index] / 2), seconds))
    return notes


def tune_of(syllables: Sequence[Syllable]) -> tuple[Floats, list[Span]]:
    """The model's melody in Chao levels every `STEP`, with NaN between the syllables, and their times."""
    pieces, spans = [np.full(frame_at(_MARGIN), np.nan)], []
    frames = len(pieces[0])
    for syllable, note in zip(syllables, melody_of(syllables), strict=True):
        levels = note.spread(frame_at(note.seconds))
        gap = np.full(frame_at(_PAUSE if syllable.ends_phrase else _CONSONANT), np.nan)
        spans.append((frames * STEP, (frames + len(levels)) * STEP))
        pieces += [levels, gap]
        frames += len(levels) + len(gap)
    return np.concatenate(pieces), spans


def _reaching(levels: Floats, tone: int, style: Style, *, closing: bool) -> Floats:
    level, risen, dip, top, fallen = _REACH[style]
    lowest, mean, end = float(levels.min()), float(levels.mean()), float(levels[-1])
    if tone == 1:
        return levels + max(0, level - mean)
    if tone == 2:
        low, high = float(np.clip(lowest, *_SECOND_DIP)), max(end, risen)
        return low + (levels - lowest) * (high - low) / max(end - lowest, 0.3)
    if tone == 3:
        return levels - max(0, lowest - dip)
    if tone == 4:
        low, high = min(end, fallen if closing else _HALF_FALL), max(float(levels.max()), top)
        shape = np.interp(np.linspace(0, 1, len(levels)), (0, 0.2, 0.5, 0.8, 1), (1, 0.94, 0.53, 0.15, 0))
        return low + shape * (high - low)
    return levels


def _emphasised(levels: Floats, tone: int, emphasis: float) -> Floats:
    along = np.linspace(0, 1, len(levels))
    change = {
        1: (max(4.7, float(levels.mean())) - levels) * 0.8,
        2: np.interp(along, (0, 0.3, 1), (0, 0.1, 0.8)),
        3: np.interp(along, (0, 0.4, 0.75, 1), (0, -0.5, -0.6, -0.9)),
        4: np.interp(along, (0, 0.3, 1), (0.6, 0.6, -0.5)),
        NEUTRAL: (_MIDDLE - 0.6 - levels) * 0.3 - 0.5 * (along - 0.3),
    }[tone]
    return levels + emphasis * change


def question_lifts(syllables: Sequence[Syllable]) -> Floats:
    """How far each syllable is raised for being in a question, in Chao levels."""
    return np.concatenate([_lifts(phrase) for phrase in phrases_of(syllables)])


def _lifts(phrase: Sequence[Syllable]) -> Floats:
    if not is_question(phrase):
        return np.zeros(len(phrase))
    if phrase[-1].tones[0] == NEUTRAL and phrase[-1].base in ("ma", "ne", "ba", "le", "a"):
        lift = _PARTICLE_LIFT
    elif _QUESTION_WORD.search("".join(syllable.hanzi or "" for syllable in phrase)):
        lift = _WORD_LIFT
    else:
        lift = _UNMARKED_LIFT
    return lift * (0.15 + 0.85 * np.exp(-np.arange(len(phrase))[::-1] / _LIFT_REACH))


def _share_of_lift(tone: int, points: int) -> Floats:
    """Each tone keeps its shape: a third stays low until its end, and a fourth still falls."""
    shares = {
        1: (0.7, 0.7, 0.8),
        2: (0.3, 0.4, 1),
        3: (0.2, 0.1, 0.7),
        4: (0.9, 1, 1),
        NEUTRAL: (1, 0.9, 0.7),
    }
    return np.interp(np.linspace(0, 1, points), (0, 0.55, 1), shares[tone])
