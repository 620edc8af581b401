"""How native speakers say each tone in its context: a line and a band on the Chao scale, and a length."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import msgspec
import numpy as np

from tutor.mandarin.text.syllable import Syllable, phrases_of
from tutor.speech.models import model_file
from tutor.speech.track import Floats

Style = Literal["alone", "word", "sentence"]
TABLE = "mandarin/reference.json"
_LONGEST_WORD = 4
_LONG_PHRASE = 8  # syllables over which a voice has drifted all the way down


@dataclass(frozen=True, eq=False)
class ToneContour:
    """Chao levels at evenly spaced points over the syllable's final."""

    line: Floats
    low: Floats
    high: Floats
    duration: float  # seconds


class ToneFit(msgspec.Struct):
    """Each term adds its share to the line's points and, in the last place, to the log of the duration."""

    terms: dict[str, list[float]]
    below: list[float]  # the band's edges, from the line
    above: list[float]


def style_of(syllables: Sequence[Syllable]) -> Style:
    return "alone" if len(syllables) == 1 else "word" if len(syllables) <= _LONGEST_WORD else "sentence"


def terms_of(phrase: Sequence[Syllable], index: int) -> dict[str, float]:
    """What bears on one syllable: the tones beside it, and its place in its word and in its phrase."""
    last = len(phrase) - 1
    before = phrase[index - 1].tones[0] if index else "pause"
    after = phrase[index + 1].tones[0] if index < last else "pause"
    return {
        "always": 1,
        f"after {before}": 1,
        f"before {after}": 1,
        "starts a word": index > 0 and phrase[index].starts_word,
        "ends a word": index < last and phrase[index + 1].starts_word,
        "drift": (index / max(1, last) - 0.5) * min(1, last / _LONG_PHRASE),
        "length": float(np.log(min(len(phrase), _LONG_PHRASE) / 2)),
    }


@cache
def _table() -> dict[Style, dict[int, ToneFit]]:
    return msgspec.json.decode(model_file(TABLE).read_bytes(), type=dict[Style, dict[int, ToneFit]])


def reference_contours(syllables: Sequence[Syllable], style: Style | None = None) -> tuple[ToneContour, ...]:
    """One contour for each syllable, with the spoken tone that we teach first."""
    table, contours = _table(), []
    for phrase in phrases_of(syllables):
        for index, syllable in enumerate(phrase):
            tone = syllable.tones[0]
            fit = table[style or style_of(syllables)].get(tone) or table["word"][tone]
            terms = terms_of(phrase, index)
            total = np.sum([np.multiply(fit.terms[t], terms[t]) for t in terms if t in fit.terms], axis=0)
            line = total[:-1]
            contours.append(ToneContour(line, line - fit.below, line + fit.above, float(np.exp(total[-1]))))
    return tuple(contours)
