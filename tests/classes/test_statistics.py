import math

import pytest

from tutor.classes.statistics import correlation, cross_correlation, equal_error_rate


def test_cc_ignores_syllables_that_both_judges_accept():
    assert cross_correlation([1, 1, 0], [1, 0, 0]) == pytest.approx(1 / math.sqrt(2))
    assert cross_correlation([1, 1, 0, 0, 0], [1, 0, 0, 0, 0]) == pytest.approx(1 / math.sqrt(2))


@pytest.mark.parametrize(
    ("positives", "negatives", "rate"),
    [
        ([3, 4], [1, 2], 0),
        ([1, 2], [3, 4], 1),
        ([5, 5], [5, 5, 5], 0.5),
        ([2, 6, 7, 8], [0, 1, 3, 6.5], 0.25),
    ],
)
def test_equal_error_rate(positives, negatives, rate):
    assert equal_error_rate(positives, negatives) == pytest.approx(rate)


def test_correlation():
    assert correlation([1, 2, 3], [1, 3, 2]) == pytest.approx(0.5)


def test_undefined_measures_are_nan():
    assert math.isnan(cross_correlation([0, 0], [1, 0]))
    assert math.isnan(correlation([1, 1], [1, 2]))
    assert math.isnan(equal_error_rate([], [1]))
