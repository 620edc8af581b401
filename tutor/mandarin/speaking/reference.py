"""How native speakers say each tone in its context: a line and a band on the Chao scale."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from tutor.mandarin.text.syllable import Syllable
from tutor.speech.models import model_file
from tutor.speech.track import Floats

TABLE = model_file("mandarin/reference.json")
EDGE = 0  # stands for the tone of a neighbour that is not there
_MOST_DECLINATION = 0.6  # Chao levels over a long phrase
_DECLINATION_PER_SYLLABLE = 0.08


@dataclass(frozen=True, eq=False)
class ToneContour:
    """Chao levels at evenly spaced points over the syllable's voiced part."""

    line: Floats
    low: Floats
    high: Floats
    duration: float  # seconds, in careful speech


def context_key(before: int, tone: int, after: int) -> str:
    return f"{before}{tone}{after}"


@cache
def _table() -> dict[str, dict[str, Any]]:
    return json.loads(TABLE.read_bytes())


def reference_contours(syllables: Sequence[Syllable]) -> tuple[ToneContour, ...]:
    """One contour for each syllable, with the spoken tone that we teach first."""
    contours: list[ToneContour] = []
    phrase: list[int] = []
    for index, syllable in enumerate(syllables):
        phrase.append(syllable.tones[0])
        if syllable.ends_phrase or index == len(syllables) - 1:
            contours += _phrase_contours(phrase)
            phrase = []
    return tuple(contours)


def _phrase_contours(tones: list[int]) -> list[ToneContour]:
    # The table already holds the drop within a word of two syllables.
    drop = min(_MOST_DECLINATION, _DECLINATION_PER_SYLLABLE * max(0, len(tones) - 2))
    contours = []
    for before, tone, after, shift in zip(
        [EDGE, *tones], tones, [*tones[1:], EDGE], np.linspace(drop / 2, -drop / 2, len(tones)), strict=False
    ):
        entry = _table()[context_key(before, tone, after)]
        line, low, high = (np.array(entry[name]) + shift for name in ("line", "low", "high"))
        contours.append(ToneContour(line, low, high, entry["seconds"]))
    return contours
