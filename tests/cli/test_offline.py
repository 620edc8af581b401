"""Nothing touches the network unless the user asked for a download."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.packs import english_reading
from tutor.audio.files import write_audio

# Python loads this in every process of the run, workers included. It stops the call as well as noting it.
GUARD = """
import os, socket, sys

def guard(event, arguments):
    opens = event == "socket.__new__" and arguments[1] in (socket.AF_INET, socket.AF_INET6)
    if opens or event.startswith("socket.get"):
        with open(os.environ["ATTEMPTS"], "a") as attempts:
            print(event, file=attempts)
        raise OSError("no network in this test")

sys.addaudithook(guard)
"""
A_DAYS_USE = """
import sys
from pathlib import Path
from tutor.cli.main import main

def use_the_window():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication
    from tutor.packs.library import available_packs
    from tutor.ui.context import Context
    from tutor.ui.main_window import MainWindow
    from tutor.ui.pages import page_titles

    app, context = QApplication([]), Context()
    window = MainWindow(context)
    window.show()
    context.update_settings(play_model_first=False)
    window.first_start.languages["zh"].setChecked(True)
    window.first_start.start.click()
    for name in page_titles():
        window.go_to(name)
        app.processEvents()
    window.open_files([Path("ma4.wav")])
    first = next(pack for pack in available_packs() if pack.lang == "zh").items[0]
    timer = QTimer(interval=100)
    timer.timeout.connect(lambda: context.store.takes(context.learner.id, first.key) and app.exit())
    timer.start()
    app.exec()
    context.close()

if __name__ == "__main__":
    Path("words.txt").write_text("老师 teacher", encoding="utf-8")
    for command in (
        ["grade", "ma4.wav", "--text", "骂"],
        ["grade", "reading.wav", "--text", sys.argv[1]],
        ["analyze", "reading.wav"],
        ["pack", "new", "week", "--lang", "zh", "--from", "words.txt"],
        ["pack", "export", "week"],
        ["pack", "install", "week.pitchpack"],
    ):
        assert main(command) == 0, command
    use_the_window()
"""


def can_trace():
    return shutil.which("strace") and subprocess.run(["strace", "-o", os.devnull, "true"]).returncode == 0


@pytest.fixture
def guarded(tmp_path):
    (tmp_path / "guard").mkdir()
    (tmp_path / "guard" / "sitecustomize.py").write_text(GUARD)
    (tmp_path / "user").mkdir()
    settings = {
        "PYTHONPATH": tmp_path / "guard",
        "ATTEMPTS": tmp_path / "attempts",
        "HOME": tmp_path / "user",
        "XDG_CACHE_HOME": tmp_path / "user",
        "QT_QPA_PLATFORM": "offscreen",
    }
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    del environment["ORT_DISABLE_TELEMETRY"]  # the program has to set it by itself
    return lambda *command: subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True
    )


def test_the_guard_notices_a_socket(guarded, tmp_path):
    assert guarded(sys.executable, "-c", "import socket; socket.socket()").returncode == 1
    assert (tmp_path / "attempts").read_text() == "socket.__new__\n"


def test_grading_packs_a_first_start_and_every_page_open_no_connection(guarded, takes, tmp_path):
    text, samples = english_reading()
    write_audio(tmp_path / "reading.wav", samples)
    (tmp_path / "day.py").write_text(A_DAYS_USE, encoding="utf-8")
    # Native libraries go round Python's sockets; strace sees those too.
    tracer = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", "sockets"] if can_trace() else []
    done = guarded(*tracer, sys.executable, "day.py", text)
    assert done.returncode == 0, done.stderr
    assert not (tmp_path / "attempts").exists()
    assert not (tracer and "AF_INET" in (tmp_path / "sockets").read_text())
    assert not [*(tmp_path / "user").rglob(".onnxruntime")], "ONNX Runtime's telemetry started"
