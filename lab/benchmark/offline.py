"""The rows that need no window: whole runs of the command line, and the CPU of one grading."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from lab.benchmark.sounds import long_reading, syllable_take
from lab.benchmark.usage import megabytes
from tutor.audio.files import write_audio
from tutor.audio.samples import RATE

_PRAAT = "import sys, parselmouth; parselmouth.Sound(sys.argv[1]).to_pitch_ac(0.01)"


def run(*arguments: object, watch_memory: bool = False) -> tuple[float, float]:
    """The seconds and the peak megabytes of one Python process."""
    start, peak = time.monotonic(), 0.0
    process = psutil.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.PIPE)
    while True:
        try:
            output = process.communicate(timeout=0.05 if watch_memory else None)[0]
            break
        except subprocess.TimeoutExpired:
            with suppress(psutil.Error):
                peak = max(peak, megabytes(process))
    assert process.returncode == 0 and (not output or json.loads(output)["status"] == "ok"), output
    return time.monotonic() - start, peak


def three_ways(path: Path, text: str) -> list[tuple]:
    grade = ("-m", "tutor", "grade", path, "--text", text, "--json")
    return [grade, (*grade, "--method", "paper"), ("-c", _PRAAT, path)]


def cpu_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(31):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def command_rows(folder: Path) -> Iterator[tuple[str, ...]]:
    import parselmouth

    from tutor.grading.take import grade_take, prompt_for_text
    from tutor.speech.profile import VoiceProfile

    take, prompt, voice = syllable_take("ㄇㄚ4"), prompt_for_text("骂"), VoiceProfile()
    write_audio(folder / "ma4.wav", take)
    whole = [
        statistics.median(run(*way)[0] for _ in range(3)) for way in three_ways(folder / "ma4.wav", "骂")
    ]
    yield "`pitchline grade` on one syllable, whole process", "1 s", *(f"{each:.2f} s" for each in whole)
    works = (
        lambda: grade_take(take, prompt, voice, commands=False),
        lambda: grade_take(take, replace(prompt, method="paper"), voice, commands=False),
        lambda: parselmouth.Sound(take, RATE).to_pitch_ac(0.01),
    )
    yield (
        "CPU to grade a 1.5 s syllable, warm",
        "15 ms",
        *(f"{1000 * cpu_seconds(each):.1f} ms" for each in works),
    )


def long_rows(folder: Path) -> Iterator[tuple[str, ...]]:
    found = []
    for minutes in (1, 10):
        text, sound = long_reading(60 * minutes)
        write_audio(folder / "long.wav", sound)
        found.append([run(*way, watch_memory=True) for way in three_ways(folder / "long.wav", text)])
        yield (
            f"A {minutes}-minute reading, whole process",
            "",
            *(f"{seconds:.1f} s" for seconds, _ in found[-1]),
        )
    yield (
        "10 minutes against 1",
        "12 times",
        *(f"{ten[0] / one[0]:.1f} times" for one, ten in zip(*found, strict=True)),
    )
    yield "Memory for 10 minutes, peak", "1,000 MB", *(f"{peak:.0f} MB" for _, peak in found[1])
