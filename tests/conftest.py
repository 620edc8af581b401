from pathlib import Path

import pytest

from rig.voice import gcin_syllable, in_a_room, quiet
from tutor.grading.take import grade_take, prompt_for_text
from tutor.speech.profile import VoiceProfile

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real user's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PITCHLINE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the speech corpora are not beside this checkout")
    return SHARED


@pytest.fixture(scope="session")
def sound_classifier():
    take = in_a_room(quiet(0.3), gcin_syllable("ㄇㄚ"), quiet(0.3))
    if grade_take(take, prompt_for_text("ma1"), VoiceProfile()).sounds_outcome is None:
        pytest.skip("the grader gives no verdicts on sounds")
