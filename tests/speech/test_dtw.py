from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.speech.dtw import dtw_cost

series = st.lists(st.floats(-12, 12), min_size=1, max_size=12)


@settings(derandomize=True, deadline=None)
@given(series, series)
def test_the_cost_is_the_papers_recurrence(target, template):
    @cache
    def cost(i, j):
        if min(i, j) < 0:
            return np.inf
        earlier = 0 if i == j == 0 else min(cost(i - 2, j - 1), cost(i - 1, j - 1), cost(i - 1, j - 2))
        return abs(target[i] - template[j]) + earlier

    expected = cost(len(target) - 1, len(template) - 1)
    assert dtw_cost(np.array(target), np.array(template)) == pytest.approx(expected)
    assert dtw_cost(np.array(template), np.array([target, target])) == pytest.approx([expected] * 2)
