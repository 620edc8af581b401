import hashlib
import random

import pytest

from tests.support.file_server import file_server
from tutor.english.speaking import voice_files
from tutor.english.speaking.voice_files import VoiceFile, fetch_voices, missing_bytes, voices_folder
from tutor.errors import PitchlineError
from tutor.files.paths import data_home

CONTENT = {"/maker/voice/big.onnx": random.Random(0).randbytes(900_000), "/maker/voice/small.json": b"{}"}
BIG, SMALL = CONTENT


@pytest.fixture
def hub(monkeypatch):
    files = [
        VoiceFile(path[1:], len(data), hashlib.sha256(data).hexdigest()) for path, data in CONTENT.items()
    ]
    monkeypatch.setattr(voice_files, "FILES", files)
    with file_server(dict(CONTENT)) as server:
        monkeypatch.setattr(voice_files, "HUB", server.url)
        monkeypatch.delenv("HF_ENDPOINT", raising=False)
        yield server


def assert_installed():
    assert missing_bytes() == 0
    found = {path.name: path.read_bytes() for path in voices_folder().iterdir()}
    assert found == {"big.onnx": CONTENT[BIG], "small.json": CONTENT[SMALL]}


def test_voices_come_from_the_hub_once(hub):
    assert missing_bytes() == 900_002
    steps = []
    fetch_voices(progress=lambda *step: steps.append(step))
    fetch_voices()
    assert_installed()
    assert steps == sorted(steps) and len(steps) > 4 and steps[-1] == (900_002, 900_002)
    assert len(hub.requests) == 2


def test_a_mirror_replaces_the_hub(hub):
    with file_server({f"/hf{path}": data for path, data in CONTENT.items()}) as mirror:
        fetch_voices(f" {mirror.url}/hf/ ")
    assert_installed()
    assert not hub.requests


def assert_nothing_is_left():
    assert not [path for path in data_home().rglob("*") if path.is_file()]


def test_a_cancelled_download_leaves_nothing_and_can_start_again(hub):
    def cancel(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch_voices(progress=cancel)
    assert_nothing_is_left()
    fetch_voices()
    assert_installed()


def test_a_broken_connection_is_reported_and_recovered_from(hub):
    hub.breaks_at = 400_000
    with pytest.raises(PitchlineError, match="failed or was cut"):
        fetch_voices()
    assert_nothing_is_left()
    hub.breaks_at = None
    fetch_voices()
    assert_installed()


def test_files_that_arrived_whole_are_not_fetched_again(hub):
    hub.files[SMALL] = None
    with pytest.raises(PitchlineError, match="Not Found"):
        fetch_voices()
    hub.files[SMALL] = CONTENT[SMALL]
    fetch_voices()
    assert_installed()
    assert hub.requests == [BIG, SMALL, SMALL]


def test_only_web_addresses_are_fetched(hub):
    with pytest.raises(PitchlineError, match="could not be downloaded"):
        fetch_voices(hub.url.replace("http", "ftp"))
    assert not hub.requests


@pytest.mark.parametrize(
    ("served", "complaint"),
    [(b"<html>Sign in</html>", "not the file"), (bytes(900_001), "larger"), (None, "Not Found")],
    ids=["other", "larger", "absent"],
)
def test_a_wrong_file_is_never_kept(hub, served, complaint):
    hub.files[BIG] = served
    with pytest.raises(PitchlineError, match=complaint):
        fetch_voices()
    assert_nothing_is_left()


def test_voices_come_from_a_folder_without_the_network(hub, tmp_path):
    stick = tmp_path / "U 盘"
    (stick / "deep").mkdir(parents=True)
    (stick / "small.json").write_bytes(b"[]")
    (stick / "big.onnx").write_bytes(CONTENT[BIG])
    with pytest.raises(PitchlineError, match=r"no intact small\.json"):
        fetch_voices(stick)
    (stick / "deep" / "small.json").write_bytes(CONTENT[SMALL])
    fetch_voices(stick)
    assert_installed()
    assert not hub.requests
