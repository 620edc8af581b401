import hashlib
import random

import pytest

from tests.support.file_server import file_server
from tutor.errors import PitchlineError
from tutor.files.paths import data_home
from tutor.speech import spoken_cache, synthesiser_file
from tutor.speech.synthesiser_file import ADDRESS, MODEL_NAME, fetch_model, installed_model

CONTENT = random.Random(0).randbytes(900_000)
PATH = f"/{ADDRESS}"


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(synthesiser_file, "SIZE", len(CONTENT))
    monkeypatch.setattr(synthesiser_file, "SHA256", hashlib.sha256(CONTENT).hexdigest())
    with file_server({PATH: CONTENT}) as server:
        monkeypatch.setattr(synthesiser_file, "HUB", server.url)
        monkeypatch.delenv("HF_ENDPOINT", raising=False)
        yield server


def is_installed():
    return installed_model().read_bytes() == CONTENT


def files_left():
    return [path for path in data_home().rglob("*") if path.is_file()]


def test_it_comes_from_the_hub_with_its_progress(hub):
    assert installed_model() is None
    steps = []
    fetch_model(progress=lambda *step: steps.append(step))
    assert is_installed()
    assert steps == sorted(steps) and len(steps) > 4 and steps[-1] == (900_000, 900_000)


def test_a_mirror_replaces_the_hub(hub):
    with file_server({f"/hf{PATH}": CONTENT}) as mirror:
        fetch_model(f" {mirror.url}/hf/ ")
    assert is_installed() and not hub.requests


def test_a_cancelled_download_leaves_nothing_and_can_start_again(hub):
    def cancel(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch_model(progress=cancel)
    assert not files_left()
    fetch_model()
    assert is_installed()


def test_a_broken_connection_is_reported_and_recovered_from(hub):
    hub.breaks_at = 400_000
    with pytest.raises(PitchlineError, match="failed or was cut"):
        fetch_model()
    assert not files_left()
    hub.breaks_at = None
    fetch_model()
    assert is_installed()


def test_only_web_addresses_are_fetched(hub):
    with pytest.raises(PitchlineError, match="could not be downloaded"):
        fetch_model(hub.url.replace("http", "ftp"))
    assert not hub.requests


@pytest.mark.parametrize(
    ("served", "complaint"),
    [(b"<html>Sign in</html>", "not the file"), (bytes(900_001), "larger"), (None, "Not Found")],
    ids=["other", "larger", "absent"],
)
def test_a_wrong_file_is_never_kept(hub, served, complaint):
    hub.files[PATH] = served
    with pytest.raises(PitchlineError, match=complaint):
        fetch_model()
    assert not files_left()


def test_it_comes_from_a_folder_without_the_network(hub, tmp_path):
    stick = tmp_path / "U 盘"
    (stick / "deep").mkdir(parents=True)
    (stick / MODEL_NAME).write_bytes(CONTENT[:-1])
    with pytest.raises(PitchlineError, match="no intact"):
        fetch_model(stick)
    (stick / "deep" / MODEL_NAME).write_bytes(CONTENT)
    fetch_model(stick)
    assert is_installed() and not hub.requests


def test_the_cache_is_bounded_and_a_damaged_entry_counts_as_missing(monkeypatch):
    monkeypatch.setattr(spoken_cache, "MOST_ENTRIES", 3)
    for number in range(5):
        spoken_cache.keep(str(number), number)
    assert len(files_left()) == 3
    spoken_cache.keep("last", b"sound")
    assert spoken_cache.cached("last", bytes) == b"sound"
    for path in files_left():
        path.write_bytes(b"\xc1")
    assert spoken_cache.cached("last", bytes) is None
