from pathlib import Path

import pytest

from tutor.errors import PitchlineError
from tutor.speech.synthesiser_file import MODEL_NAME, download_path, fetch_model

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
def published_model(request):
    """Fetched once, into pytest's cache."""
    path = request.config.cache.mkdir("kokoro") / MODEL_NAME
    try:
        if not path.exists():
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("PITCHLINE_HOME", str(path.parent / "home"))
                fetch_model(path=path)
    except PitchlineError:
        pytest.skip("the synthesiser could not be downloaded")
    return path


@pytest.fixture
def synthesiser(published_model, home):
    """As on a computer that has downloaded it."""
    download_path().parent.mkdir(parents=True)
    download_path().symlink_to(published_model)
