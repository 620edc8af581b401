import numpy as np
import pytest

from rig.voice import gcin_syllable, in_a_room, quiet, vowel
from tutor.speech.live import LivePitch
from tutor.speech.pitch import track_pitch
from tutor.speech.track import semitones


def tracked(samples, pieces=1):
    pitch = LivePitch()
    for piece in np.array_split(samples, pieces):
        pitch.feed(piece)
    return pitch.track


@pytest.mark.parametrize(("start", "end"), [(65, 110), (240, 120), (300, 600)])
def test_a_glide_is_followed(start, end):
    track = tracked(vowel(start, end, 0.6))
    truth = start * (end / start) ** (track.times / 0.6)
    assert np.abs(semitones(track.hertz) - semitones(truth))[5:].max() < 0.4


def test_the_track_does_not_depend_on_how_the_sound_is_cut_up():
    sound = in_a_room(quiet(0.2), vowel(120, 200, 0.4), quiet(0.2))
    np.testing.assert_allclose(tracked(sound, 233).hertz, tracked(sound).hertz)


def test_noise_has_no_pitch():
    assert not tracked(quiet(2, 0.1)).voiced.any()


@pytest.mark.parametrize("speaker", ["3", "5"])
@pytest.mark.parametrize("zhuyin", ["ㄇㄚ", "ㄇㄚ2", "ㄇㄚ4", "ㄧ2", "ㄕㄨ4"])
def test_it_agrees_with_the_final_track_on_real_speech(zhuyin, speaker):
    sound = in_a_room(quiet(0.2), gcin_syllable(zhuyin, speaker), quiet(0.2))
    live = tracked(sound).hertz
    final = track_pitch(sound).hertz[: len(live)]
    errors = np.abs(semitones(live) - semitones(final))[np.isfinite(final)]
    assert np.mean(errors < 1.5) > 0.7
    assert np.nanmax(errors) < 5
