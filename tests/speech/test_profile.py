from functools import reduce

import numpy as np
import pytest

from tutor.speech.profile import (
    QUANTILES,
    SEMITONES_PER_LEVEL,
    TYPICAL,
    VoiceProfile,
    guess_witness,
    match_cdf,
    tone_witness,
)
from tutor.speech.track import from_semitones


def speech(register, spread=1.0, frames=2000):
    shares = np.random.default_rng(0).uniform(QUANTILES[0] - 0.04, QUANTILES[-1] + 0.04, frames)
    return from_semitones(register + spread * match_cdf(shares, QUANTILES, TYPICAL[0], 20))


def drilled(profile, tone, register, takes=25):
    for _ in range(takes):
        profile = profile.with_tone(
            tone, register + np.interp(np.linspace(0, 1, 40), QUANTILES, TYPICAL[tone])
        )
    return profile


def test_cdf_matching_carries_one_distribution_onto_another():
    rng = np.random.default_rng(0)
    source, target = rng.lognormal(4.7, 0.2, 5000), rng.normal(240, 35, 5000)
    points = np.linspace(0.01, 0.99, 50)
    moved = match_cdf(source, np.quantile(source, points), np.quantile(target, points), 1)
    assert np.quantile(moved, [0.1, 0.5, 0.9]) == pytest.approx(
        np.quantile(target, [0.1, 0.5, 0.9]), rel=0.01
    )


def test_a_deep_and_a_high_voice_land_on_the_same_levels():
    deep, high = speech(-2), speech(20)
    levels = [VoiceProfile().with_speech(hertz).to_chao(hertz) for hertz in (deep, high)]
    assert levels[0] == pytest.approx(levels[1])
    assert np.percentile(levels[0], [5, 95]) == pytest.approx([1.2, 5], abs=0.3)


def test_the_scale_runs_both_ways_and_keeps_gaps():
    profile = VoiceProfile().with_speech(speech(5, 1.4))
    hertz = np.array([55, 120, np.nan, 180, 600])
    assert profile.from_chao(profile.to_chao(hertz)) == pytest.approx(hertz, nan_ok=True)


@pytest.mark.parametrize("tone", [1, 2, 3, 4])
def test_drilling_one_tone_finds_the_register_and_keeps_the_range(tone):
    profile = drilled(VoiceProfile(), tone, register=14)
    assert profile.register == pytest.approx(14, abs=0.2)
    assert np.ptp(profile.to_chao(from_semitones([10, 18]))) == pytest.approx(
        8 / SEMITONES_PER_LEVEL, rel=0.08
    )


def test_a_long_drill_said_too_low_barely_moves_a_calibrated_voice():
    calibrated = VoiceProfile().with_speech(speech(3))
    assert drilled(calibrated, 1, register=0, takes=500).register == pytest.approx(3, abs=0.8)


def test_a_monotone_changes_nothing_and_looks_flat():
    calibrated, monotone = VoiceProfile().with_speech(speech(3)), speech(0, 0.1)
    assert calibrated.with_speech(monotone) == calibrated
    assert np.ptp(VoiceProfile().with_speech(monotone).to_chao(monotone)) < 0.6


def test_a_narrow_voice_is_stretched_only_so_far():
    narrow = speech(8, 0.35)
    assert np.ptp(np.percentile(VoiceProfile().with_speech(narrow).to_chao(narrow), [5, 95])) < 2


def test_silence_teaches_nothing():
    assert not VoiceProfile().with_speech(np.full(50, np.nan)).known


def said(tone, register):
    return tone_witness(tone, register + np.interp(np.linspace(0, 1, 40), QUANTILES, TYPICAL[tone]))


def one_by_one(witnesses):
    return reduce(lambda profile, each: profile.with_witnesses([each]), witnesses, VoiceProfile())


@pytest.mark.parametrize("too_low", [7, 10])
@pytest.mark.parametrize(
    "later", [[1], [2], [4], [2, 4, 3]], ids=["a first tone", "a rise", "a fall", "the other tones"]
)
def test_first_tones_said_too_low_are_outvoted_in_any_order(too_low, later):
    witnesses = [said(1, 12 - too_low)] * 3 + [said(tone, 12) for tone in later] + [guess_witness(10)]
    for order in (witnesses, witnesses[::-1]):
        assert one_by_one(order).register == pytest.approx(12, abs=0.1)


def test_no_drill_of_low_first_tones_moves_a_voice_that_other_tones_have_placed():
    profile = drilled(one_by_one([said(2, 12), said(4, 12)]), 1, register=4, takes=100)
    assert profile.register == pytest.approx(12, abs=0.1)


def test_one_octave_error_is_outvoted():
    takes = [said(1, 12), guess_witness(12)] * 3 + [said(1, 24), said(4, 24), said(4, 12), said(4, 12)]
    assert one_by_one(takes).register == pytest.approx(12, abs=0.1)


def test_takes_that_come_together_give_one_profile_in_any_order():
    rng = np.random.default_rng(0)
    takes = [said(int(tone), rng.normal(12, 3)) for tone in rng.integers(1, 5, 300)]
    profile = VoiceProfile().with_witnesses(takes)
    assert profile == VoiceProfile().with_witnesses(takes[::-1])
    assert profile.register == pytest.approx(12, abs=1) and len(profile.witnesses) == 80


def test_level_tones_alone_never_make_the_register_certain():
    def certainty(timbre):
        return one_by_one([said(1, 12), guess_witness(timbre)] * 30).certainty

    assert 0.15 <= certainty(timbre=12) < 0.35
    assert certainty(timbre=17) == certainty(timbre=22) == 0
    assert VoiceProfile().with_register(12).certainty == 0


def test_certainty_grows_with_agreement_and_not_with_takes_alone():
    agreeing = one_by_one([said(2, 12), said(4, 12)] * 6)
    split = one_by_one([said(2, 12), said(4, 12), said(2, 3), said(4, 3)] * 3)
    assert agreeing.certainty > 0.6 and split.certainty < 0.25
    assert drilled(agreeing, 1, register=3).certainty == agreeing.certainty


def test_a_voice_that_has_changed_is_followed():
    profile = VoiceProfile().with_speech(speech(12))
    for _ in range(12):
        profile = profile.with_speech(speech(9, frames=200))
    assert profile.register == pytest.approx(9, abs=0.5)


def test_only_a_sure_register_takes_speech_six_semitones_off_for_another_person():
    assert VoiceProfile().with_speech(speech(6)).rules_out(speech(12))
    unsure = one_by_one([said(1, 6), guess_witness(7)] * 5)
    assert unsure.settled and not unsure.rules_out(speech(12)) and unsure.rules_out(speech(18))


def test_a_summary_is_enough_to_judge_by_again():
    profile = one_by_one([said(2, 12), said(4, 13), said(1, 12)])
    recalled = VoiceProfile(profile.quantiles, profile.evidence).recalled()
    assert (recalled.register, recalled.certainty) == pytest.approx((profile.register, profile.certainty))
