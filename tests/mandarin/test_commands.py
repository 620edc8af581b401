import numpy as np
import pytest

from tutor.mandarin.judging.commands import commands_by_syllable, is_paired, shows_pattern, tone_commands
from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import from_semitones, semitones

VOICE = VoiceProfile().with_register(12)
SHAPES = {1: (4, 4, 4), 2: (-2, -1, 5), 3: (-3, -6, -2), 4: (5, 1, -5)}


def said(*tones, frames=30, gap=8):
    shapes = (np.interp(np.linspace(0, 2, frames), range(3), SHAPES[tone]) for tone in tones)
    hertz = from_semitones(12 + np.concatenate([np.append(np.full(gap, np.nan), each) for each in shapes]))
    step = (frames + gap) / 100
    return hertz, [(place * step, (place + 1) * step) for place in range(len(tones))]


@pytest.mark.parametrize("frames", [18, 35, 60])
@pytest.mark.parametrize("tone", SHAPES)
def test_a_lone_tone_shows_its_own_pattern_at_any_length(tone, frames):
    hertz, spans = said(tone, frames=frames)
    commands = tone_commands(hertz, spans, VOICE)
    (sizes,) = commands_by_syllable(commands, spans)
    assert shows_pattern(tone, *sizes) and not commands.phrases
    assert not any(shows_pattern(other, *sizes) for other in (1, 2, 4) if other != tone and tone != 3)


def test_a_sentence_has_two_commands_a_syllable_in_order_and_they_make_its_contour():
    tones = (1, 4, 2, 3, 1, 2, 4) * 5
    hertz, spans = said(*tones)
    commands = tone_commands(hertz, spans, VOICE)
    assert all(
        shows_pattern(t, *s) for t, s in zip(tones, commands_by_syllable(commands, spans), strict=True)
    )
    assert is_paired(commands) and (np.diff(np.array(commands.accents)[:, :2].ravel()) >= 0).all()
    off = semitones(commands.contour(np.arange(len(hertz)) / 100)) - semitones(hertz)
    assert np.sqrt(np.nanmean(off**2)) < 0.8


def test_a_syllable_with_no_pitch_or_no_time_gets_none():
    hertz, spans = said(1, 3, 4)
    hertz[38:76] = np.nan
    found = commands_by_syllable(tone_commands(hertz, [*spans, None], VOICE), [*spans, None])
    assert list(map(len, found)) == [2, 0, 2, 0]
    assert not tone_commands(hertz[:0], [], VOICE).accents


def test_the_free_fit_of_an_earlier_release_is_told_apart():
    assert not is_paired(Commands(accents=((0.1, 0.3, 0.2),)))
    assert not is_paired(Commands(accents=((0.1, 0.3, 0.2), (0.4, 0.5, -0.2))))
