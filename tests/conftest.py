from pathlib import Path

import pytest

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
