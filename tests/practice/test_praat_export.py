import parselmouth
import pytest
from parselmouth.praat import call

from rig.voice import vowel
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.result import ToneResult
from tutor.mandarin.text.reader import read_text
from tutor.practice.praat_export import export_for_praat
from tutor.speech.pitch import track_pitch


def test_praat_reads_the_sound_the_syllables_and_the_pitch(tmp_path):
    sound = vowel(200, 200, 1)
    ni, hao, ma = read_text("你好吗")
    verdicts = (
        SyllableVerdict(ni, (2,), 2, "right", 0.9, 0.0, 0.4, None, 0.9),
        SyllableVerdict(hao, (3,), 4, "wrong", 0.9, 0.4, 1.01, None, 0.0),
        SyllableVerdict(ma, (5,), None, "unsure", 0.0, None, None, None, None),
    )
    result = ToneResult(text="你好吗", duration=1.0, pitch=track_pitch(sound), syllables=verdicts)
    export_for_praat(tmp_path / "take.wav", sound, result)

    grid = parselmouth.read(str(tmp_path / "take.TextGrid"))
    assert [call(grid, "Get label of interval", tier, 2) for tier in (1, 2, 3)] == ["hao3", "4", "wrong"]
    assert call(grid, "Get start time of interval", 1, 2) == 0.4
    assert call(grid, "Get number of intervals", 1) == 2
    pitch = parselmouth.read(str(tmp_path / "take.PitchTier"))
    assert call(pitch, "Get value at time", 0.5) == pytest.approx(200, abs=3)
    assert parselmouth.Sound(str(tmp_path / "take.wav")).duration == pytest.approx(1)
