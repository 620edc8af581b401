from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from rig.voice import quiet
from tests.support.tones import REGISTER, TONES, profile, sung, take
from tutor.audio.samples import RATE
from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import listen
from tutor.mandarin.judging.advice import advice_for
from tutor.mandarin.judging.judge import judge, unjudged
from tutor.mandarin.judging.tips import TIPS, tips_for
from tutor.mandarin.judging.verdicts import ToneEvidence
from tutor.mandarin.text.reader import read_text
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import slowed
from tutor.speech.track import from_semitones
from tutor.speech.verdicts import Strictness

LOW, FULL_DIP, DIPPING_RISE = [-3, -6, -6.5], [-3, -6.5, -6.5, -2], [1, -1, -3, 1, 5]
RISE, SHALLOW, HALF_FALL = [-2, -1.5, 1, 5], [5, 4.5, 3, 1.5], [5, 4, 3, 2]


def ma(contour):
    """Trimmed to its voice, so that several run together."""
    samples = sung(contour, "ㄇㄚ")
    loud = np.flatnonzero(np.abs(samples) > 0.15 * np.abs(samples).max())
    return samples[loud[0] : loud[-1]]


def tips(text, *parts, voice=None, hidden=(), change=lambda hearing: hearing):
    """The faults tipped if every tone but the `hidden` is ticked, whatever the tone network would say."""
    hearing = change(listen(take(*parts), read_text(text)))
    assert len(hearing.said) == len(hearing.syllables)
    said = [
        replace(
            each,
            evidence=ToneEvidence(
                tuple(np.eye(6)[each.expected[0]]),
                1.0,
                dict.fromkeys(get_args(Strictness), "wrong" if row in hidden else "right"),
            ),
        )
        for row, each in enumerate(unjudged(hearing))
    ]
    names = {str(tip): fault for fault, tip in TIPS.items()}
    return [tip and names[str(tip)] for tip in tips_for(hearing, said, voice or profile())]


def with_pitch(row, line, **others):
    """Puts a contour, and any other measure, straight into a hearing."""

    def change(hearing):
        for name, values in {
            "pitch": REGISTER + np.array(line),
            "voicing": [1],
            "loudness": [0],
            **others,
        }.items():
            final = getattr(hearing.contours, name)[row, ONSET_POINTS:]
            final[:] = np.interp(np.linspace(0, 1, len(final)), np.linspace(0, 1, len(values)), values)
        return hearing

    return change


@pytest.mark.parametrize(
    ("tone", "contour", "fault"),
    [
        (1, TONES[1], None),
        (2, RISE, None),
        (3, TONES[3], None),
        (4, TONES[4], None),
        (2, DIPPING_RISE, "dip"),
        (2, [2.5, 3, 5, 7], "high_start"),
        (4, SHALLOW, "shallow_fall"),
    ],
)
def test_a_syllable_alone_gets_the_tip_for_its_fault(tone, contour, fault):
    assert tips(f"ba{tone}", sung(contour)) == [fault]


@pytest.mark.parametrize("strictness", get_args(Strictness))
def test_a_tip_comes_with_the_tick(strictness):
    hearing = listen(take(sung([1, -1, -2.5, 2, 7])), read_text("ba2"))
    (result,) = judge(hearing, profile(), strictness=strictness).syllables
    assert (result.verdict, result.tip, result.advice) == ("right", TIPS["dip"], None)


def test_a_wrong_tone_gets_advice_and_no_tip():
    (result,) = judge(listen(take(sung([4, 4])), read_text("ba4")), profile()).syllables
    assert result.verdict == "wrong" and result.advice and not result.tip


