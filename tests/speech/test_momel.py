import numpy as np
import pytest
from hypothesis import given, settings

from rig.contours import momel_agreement
from tests.support.melodies import pitch_tracks
from tutor.speech.momel import momel_spline, momel_targets, stylized

TARGETS = np.array([[0.2, 120], [0.7, 180], [1.2, 110], [1.8, 160], [2.3, 100]])
TIMES = np.arange(240) / 100


def test_the_reference_targets_are_matched(shared):
    matched, expected, found = momel_agreement(shared / "momel" / "vectors.jsonl")
    assert matched >= 0.98 * expected and matched >= 0.95 * found


def test_the_spline_is_level_at_each_target_and_halfway_between():
    assert momel_spline(TARGETS, TARGETS[:, 0]) == pytest.approx(TARGETS[:, 1])
    assert momel_spline(TARGETS, TARGETS[:, 0] + 1e-3) == pytest.approx(TARGETS[:, 1], abs=1e-3)
    assert momel_spline(TARGETS, [-5, 0.325, 0.45, 9]) == pytest.approx([120, 127.5, 150, 100])


def test_consonants_leave_the_targets_where_they_are():
    hertz = momel_spline(TARGETS, TIMES)
    hertz[66:70] *= 0.85
    hertz[140:150] = np.nan
    found = momel_targets(hertz)
    for time, height in TARGETS[1:4]:
        nearest = found[np.abs(found[:, 0] - time).argmin()]
        assert nearest[0] == pytest.approx(time, abs=0.04) and nearest[1] == pytest.approx(height, rel=0.02)


def test_a_long_track_gives_the_same_targets_all_along():
    found = momel_targets(np.tile(150 + 30 * np.cos(np.arange(100) * np.pi / 50), 50))[1:-1]
    assert np.diff(found[:, 0]) == pytest.approx(0.5, abs=0.02)


@settings(derandomize=True, deadline=None)
@given(pitch_tracks())
def test_targets_are_in_order_and_in_range_and_bound_their_spline(hertz):
    targets, spline = momel_targets(hertz), stylized(hertz)
    assert (np.diff(targets[:, 0]) >= 0.05 - 1e-9).all()
    assert ((targets[:, 1] > 50) & (targets[:, 1] < 600)).all()
    assert spline.shape == hertz.shape
    if len(targets):
        assert targets[:, 1].min() - 1e-6 <= spline.min() and spline.max() <= targets[:, 1].max() + 1e-6
