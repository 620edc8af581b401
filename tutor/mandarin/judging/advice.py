"""One line of advice for a wrong tone, from what its contour did."""

from tutor.mandarin.hearing.contours import Contours
from tutor.mandarin.judging.shape import FULL, HEAVY_SHARE, SLIGHT, Shape, shape_of
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import Message, say


def _first_tone(shape: Shape) -> Message:
    if shape.falls:
        return say("It falls. Hold it high and level to the very end.")
    if shape.is_dipped and not shape.rises:
        return say("It dips like a third tone. Hold it high and level, like a sung note.")
    if shape.start < 1:
        return say("It starts too low. Start near the top of your voice and stay there.")
    if shape.rises:
        return say("It rises. Hold it high and level, like a sung note.")
    return say("Hold it high and level, like a sung note.")


def _second_tone(shape: Shape) -> Message:
    if shape.falls:
        return say("It falls instead of rising. Start in the middle of your voice and go up.")
    if shape.is_dipped:
        return say("It dips like a third tone. Rise straight away, without going down first.")
    if shape.lowest > SLIGHT:
        return say("It starts too high. Start in the middle of your voice and go up.")
    if shape.rises and shape.rise_begins > 0.55:
        return say("It rises too late. Begin to rise early in the syllable.")
    if shape.rise < FULL:
        return say("The range is too narrow. Rise clearly, as in asking “What?”")
    if shape.lowest < -4:
        return say("It starts too low. Start in the middle of your voice and go up.")
    return say("Rise steadily from the middle of your voice to the top.")


def _third_tone(shape: Shape) -> Message:
    if shape.start > 0 and shape.falls and shape.fall > FULL:
        return say("It starts too high, like a fourth tone. Start low and stay low.")
    if shape.rises and shape.rise_begins < 0.5 and shape.lowest < 1:
        return say("It rises too soon. Go down to the bottom of your voice and stay there a moment.")
    if shape.lowest > -3 and not shape.creaks:
        return say("It is too high. Go down to the bottom of your voice.")
    return say("Keep it at the bottom of your voice for longer.")


def _fourth_tone(shape: Shape, last: bool) -> Message:
    if shape.rises:
        return say("It rises instead of falling. Start at the top of your voice and drop.")
    if shape.is_dipped and not shape.falls:
        return say("It dips like a third tone. Start high and fall, without coming back up.")
    if shape.highest < 0.5:
        return say("It starts too low. Start at the top of your voice, then drop.")
    if shape.is_flat and not shape.creaks:
        return say("The range is too narrow. Drop sharply, as in a firm “No!”")
    if shape.fall < 1.5 * FULL and not shape.creaks:
        if last:
            return say("It doesn’t fall far enough. Drop all the way to the bottom of your voice.")
        return say("It doesn’t fall far enough. Start high and drop further.")
    return say("Fall at once, from the top of your voice to the bottom.")


def _neutral_tone(contours: Contours, row: int) -> Message:
    heaviness = contours.heaviness
    if row and heaviness[row] < HEAVY_SHARE * heaviness[row - 1]:
        return say("Keep it short and light, at the height that the line shows.")
    return say("It has a full tone of its own. Make it short and light.")


def advice_for(tone: int, contours: Contours, row: int, register: float) -> Message:
    """What to change in row `row` of `contours` to make it `tone`. `register` is in semitones."""
    if tone == NEUTRAL:
        return _neutral_tone(contours, row)
    shape = shape_of(contours, row, register)
    if shape.is_arched and shape.highest - shape.start > 2 * SLIGHT:
        return say("It goes up and then down, which no tone does. Follow the line.")
    if tone == 4:
        return _fourth_tone(shape, last=row + 1 == len(contours.pitch))
    return (_first_tone, _second_tone, _third_tone)[tone - 1](shape)
