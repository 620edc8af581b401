import numpy as np
import pytest

from tutor.speech.profile import QUANTILES, SEMITONES_PER_LEVEL, TYPICAL, VoiceProfile, match_cdf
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
