import json

import pytest

from tests.support.packs import said
from tutor.audio.files import write_audio
from tutor.cli.main import main


@pytest.fixture
def pitchline(capfd, tmp_path, monkeypatch):
    """Runs a command with --json in a scratch folder, and gives its exit status and its records."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capfd.readouterr()
        status = main([*map(str, arguments), "--json"])
        return status, [json.loads(line) for line in capfd.readouterr().out.splitlines()]

    return run


@pytest.fixture
def takes(tmp_path):
    """ma1.wav, ma2.wav and ma4.wav, from a real speaker."""
    for tone, zhuyin in {1: "ㄇㄚ", 2: "ㄇㄚ2", 4: "ㄇㄚ4"}.items():
        write_audio(tmp_path / f"ma{tone}.wav", said(zhuyin))
