from dataclasses import replace
from datetime import datetime

import pytest

from tutor.classes.hand_in import best_take
from tutor.learners.store import Take

PASSED = Take(0, datetime(2026, 1, 1), "right", 2, 0, 0, 0, None, False, False, True, "new")
WRONG_SOUND = {"outcome": "wrong", "sounds_wrong": 1}


@pytest.mark.parametrize(
    ("takes", "best"),
    [
        ([{}, {}], 1),
        ([{}, WRONG_SOUND], 0),
        ([{"sounds_right": 2}, {"sounds_right": 1}], 0),
        ([WRONG_SOUND, {"outcome": "wrong", "sounds_wrong": 2}], 0),
        ([WRONG_SOUND, {"outcome": "wrong", "tones_right": 1, "tones_wrong": 1}], 0),
        ([{}, {"disputed": True}], 0),
        ([{"score": 75}, {"score": 90, "outcome": "unsure"}], 0),
        ([{"score": 95, "models": "old"}, {"score": 80}, {"score": 75}], 1),
        ([{"score": 80, "models": "old"}, {"score": 60, "outcome": "wrong"}], 0),
    ],
)
def test_a_passed_take_is_preferred_and_scores_are_compared_on_one_scale(takes, best):
    assert best_take([replace(PASSED, id=place, **each) for place, each in enumerate(takes)]).id == best
