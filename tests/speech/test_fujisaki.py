import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rig.contours import known_contour, recovered
from tests.support.melodies import pitch_tracks
from tutor.speech import fujisaki_fit
from tutor.speech.fujisaki import Commands, extract_commands
from tutor.speech.track import semitones


def test_the_contour_is_fujisakis_formula():
    commands = Commands(80, phrases=((-0.2, 0.5),), accents=((0.3, 0.9, 0.4),))
    phrase = [0.5 * 9 * t * np.exp(-3 * t) for t in (0.2, 0.55, 1.0, 1.7)]
    accent = [0, 0.4 * (1 - 2 / np.e), 0.4 * 0.9, 0]
    assert commands.contour([0, 0.35, 0.8, 1.5]) == pytest.approx(80 * np.exp(np.add(phrase, accent)))


def test_known_commands_are_recovered_through_jitter_and_gaps():
    rng = np.random.default_rng(0)
    cases = [
        (known, extract_commands(hertz))
        for known, hertz in (known_contour(rng, rough=True) for _ in range(20))
    ]
    for kind, seconds in (("phrases", 0.1), ("accents", 0.05)):
        pairs = [(getattr(known, kind), getattr(found, kind)) for known, found in cases]
        hits = sum(recovered(known, found, seconds) for known, found in pairs)
        assert hits >= 0.85 * max(sum(len(pair[side]) for pair in pairs) for side in (0, 1))
    assert np.median([abs(found.base_hz / known.base_hz - 1) for known, found in cases]) < 0.02


def test_a_low_tone_is_a_negative_command():
    known = Commands(
        180, phrases=((-0.2, 0.3),), accents=((0.1, 0.35, 0.3), (0.5, 0.8, -0.4), (0.95, 1.2, 0.25))
    )
    hertz = known.contour(np.arange(150) / 100)
    assert recovered(known.accents, extract_commands(hertz, tonal=True).accents, 0.05) >= 2


def test_a_flat_voice_has_no_commands():
    assert extract_commands(np.full(300, 140.0)) == Commands(pytest.approx(140, rel=0.02))


def test_ten_minutes_fit_as_well_as_one_sentence_in_linear_work_on_short_stretches(monkeypatch):
    sentence = np.append(known_contour(np.random.default_rng(3))[1], np.full(600, np.nan))
    hertz, lengths, tried = np.tile(sentence, 60), [], fujisaki_fit._tried
    monkeypatch.setattr(
        fujisaki_fit, "_tried", lambda *call: lengths.append(len(call[1].times)) or tried(*call)
    )
    extract_commands(hertz[:6000])
    one_minute = sum(lengths)
    commands = extract_commands(hertz)
    assert sum(lengths) - one_minute < 12 * one_minute and max(lengths) <= 500
    assert np.nanmedian(np.abs(semitones(commands.contour(np.arange(60_000) / 100)) - semitones(hertz))) < 0.3


@settings(derandomize=True, deadline=None, max_examples=60)
@given(pitch_tracks(), st.booleans())
def test_any_track_gives_lawful_commands(hertz, tonal):
    commands = extract_commands(hertz, tonal=tonal)
    assert np.isfinite(commands.contour(np.arange(len(hertz)) / 100)).all()
    assert all(size > 0 for _, size in commands.phrases)
    assert all(offset > onset and (tonal or size > 0) for onset, offset, size in commands.accents)
    assert (np.diff([edge for accent in commands.accents for edge in accent[:2]]) >= -1e-4).all()
    assert all(command[0] < len(hertz) / 100 for command in commands.phrases + commands.accents)
