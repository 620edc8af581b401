"""Voices stay in a folder that only this account can read, and no killed run leaves them behind."""

import os
import subprocess
import sys

import pytest

from tutor.cli.main import main
from tutor.files.scratch import scratch_folder, sweep_scratch

KILLED_AT_WORK = """
import os
from tutor.files.scratch import scratch_folder
with scratch_folder() as folder:
    (folder / "voice.flac").write_bytes(b"voice")
    os._exit(9)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="Windows keeps each account's data folder private")


@posix
def test_the_command_line_makes_the_data_folder_private(home):
    assert main(["class", "roster", "7B"]) == 0
    assert home.stat().st_mode & 0o777 == 0o700


@posix
def test_the_data_folder_is_private_however_its_path_is_spelt(home, monkeypatch):
    monkeypatch.chdir(home.parent)
    assert main(["pack", "new", f"{home.name}/my-packs/week", "--lang", "zh"]) == 0
    assert home.stat().st_mode & 0o777 == 0o700


@posix
@pytest.mark.parametrize(("before", "after"), [(0o755, 0o700), (0o555, 0o500), (0o1777, 0o1777)])
def test_an_open_data_folder_is_closed_unless_it_is_everybodys(home, before, after):
    home.mkdir()
    home.chmod(before)
    main(["class", "list"])
    assert home.stat().st_mode & 0o7777 == after


def test_what_a_killed_run_left_goes_at_the_next_start(home):
    subprocess.run([sys.executable, "-c", KILLED_AT_WORK], check=False)
    assert list(home.rglob("voice.flac"))
    main(["class", "list"])
    assert not list((home / "scratch").iterdir())


def test_a_folder_in_use_is_not_swept(home):
    with scratch_folder() as folder:
        sweep_scratch()
        assert folder.is_dir()
    assert not list((home / "scratch").iterdir())


def test_the_users_own_folder_of_that_name_is_not_swept(home):
    (home / "scratch" / "thesis").mkdir(parents=True)
    sweep_scratch()
    assert (home / "scratch" / "thesis").is_dir()


def test_a_pack_file_is_shown_though_the_data_folder_is_read_only(home, tmp_path, monkeypatch):
    assert main(["pack", "new", str(tmp_path / "week"), "--lang", "zh"]) == 0
    assert main(["pack", "export", str(tmp_path / "week"), str(tmp_path / "week.pitchpack")]) == 0
    home.mkdir()
    monkeypatch.setattr(os, "access", lambda path, mode: path != home)  # permissions would not stop root
    assert main(["pack", "show", str(tmp_path / "week.pitchpack")]) == 0
    assert not list(home.iterdir())
