"""Measure the speed table, through the real window and the command line, and print it as Markdown.

It takes about four minutes, and needs Linux with PulseAudio, Xvfb and gcin-voice, and a quiet machine.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import tutor
from lab.benchmark.offline import command_rows, long_rows
from lab.benchmark.sounds import syllable_take, write_session_sounds
from lab.benchmark.speaking import voice_rows
from lab.home import scratch_home
from lab.options import parser_for
from rig.display import use_private_display
from rig.virtual_microphone import VirtualMicrophone
from tutor.audio.files import write_audio

Row = tuple[str, str, str, str, str]


def probe(folder: Path, *arguments: object) -> dict[str, float]:
    """Run the application with a probe in it, as a learner of Mandarin with no history."""
    use_private_display()
    home = Path(tempfile.mkdtemp(dir=folder))
    os.environ["PITCHLINE_HOME"] = str(home)
    choose_language(home)
    command = [sys.executable, "-m", "lab.benchmark.probe", time.monotonic(), *arguments]
    return json.loads(subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout)


def choose_language(home: Path) -> None:
    from tutor.learners.database import FILE_NAME
    from tutor.learners.store import Store

    store = Store(home / FILE_NAME)
    store.save_settings(store.add_learner("Me").id, language="zh", play_model_first=False)
    store.close()


def start_rows(folder: Path) -> Iterator[Row]:
    write_audio(folder / "ma1.wav", syllable_take("ㄇㄚ"))
    runs = [probe(folder, "start", folder / "ma1.wav") for _ in range(5)]
    usable, verdict = (statistics.median(run[name] for run in runs) for name in ("usable", "verdict"))
    yield "Start → usable window", "1.5 s", f"{usable:.2f} s", "", ""
    yield "Start → first verdict", "3 s", f"{verdict:.2f} s", "", ""


def window_rows(folder: Path) -> Iterator[Row]:
    write_session_sounds(folder)
    found = probe(folder, "window", folder)

    def ms(name: str) -> str:
        return f"{1000 * found[name]:.0f} ms"

    yield "Sound → its point on screen, 95th percentile: syllables", "35 ms", ms("latency"), "", ""
    yield "The same in a passage", "35 ms", ms("passage_latency"), "", ""
    yield "Frames a second while recording", "60", f"{found['frames']:.0f}", "", ""
    yield "Longest stall: syllables, recording and analysis", "50 ms", ms("stall"), "", ""
    yield "Longest stall: a passage, recording and analysis", "50 ms", ms("passage_stall"), "", ""
    yield "End of a syllable → verdict, median", "400 ms", ms("verdict"), ms("paper_verdict"), ""
    yield "The same, slowest", "400 ms", ms("slowest_verdict"), ms("paper_slowest_verdict"), ""
    yield f"Last word of a {found['passage_seconds']:.0f} s passage → score", "1 s", ms("score"), "", ""
    yield "Memory of all processes in that passage, peak", "500 MB", f"{found['memory']:.0f} MB", "", ""
    yield "Growth over 500 takes", "20 MB", f"{found['growth']:.1f} MB", "", ""
    yield "CPU when idle", "1%", f"{found['idle']:.1%}", "", ""
    yield "CPU while the microphone stays open after a take", "", f"{found['ready']:.1%}", "", ""


def main() -> None:
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)  # as installing does
    os.environ["POT_BACKEND_DISABLE_PYTORCH"] = "1"  # the lab has PyTorch, and users don't
    parts = {
        "start": start_rows,
        "window": window_rows,
        "commands": command_rows,
        "long": long_rows,
        "voices": voice_rows,
    }
    chosen = parser_for(__doc__, parts).parse_args().parts
    print("| What | Target | Pitchline | The paper's method | Praat's pitch pass |\n|---|---|---|---|---|")
    with scratch_home() as folder, VirtualMicrophone():
        for name in chosen:
            for row in parts[name](folder):
                print("|", " | ".join(cell or "–" for cell in row), "|", flush=True)


if __name__ == "__main__":
    main()
