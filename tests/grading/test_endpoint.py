import numpy as np
import pytest

from rig.voice import in_a_room, quiet, thump, vowel
from tutor.grading.endpoint import UsualLevel, find_speech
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


def nearest_in(sound):
    pitch = LivePitch()
    pitch.feed(sound)
    return find_speech(pitch.track, nearest=True)


def test_a_quieter_voice_before_the_learner_is_left_out():
    speech = nearest_in(
        in_a_room(quiet(0.3), 0.18 * vowel(200, 260, 0.4), quiet(0.5), vowel(150, 120, 0.3), quiet(0.5))
    )
    assert (speech.start, speech.end) == pytest.approx((1.2, 1.5), abs=0.05)


@pytest.mark.parametrize("before", [0.1, 1, 6])
def test_a_television_does_not_keep_the_speech_going(before):
    voice = in_a_room(quiet(before), vowel(150, 120, 0.3), quiet(2))
    television = np.concatenate([0.1 * vowel(210, 260, 0.2), quiet(0.08)])
    speech = nearest_in(voice + np.resize(television, len(voice)))
    assert speech.end == pytest.approx(before + 0.3, abs=0.2)


def test_the_learners_own_quiet_syllables_are_speech():
    soft = 0.18 * vowel(120, 100, 0.3)
    speech = nearest_in(
        in_a_room(quiet(0.3), soft, quiet(0.2), vowel(150, 150, 0.3), quiet(0.7), soft, quiet(0.5))
    )
    assert (speech.start, speech.end) == pytest.approx((0.3, 2.1), abs=0.05)


def test_the_usual_level_doubts_a_faint_voice_until_it_is_the_usual_one():
    loud, faint = (
        nearest_in(in_a_room(quiet(0.3), gain * vowel(150, 120, 0.3), quiet(0.3))) for gain in (2, 0.2)
    )
    usual = UsualLevel()
    assert usual.doubts(faint) and not usual.doubts(loud)
    doubted = []
    for speech in (loud, faint, faint):
        usual.note(speech)
        doubted.append(usual.doubts(faint))
    assert doubted == [True, True, False]
