"""What takes teach of a real voice, when its first tones are said too low."""

from functools import cache

import numpy as np
import pytest

from tests.support.tones import REGISTER, TONES, profile, sung, take
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.voice import NEW_VOICE, learn_voice
from tutor.mandarin.text.reader import read_text

LOW = "a first tone, nine semitones too low"


@cache
def heard(kind):
    tone, contour = (1, [-5, -5]) if kind == LOW else (kind, TONES[kind])
    return listen(take(sung(contour)), read_text(f"ba{tone}"))


def after(kinds, voice=NEW_VOICE):
    for kind in kinds:
        grade = judge(heard(kind), voice)
        assert not grade.other_voice
        voice = grade.profile
    return voice


@pytest.mark.parametrize("mistakes", [1, 3, 8])
def test_a_right_first_tone_is_drawn_on_the_scale_after_low_ones(mistakes):
    voice = after([LOW] * mistakes + [1])
    assert np.nanmedian(voice.to_chao(heard(1).pitch.hertz)) < 5.5


def test_saying_every_first_tone_too_low_is_not_confirmed():
    assert after([LOW] * 6).certainty < 0.15
    assert after([LOW] * 6 + [2, LOW, 4, LOW]).register == pytest.approx(REGISTER, abs=2)


def test_a_low_first_tone_is_not_taken_for_another_person():
    assert after([LOW] * 5, profile()).register == pytest.approx(REGISTER, abs=0.1)


def test_a_batch_gives_one_voice_in_any_order_and_does_not_praise_its_low_first_tones():
    takes = [heard(kind) for kind in (LOW, LOW, LOW, 1, 1, 1, 1, 2, 4)]
    voice = learn_voice(takes)
    assert voice == learn_voice(takes[::-1])
    verdicts = [judge(each, voice).syllables[0].verdict for each in takes]
    assert "right" not in verdicts[:3] and set(verdicts[3:]) == {"right"}
