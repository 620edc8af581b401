from itertools import product

import numpy as np

from tutor.mandarin.speaking.reference import reference_contours
from tutor.mandarin.text.reader import read_text
from tutor.mandarin.text.syllable import plain


def lines(text):
    return [contour.line for contour in reference_contours(read_text(text))]


def test_the_four_tones_have_their_textbook_shapes():
    first, second, third, fourth = (lines(f"ma{tone}")[0] for tone in range(1, 5))
    assert first.min() > 4.2 and np.ptp(first) < 0.5
    assert second[-1] - second.min() > 1.8
    assert third.min() < 1.7 and third[-1] - third.min() > 0.7
    assert fourth[0] - fourth[-1] > 2.5


def test_a_third_tone_stays_low_before_another_tone_and_rises_before_a_third():
    assert lines("lao3 shi1")[0][-1] < 2.5
    assert lines("ni3 hao3")[0][-1] > 3.5


def test_the_neutral_tone_ends_highest_after_a_third():
    ends = {tone: lines(f"ma{tone} de5")[1][-1] for tone in range(1, 5)}
    assert max(ends, key=ends.get) == 3


def test_a_long_phrase_drifts_down_and_starts_afresh_after_a_comma():
    heights = [line.mean() for line in lines("ta1 ta1 ta1 ta1 ta1 ta1 ta1, ta1 ta1 ta1 ta1 ta1")]
    assert heights[1] > heights[5] < heights[8]


def test_every_context_has_a_line_inside_its_band():
    for tones in product(range(1, 6), repeat=3):
        for contour in reference_contours([plain(f"ma{tone}") for tone in tones]):
            assert (contour.low <= contour.line).all() and (contour.line <= contour.high).all()
