"""One line of advice for a wrong tone, from what its contour did."""

from dataclasses import dataclass

import numpy as np

from tutor.mandarin.hearing.contours import ONSET_POINTS, Contours
from tutor.messages import Message, say

# In semitones. A movement under `_SLIGHT` is heard as level; a native tone moves by more than `_FULL`.
_SLIGHT = 1.5
_FULL = 4.5


@dataclass(frozen=True)
class _Shape:
    """Heights are semitones from the speaker's register; times are shares of the voiced part."""

    start: float
    end: float
    lowest: float
    highest: float
    rise_begins: float
    peaks_at: float

    @property
    def fall(self) -> float:
        return self.start - self.lowest

    @property
    def rise(self) -> float:
        return self.end - self.lowest

    @property
    def is_flat(self) -> bool:
        return self.highest - self.lowest < _SLIGHT

    @property
    def is_arched(self) -> bool:
        return self.highest - max(self.start, self.end) > _SLIGHT and 0.25 < self.peaks_at < 0.8


def _shape_of(contours: Contours, row: int, register: float) -> _Shape:
    voicing = contours.voicing[row, ONSET_POINTS:]
    voiced = np.flatnonzero(voicing >= min(0.5, voicing.max()))
    pitch = contours.pitch[row, ONSET_POINTS:][voiced[0] : voiced[-1] + 1] - register
    if len(pitch) > 4:
        pitch = np.convolve(pitch, np.ones(3) / 3, "valid")
    last_low = np.flatnonzero(pitch <= pitch.min() + 0.5)[-1]
    steps = max(len(pitch) - 1, 1)
    return _Shape(pitch[0], pitch[-1], pitch.min(), pitch.max(), last_low / steps, pitch.argmax() / steps)


def _first_tone(shape: _Shape) -> Message:
    if shape.fall > _SLIGHT and shape.rise > _SLIGHT:
        return say("It dips like a third tone. Hold it high and level, like a sung note.")
    if shape.highest - shape.end > 1.5 * _SLIGHT:
        return say("It falls. Hold it high and level to the very end.")
    if shape.rise > _SLIGHT or shape.start < 1:
        return say("It starts too low. Start near the top of your voice and stay there.")
    return say("Hold it high and level, like a sung note.")


def _second_tone(shape: _Shape) -> Message:
    if shape.is_flat:
        return say("The range is too narrow. Rise clearly, as in asking “What?”")
    if shape.rise < _SLIGHT and shape.highest - shape.end > _SLIGHT:
        return say("It falls instead of rising. Start in the middle of your voice and go up.")
    if shape.fall > _SLIGHT and shape.rise > _SLIGHT:
        return say("It dips like a third tone. Rise straight away, without going down first.")
    if shape.rise_begins > 0.55:
        return say("It rises too late. Begin to rise early in the syllable.")
    if shape.rise < _FULL:
        return say("The range is too narrow. Rise clearly, as in asking “What?”")
    if shape.lowest < -4:
        return say("It starts too low. Start in the middle of your voice and go up.")
    return say("Rise steadily from the middle of your voice to the top.")


def _third_tone(shape: _Shape) -> Message:
    if shape.rise > _SLIGHT and shape.rise_begins < 0.5:
        return say("It rises too soon. Go down to the bottom of your voice and stay there a moment.")
    if shape.start > 0 and shape.fall > _FULL:
        return say("It starts too high, like a fourth tone. Start low and stay low.")
    if shape.lowest > -3:
        return say("It is too high. Go down to the bottom of your voice.")
    return say("Keep it at the bottom of your voice for longer.")


def _fourth_tone(shape: _Shape) -> Message:
    if shape.is_flat:
        return say("The range is too narrow. Drop sharply, as in a firm “No!”")
    if shape.fall > _SLIGHT and shape.rise > _SLIGHT:
        return say("It dips like a third tone. Start high and fall, without coming back up.")
    if shape.rise > _SLIGHT:
        return say("It rises instead of falling. Start at the top of your voice and drop.")
    if shape.highest < 0.5:
        return say("It starts too low. Start at the top of your voice, then drop.")
    if shape.highest - shape.end < 1.5 * _FULL:
        return say("It doesn’t fall far enough. Drop all the way to the bottom of your voice.")
    return say("Fall at once, from the top of your voice to the bottom.")


def advice_for(tone: int, contours: Contours, row: int, register: float) -> Message:
    """What to change in row `row` of `contours` to make it `tone`. `register` is in semitones."""
    if tone == 5:
        return say("It has a full tone of its own. Make it short and light.")
    shape = _shape_of(contours, row, register)
    if shape.is_arched and shape.highest - shape.start > 2 * _SLIGHT:
        return say("It goes up and then down, which no tone does. Follow the line.")
    return (_first_tone, _second_tone, _third_tone, _fourth_tone)[tone - 1](shape)
