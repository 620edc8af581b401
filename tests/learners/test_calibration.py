import numpy as np
import pytest

from rig.voice import in_a_room, vowel
from tutor.audio.samples import RATE
from tutor.errors import PitchlineError
from tutor.learners.calibration import calibrate
from tutor.speech.profile import VoiceProfile

SPEECH = in_a_room(*(vowel(*glide, 0.4) for _ in range(3) for glide in ((100, 140), (140, 100))))


@pytest.mark.parametrize(
    ("sound", "cause"),
    [
        (vowel(120, 120, 5), "one note"),
        (vowel(100, 200, 1), "too little"),
        (np.zeros(RATE, "f4"), "too little"),
    ],
)
def test_what_would_teach_the_wrong_range_is_refused(sound, cause):
    with pytest.raises(PitchlineError, match=cause):
        calibrate(sound, VoiceProfile())


def test_a_few_seconds_outweigh_first_tones_said_too_low():
    bent = VoiceProfile()
    for _ in range(20):
        bent = bent.with_tone(1, np.array([-2.0]))
    found = calibrate(SPEECH, bent)
    assert not found.other_voice and found.profile.certainty > 0.6
    assert found.profile.median_hz == pytest.approx(118, abs=6)


def test_another_voice_is_not_mixed_into_a_settled_one():
    found = calibrate(SPEECH, VoiceProfile().with_speech(np.geomspace(180, 280, 600)))
    assert found.other_voice and found.profile == calibrate(SPEECH, VoiceProfile()).profile


def test_a_flat_talker_is_placed_and_gets_the_standard_range():
    profile = calibrate(in_a_room(*[vowel(113, 128, 0.4)] * 6), VoiceProfile()).profile
    assert profile.median_hz == pytest.approx(120, abs=3) and 0.3 < profile.certainty < 0.6
    assert profile.from_chao(5) / profile.from_chao(1) == pytest.approx(1.82, abs=0.02)
