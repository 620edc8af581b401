import numpy as np
import pytest

from rig.voice import in_a_room, quiet, thump, vowel
from tutor.grading.endpoint import find_speech
from tutor.speech.live import LivePitch


def speech_in(sound):
    pitch = LivePitch()
    pitch.feed(sound)
    return find_speech(pitch.track)


def test_a_thump_hum_or_noise_is_not_speech():
    assert speech_in(in_a_room(quiet(0.3), thump(), quiet(0.1), thump(), quiet(1))) is None
    assert speech_in(0.1 * vowel(100, 100, 2)) is None
    assert speech_in(in_a_room(quiet(0.5), quiet(0.5, 0.2), quiet(0.5))) is None


@pytest.mark.parametrize("gain", [1, 0.03])
def test_consonants_on_both_sides_belong_to_the_speech(gain):
    hiss, closure = quiet(0.15, 0.02), quiet(0.08)
    speech = speech_in(
        gain * in_a_room(quiet(0.5), hiss, closure, vowel(120, 150, 0.3), closure, hiss, quiet(0.6))
    )
    assert (speech.start, speech.end, speech.silence) == pytest.approx((0.5, 1.26, 0.6), abs=0.04)


def test_the_end_is_found_over_hum_and_noise():
    voice = np.concatenate([quiet(0.5), vowel(200, 260, 0.4), quiet(0.6)])
    speech = speech_in(voice + 0.05 * vowel(60, 60, 1.5) + quiet(1.5, 0.01))
    assert speech.silence == pytest.approx(0.6, abs=0.05)