def test_a_third_tone_may_come_back_up_only_at_the_end_or_before_a_pause():
    high = sung(TONES[1], "ㄊㄤ")[RATE // 12 :]
    assert tips("马，汤", ma(FULL_DIP), high) == [None, None]
    assert tips("马 汤", ma(FULL_DIP), quiet(0.5), high) == [None, None]
    assert tips("ma3 tang1", ma(FULL_DIP), high) == ["full_dip", None]
    assert tips("ma3 tang1", ma(LOW), high) == [None, None]


def test_a_pause_inside_a_word_does_not_excuse_a_full_dip():
    assert tips("马车", ma(FULL_DIP), quiet(0.3), sung(TONES[1], "ㄔㄜ")) == ["full_dip", None]


def test_sandhi_is_never_contradicted():
    third = sung(TONES[3], "ㄊㄤ")[RATE // 12 :]
    assert tips("ma3 tang3", ma(RISE), third) == [None, None]
    assert tips("ma3 tang3", ma(FULL_DIP), quiet(0.5), third) == [None, None]
    assert tips("不大", sung(RISE, "ㄅㄨ")[: -RATE // 12], sung(TONES[4], "ㄉㄚ")) == [None, None]


def test_a_half_fall_is_enough_before_another_fourth_tone():
    def before(tone):
        second = sung(TONES[tone], "ㄊㄤ")[RATE // 12 :]
        return tips(f"ma4 tang{tone}", ma(HALF_FALL), second, change=with_pitch(0, HALF_FALL))[0]

    assert (before(4), before(1)) == (None, "shallow_fall")


def test_a_neutral_tone_may_finish_a_fall():
    assert tips("ma4 ma5", ma([5, 5, 3.5]), slowed(ma([-3, -5]), 0.4) / 2) == [None, None]


def test_a_fall_that_ends_in_creak_is_not_shallow():
    fall, voicing = [5, 3, 1.5, 1, 1], [1, 1, 1, 0, 0]
    assert tips("ba4", sung(SHALLOW), change=with_pitch(0, fall, voicing=voicing)) == [None]
    faded = with_pitch(0, fall, voicing=voicing, loudness=[0, 0, -5, -35, -40])
    assert tips("ba4", sung(SHALLOW), change=faded) == ["shallow_fall"]


def test_the_way_out_of_creak_is_not_a_rise():
    creaky = with_pitch(0, [-3, -4, -4, -5, -5, -5, -5, -5, -17, -17, -17, -5, -5, -5, -5, -5])
    assert tips("ma3 tang1", ma(LOW), sung(TONES[1], "ㄊㄤ")[RATE // 12 :], change=creaky) == [None, None]


def test_a_narrow_voice_may_fall_less():
    narrow = VoiceProfile().with_speech(from_semitones(REGISTER + np.linspace(-3, 3, 600)))
    fall = with_pitch(0, [2.2, -2.2])
    assert tips("ba4", sung(SHALLOW), change=fall) == ["shallow_fall"]
    assert tips("ba4", sung(SHALLOW), change=fall, voice=narrow) == [None]


def test_coming_down_from_a_high_tone_is_not_a_dip():
    assert tips("tang1 ma2", sung(TONES[1], "ㄊㄤ")[: -RATE // 8], ma([4, -1, -3, 0, 4])) == [None, None]


def test_a_guess_at_the_register_is_no_ground_for_a_high_start():
    def high(hearing):
        return replace(with_pitch(0, [2, 7])(hearing), timbre=REGISTER)

    assert tips("ba2", sung(RISE), change=high) == ["high_start"]
    assert tips("ba2", sung(RISE), change=high, voice=VoiceProfile()) == [None]


def test_a_neutral_tone_gets_a_tip_when_it_is_as_long_as_a_full_one():
    first, low = ma(TONES[1]), sung([-2, -3, -4], "ㄅㄚ")
    assert tips("ma1 ba5", first, low) == [None, "heavy"]
    assert tips("ma1 ba5", first, slowed(low, 0.4) / 2) == [None, None]


def sentence(gaps):
    parts = [sung(TONES[1], name) for name in ("ㄊㄚ", "ㄇㄚ", "ㄧ", "ㄇㄚ", "ㄨ")]
    trimmed = [
        part[np.flatnonzero(np.abs(part) > 0.1 * np.abs(part).max())[0] : -RATE // 7] for part in parts
    ]
    return [piece for part, gap in zip(trimmed, [*gaps, 0], strict=True) for piece in (part, quiet(gap))]


def test_a_sentence_said_syllable_by_syllable_gets_one_tip_at_its_worst_break():
    text, parts = "ta1 ma1 yi1 ma1 wu1", sentence([0.2, 0.2, 0.5, 0.3])
    assert tips(text, *parts) == [None, None, "break", None, None]
    assert tips(text, *parts, hidden=[2]) == [None, None, None, "break", None]


@pytest.mark.parametrize(
    ("text", "gaps"),
    [("ta1 ma1 yi1 ma1 wu1", [0, 0.6, 0, 0]), ("他，妈，一，妈，屋", [0.3] * 4)],
    ids=["one pause", "a list"],
)
def test_pauses_in_their_place_get_no_tip(text, gaps):
    assert tips(text, *sentence(gaps)) == [None] * 5


def test_the_four_tones_in_a_row_need_not_be_joined():
    parts = [part for contour in (TONES[1], RISE, TONES[3], TONES[4]) for part in (ma(contour), quiet(0.4))]
    assert tips("ma1 ma2 ma3 ma4", *parts) == [None] * 4


def test_a_long_take_gets_only_its_worst_tips():
    parts = [part for fall in (3, 3, 0.5, 3, 1, 3) for part in (sung([5, 5 - fall]), quiet(0.3))]
    assert tips("，".join("爸" * 6), *parts) == [None, None, "shallow_fall", None, "shallow_fall", None]


@pytest.mark.parametrize(
    ("tone", "line", "advice"),
    [
        (1, [2, 7], "It rises."),
        (1, [6, -4, -2], "It falls."),
        (1, [-1, -3, 1, 6], "It starts too low."),
        (2, [4, 4], "It starts too high."),
        (2, [6, -4, -2], "It falls instead of rising."),
        (3, [2, 4, 4], "It is too high."),
        (4, [-1, -3, 1, 6], "It rises instead of falling."),
        (4, [-4, -5], "It starts too low."),
        (4, [6] * 6 + [5] * 6 + [-7, -7, 5, 5], "Fall at once"),
    ],
)
def test_advice_is_about_the_main_thing_that_the_voice_did(tone, line, advice):
    hearing = with_pitch(0, line)(listen(take(sung(TONES[1])), read_text("ba1")))
    assert str(advice_for(tone, hearing.contours, 0, REGISTER)).startswith(advice)


def test_a_light_syllable_is_not_said_to_have_a_full_tone():
    def advice(second):
        return str(
            advice_for(5, listen(take(ma(TONES[1]), second), read_text("ma1 ba5")).contours, 1, REGISTER)
        )

    assert "full tone" in advice(sung(TONES[1]))
    assert "full tone" not in advice(slowed(sung(TONES[1]), 0.4) / 2)
