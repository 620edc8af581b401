import numpy as np
import pytest
from hypothesis import given, settings

from rig.voice import gcin_syllable, in_a_room, quiet, vowel
from tests.support.melodies import pitch_tracks
from tutor.speech.pitch import repair_octaves, track_pitch


@pytest.mark.parametrize(("start", "end"), [(60, 90), (240, 110), (380, 600)])
def test_a_glide_is_followed(start, end):
    track = track_pitch(in_a_room(quiet(0.3), vowel(start, end, 1), quiet(0.3)))
    assert track.hertz[35:125] == pytest.approx(np.geomspace(start, end, 100)[5:95], rel=0.03)
    assert not track.voiced[:22].any() and not track.voiced[138:].any()


@pytest.mark.parametrize("length", [0, 1, 159, 160, 257, 16_000])
@pytest.mark.parametrize("value", [0, 0.5, np.nan, np.inf])
def test_sound_with_no_voice_has_a_frame_every_10_ms_and_no_pitch(length, value):
    track = track_pitch(np.full(length, value, dtype=np.float32))
    assert len(track.hertz) == len(track.loudness_db) == length // 160 + 1
    assert not track.voiced.any() and np.isfinite(track.loudness_db).all()


def test_a_faint_recording_has_the_same_pitch_and_its_own_loudness():
    sound = in_a_room(quiet(0.2), gcin_syllable("ㄇㄚ4"), quiet(0.2))
    loud, faint = track_pitch(sound), track_pitch(sound / 500)
    both = loud.voiced & faint.voiced
    assert both.sum() >= 0.9 * loud.voiced.sum() > 10
    assert faint.hertz[both] == pytest.approx(loud.hertz[both], rel=0.02)
    assert faint.loudness_db[both] == pytest.approx(loud.loudness_db[both] - 54, abs=0.2)


@pytest.mark.parametrize("wrong", [slice(0, 4), slice(15, 22), slice(34, 40)])
@pytest.mark.parametrize("octaves", [-1, 1])
def test_a_short_octave_error_is_repaired(wrong, octaves):
    line = np.log2(np.geomspace(150, 220, 40))
    damaged = line.copy()
    damaged[wrong] += octaves
    assert repair_octaves(damaged) == pytest.approx(line)


def test_an_octave_across_a_consonant_is_real():
    third_then_fourth = np.log2([100] * 8 + [np.nan] * 4 + [205] * 15)
    assert repair_octaves(third_then_fourth) == pytest.approx(third_then_fourth, nan_ok=True)


@settings(derandomize=True, deadline=None)
@given(pitch_tracks())
def test_repair_moves_pitch_only_by_whole_octaves_and_invents_none(hertz):
    repaired = repair_octaves(np.log2(hertz))
    assert np.isnan(repaired[np.isnan(hertz)]).all()
    shift = np.nan_to_num(repaired - np.log2(hertz))
    assert shift == pytest.approx(shift.round())
