import numpy as np
import pytest

from rig.voice import in_a_room, quiet, vowel
from tutor.grading.endpoint import find_speech
from tutor.mandarin.text.reader import read_text
from tutor.practice.chart import Warp, joined
from tutor.practice.live_line import live_line
from tutor.practice.tone_chart import tone_chart
from tutor.speech.fujisaki import Commands
from tutor.speech.live import LivePitch
from tutor.speech.profile import VoiceProfile

KNOWN = VoiceProfile().with_speech(np.geomspace(140, 290, 2000))


def line_of(sound, text="ma1", profile=KNOWN, heard=()):
    pitch = LivePitch()
    pitch.feed(sound)
    line = live_line(pitch.track, find_speech(pitch.track), 0.0, tone_chart(read_text(text)), profile, heard)
    return line and (line.places[np.isfinite(line.levels)], line.levels[np.isfinite(line.levels)], line)


def test_a_warp_skips_what_was_not_said_and_runs_on_beyond_its_ends():
    warp = Warp.between([(1, 2), None, (4, 5)], [(0, 0.5), (0.6, 1), (1.1, 1.6)])
    assert warp([0.5, 1.5, 4, 6]) == pytest.approx([-0.5, 0.25, 1.1, 2.6])
    assert warp.of(Commands(accents=((1, 2, -0.3),))).accents == ((0, 0.5, -0.3),)


def test_joined_charts_keep_each_line_under_its_syllable():
    first, second = tone_chart(read_text("ma1")), tone_chart(read_text("ma4"))
    both = joined([first, second])
    assert np.interp(both.spans[1][0] + 0.05, both.times, both.line) == pytest.approx(second.line[5])


@pytest.mark.parametrize("profile", [KNOWN, VoiceProfile()], ids=["known voice", "first take"])
def test_a_flat_voice_looks_flat_and_a_fall_falls(profile):
    _, levels, line = line_of(in_a_room(quiet(0.3), vowel(200, 205, 0.5)), profile=profile)
    assert np.ptp(levels) < 0.3
    assert line.range_semitones < 1
    _, levels, line = line_of(in_a_room(quiet(0.3), vowel(280, 140, 0.5)), "ma4", profile)
    assert levels[0] - levels[-1] > 3
    assert line.range_semitones == pytest.approx(10.4, abs=0.8)


def test_a_voice_is_drawn_within_its_first_frames_and_silence_never():
    assert len(line_of(in_a_room(quiet(0.5), vowel(200, 200, 0.055)))[0])
    assert line_of(quiet(1)) is None


def test_the_line_waits_through_a_hesitation():
    places, _, _ = line_of(
        in_a_room(quiet(1), vowel(200, 200, 0.3), quiet(2), vowel(200, 200, 0.3)), "ma1 ma1"
    )
    assert (places[0], places[-1]) == pytest.approx((0, 0.75), abs=0.05)


def test_what_was_heard_pins_the_line_to_the_chart():
    sound = in_a_room(quiet(1), vowel(200, 200, 2.1))
    places, _, _ = line_of(sound, "ma1 ma1", heard=[(1.0, 3.0), None])
    assert places[-1] == pytest.approx(tone_chart(read_text("ma1 ma1")).spans[0][1] + 0.1, abs=0.04)
