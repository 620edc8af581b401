from dataclasses import replace

import pytest

from rig.voice import gcin_syllable
from tests.support.tones import profile, take
from tutor.mandarin.language import Mandarin
from tutor.packs.model import Item
from tutor.speech.language import Heard


def graded(zhuyin, text, **options):
    mandarin = Mandarin()
    prompt = replace(mandarin.read(Item(text)), **options)
    samples = take(*(gcin_syllable(each, "3") for each in zhuyin.split()))
    return mandarin.judge(Heard(prompt, mandarin.listen(samples, prompt), 1.0), profile(), commands=False)


PAIRS = [("ㄕ2", "shi2", "xi2"), ("ㄌㄨ4", "lu4", "lv4"), ("ㄈㄢ2", "fan2", "fang2"), ("ㄆㄚ2", "pa2", "ba2")]


@pytest.mark.parametrize(("zhuyin", "said", "asked"), PAIRS)
def test_a_wrong_sound_fails_the_item_and_is_named(zhuyin, said, asked):
    result = graded(zhuyin, asked)
    (syllable,) = result.syllables
    assert (syllable.verdict, syllable.sounds.verdict, result.outcome) == ("right", "wrong", "wrong")
    assert syllable.sounds.heard == said[:-1]
    assert str(syllable.sounds.advice).startswith("For ")


@pytest.mark.parametrize(("zhuyin", "said", "_"), PAIRS)
def test_right_sounds_are_right_on_any_tone(zhuyin, said, _):
    (syllable,) = graded(zhuyin, f"{said[:-1]}1").syllables
    assert (syllable.sounds.verdict, syllable.sounds.advice) == ("right", None)
    assert syllable.verdict != "right"


def test_a_wrong_sound_stays_on_its_own_syllable():
    result = graded("ㄊㄚ ㄆㄚ4", "ta1 ba4")
    assert [each.sounds.verdict for each in result.syllables] == ["right", "wrong"]


def test_a_regional_accent_is_accepted_only_when_allowed():
    assert graded("ㄙㄢ", "shan1").sounds_outcome == "wrong"
    assert graded("ㄙㄢ", "shan1", sound_check="regional").sounds_outcome == "right"
    assert graded("ㄆㄚ2", "ba2", sound_check="regional").sounds_outcome == "wrong"


def test_sounds_that_are_off_fail_nothing():
    result = graded("ㄆㄚ2", "ba2", sound_check="off")
    assert (result.syllables[0].sounds, result.outcome) == (None, "right")


def test_the_papers_method_has_sounds_too():
    assert graded("ㄆㄚ2", "ba2", method="paper").sounds_outcome == "wrong"


def test_a_reading_as_good_as_the_dictionarys_is_no_wrong_sound():
    assert {graded(zhuyin, "谁").sounds_outcome for zhuyin in ("ㄕㄟ2", "ㄕㄨㄟ2")} <= {"right", "unsure"}
