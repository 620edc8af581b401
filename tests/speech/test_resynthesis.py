import numpy as np
import pytest

from rig.voice import gcin_syllable, in_a_room, quiet, vowel
from tutor.audio.samples import duration
from tutor.speech.pitch import track_pitch
from tutor.speech.resynthesis import hum, resynthesize, slowed, spliced
from tutor.speech.track import runs


def test_a_real_falling_syllable_takes_a_rising_melody():
    sound = in_a_room(quiet(0.2), gcin_syllable("ㄇㄚ4"), quiet(0.2))
    melody = np.geomspace(130, 330, len(track_pitch(sound).hertz))
    changed = resynthesize(sound, melody)
    track = track_pitch(changed)
    assert len(changed) == len(sound) and changed.dtype == np.float32 and track.voiced.sum() > 15
    assert np.nanmedian(np.abs(track.hertz / melody - 1)) < 0.01


def test_the_time_map_moves_each_sound_to_its_place():
    sound = in_a_room(quiet(0.2), vowel(150, 150, 0.4), quiet(0.2), vowel(220, 220, 0.4), quiet(0.2))
    changed = resynthesize(sound, None, time_map=[(0.2, 0.2), (0.6, 1.0), (0.8, 1.4), (1.2, 1.6)])
    track = track_pitch(changed)
    assert duration(changed) == pytest.approx(1.8)
    assert runs(track.voiced).ravel() == pytest.approx([20, 100, 140, 160], abs=4)
    assert track.hertz[[60, 150]] == pytest.approx([150, 220], rel=0.02)


@pytest.mark.parametrize("factor", [0.5, 1.5, 4])
def test_slowing_keeps_the_pitch_to_the_end(factor):
    slow = slowed(vowel(200, 200, 1), factor)
    assert duration(slow) == pytest.approx(factor)
    assert track_pitch(slow).hertz[5:-5] == pytest.approx(200, rel=0.02)


@pytest.mark.parametrize("seconds", [0, 0.0001, 0.01, 0.5])
def test_sound_with_no_voice_survives_and_repeats_exactly(seconds):
    noise = quiet(seconds, 0.01)
    assert len(resynthesize(noise, np.full(3, np.nan))) == len(noise)
    assert len(slowed(noise, 2)) == pytest.approx(2 * len(noise), abs=5)
    assert np.array_equal(slowed(noise, 2), slowed(noise, 2))


def test_a_hum_follows_its_track_and_rests_where_it_has_none():
    hertz = np.concatenate([np.geomspace(120, 200, 50), np.full(30, np.nan), np.full(40, 160)])
    sound = hum(hertz)
    assert np.nanmedian(np.abs(track_pitch(sound).hertz[:120] / hertz - 1)) < 0.01
    assert not sound[53 * 160 : 77 * 160].any() and np.abs(sound).max() < 1
    assert not hum(np.full(5, np.nan)).any()


def test_a_splice_has_no_click():
    sound = spliced(np.ones(16_000, dtype=np.float32), 0.25, 0.75, 0.1)
    assert duration(sound) == pytest.approx(0.6) and np.abs(np.diff(sound)).max() < 0.01
