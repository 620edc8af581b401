import numpy as np
import pytest

from tutor.mandarin.hearing.aligner import PAUSE, STRAY, align, align_attempts
from tutor.mandarin.hearing.phones import SILENCE, STATES, states_of
from tutor.mandarin.text.spelling import BASES

TEXT = ["wo", "shi", "zhong", "guo", "ren"]


def scores_for(said, frames_a_state=4):
    """Clear evidence for each syllable's states in turn; None is a pause."""
    states = [state for base in said for state in (states_of(base) if base else [SILENCE] * 4)]
    return np.where(np.eye(len(STATES))[np.repeat(states, frames_a_state)], 0.0, -6.0)


def owners(path):
    return path.owner[np.append(True, np.diff(path.owner) != 0)].tolist()


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (TEXT, [0, 1, 2, 3, 4]),
        ([None, "wo", None, "shi", "zhong", "guo", None, "ren"], [PAUSE, 0, PAUSE, 1, 2, 3, PAUSE, 4]),
        (["wo", "shi", "guo", "ren"], [0, 1, 3, 4]),
        (["shi", "zhong", "guo", "ren"], [1, 2, 3, 4]),
        (["wo", "shi", "zhong", None], [0, 1, 2, PAUSE]),
        (["wo", "shi", None, "a", None, *TEXT[2:]], [0, 1, PAUSE, STRAY, PAUSE, 2, 3, 4]),
        (["wo", "shi", None, *TEXT], [STRAY, PAUSE, 0, 1, 2, 3, 4]),
    ],
)
def test_the_path_follows_what_was_said(said, expected):
    assert owners(align(scores_for(said), TEXT)) == expected


def test_a_text_longer_than_the_beam_is_followed_to_its_end():
    text = list(np.random.default_rng(0).choice(sorted(BASES), 400))
    assert owners(align(scores_for(text, 2), text)) == list(range(400))


def test_every_syllable_has_states_with_and_without_erhua():
    assert {len(states_of(base + ending)) for base in BASES - {"er"} for ending in ("", "r")} == {3, 4}


def test_frames_too_few_for_the_text_are_all_pause():
    assert align(scores_for(["wo"], 1), TEXT, exact=True).owner.tolist() == [PAUSE] * 3


@pytest.mark.parametrize(
    ("text", "said", "syllables_said"),
    [
        (["ma"], ["ma", None, "ma", None, "ma"], [1, 1, 1]),
        (TEXT, [*TEXT, None, *TEXT], [5] * 2),
        (TEXT, [*TEXT[:2], None, *TEXT, None, *TEXT[:3]], [2, 5, 3]),
        (["xie", "xie"], ["xie", None, "xie"], [2]),
        (["xie", "xie"], ["xie", "xie", None, "xie"], [2, 1]),
        (["xie", "xie"], ["xie", None, "xie", "xie"], [1, 2]),
        (["ma"] * 4, ["ma", None] * 4, [4]),
        (["ma"] * 3, [*["ma", None] * 3, None, "ma", None, "ma"], [3, 2]),
        (["ma"] * 3, [*["ma", None] * 2, None, *["ma", None] * 3], [2, 3]),
    ],
)
def test_each_attempt_has_a_path_of_its_own(text, said, syllables_said):
    assert [len(path.said) for path in align_attempts(scores_for(said), text)] == syllables_said
