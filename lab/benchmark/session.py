"""A practice session in the real window, timed. Its sounds come ready-made, to keep our memory out of it."""

import json
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest

from lab.benchmark.tap import Tap, onset
from lab.benchmark.usage import cpu_share, megabytes
from lab.waiting import wait, wait_until
from rig.virtual_microphone import play_into
from tutor.audio.samples import RATE
from tutor.files.paths import LESSONS
from tutor.packs.folder import read_pack
from tutor.packs.model import Item, Lesson, Pack
from tutor.speech.track import STEP, Floats
from tutor.ui.main_window import MainWindow


def entries_of(text: str) -> list:
    lesson = Lesson(items=(Item(text),))
    return [(Pack("Benchmark", "zh", lessons=(lesson,)), lesson, lesson.items[0])]


class Session(QObject):
    def __init__(self, window: MainWindow, folder: Path) -> None:
        super().__init__()
        self._window, self._context, self._folder = window, window.context, folder
        self._page = window.page("practise").practice
        self._ends = json.loads((folder / "ends.json").read_text())
        self._syllable_texts = [name for name in self._ends if name != "passage"]
        self._process = psutil.Process()
        self._frames: list[tuple[float, int]] = []  # when each was on screen, and the pitch frames in it
        self._beats: list[float] = []
        self._graded_at: float | None = None
        self._heart = QTimer(self, interval=5, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(lambda: self._beats.append(time.monotonic()))
        self._page.graded.connect(self._note_verdict)
        window.activateWindow()

    def measure(self) -> dict[str, float]:
        self._show(entries_of("ma1"))
        found = {"idle": self._cpu_share(6)} | self._syllables("default", 12)
        found["ready"] = self._cpu_share(3)
        found |= self._passage()
        found["growth"] = self._growth()
        # Last, since its libraries would count in the memory of the default method.
        return found | {f"paper_{name}": value for name, value in self._syllables("paper", 4).items()}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        watched.event(event)  # paints, and hands the pixels to the display
        if self._page.recording.active and self._page.view.plots.gauge.semitones is not None:
            self._frames.append((time.monotonic(), len(self._page.recording.pitch.track.hertz)))
        return True

    def _note_verdict(self) -> None:
        self._graded_at = time.monotonic()

    def _show(self, entries: list) -> None:
        self._context.practise.emit(entries, 0)
        wait_until(lambda: not self._context.jobs.busy)
        wait(0.1)

    def _cpu_share(self, seconds: float) -> float:
        wait(0.5)
        return cpu_share(wait, seconds)

    def _speak(self, name: str, method: str = "default") -> tuple[float, float, Floats]:
        """The wait from its end to the result, the longest stall, and the delay of each point drawn."""
        tap, self._graded_at = Tap(), None
        wait(0.1)
        spoken = np.load(self._folder / f"{name}.npy")
        player = play_into("feed", spoken)
        self._beats = [time.monotonic()]
        self._frames = []
        self._heart.start()
        self._window.installEventFilter(self)
        QTest.keyClick(self._page, Qt.Key.Key_Space)
        attempt = self._page.attempts.current
        attempt.prompt = replace(attempt.prompt, method=method)  # the window offers no choice of method
        wait_until(lambda: self._graded_at)
        wait(0.35)
        self._heart.stop()
        self._window.removeEventFilter(self)
        player.kill()
        player.wait()
        assert self._page.view.result.status == "ok", self._page.view.result.message
        went_in, recording = tap.onset_time(), self._page.recording
        origin = went_in - onset(recording.samples) / RATE - recording.start_time
        ended = went_in - onset(spoken) / RATE + self._ends[name]
        shown_at, counts = np.transpose(self._frames)
        points = np.flatnonzero(recording.pitch.track.voiced[: int(counts[-1])])
        points = points[points * STEP >= recording.speech.voice_start]
        delays = shown_at[np.searchsorted(counts, points, side="right")] - (origin + points * STEP)
        return self._graded_at - ended, np.diff(self._beats).max(), delays

    def _syllables(self, method: str, count: int) -> dict[str, float]:
        timings = []
        for text in (2 * self._syllable_texts)[:count]:
            self._show(entries_of(text))
            timings.append(self._speak(text, method))
        waits, stalls, delays = zip(
            *timings[method == "paper" :], strict=True
        )  # its first loads its libraries
        return {
            "verdict": np.median(waits),
            "slowest_verdict": max(waits),
            "stall": max(stalls),
            "latency": np.percentile(np.concatenate(delays), 95),
        }

    def _passage(self) -> dict[str, float]:
        pack = read_pack(LESSONS / "english-passages")
        lesson, item = next(pack.entries())
        self._show([(pack, lesson, item)])
        memory: list[float] = []
        watched = [self._process, *self._process.children()]
        watcher = QTimer(self, interval=200)
        watcher.timeout.connect(lambda: memory.append(sum(each.memory_info().rss for each in watched) / 1e6))
        watcher.start()
        score, stall, delays = self._speak("passage")
        watcher.stop()
        shown_at, counts = np.transpose(self._frames)
        return {
            "passage_latency": np.percentile(delays, 95),
            "frames": (len(set(counts)) - 1) / (shown_at[-1] - shown_at[0]),
            "passage_stall": stall,
            "passage_seconds": self._ends["passage"],
            "score": score,
            "memory": max(memory),
        }

    def _growth(self) -> float:
        texts, waiting = self._syllable_texts, QEventLoop()
        self._page.graded.connect(waiting.quit)
        for take in range(520):
            if take == 20:
                before = megabytes(self._process)
            if take % 20 == 0:
                self._show(entries_of(texts[take // 20 % len(texts)]))
            self._page.open_recording(self._folder / f"{texts[take % len(texts)]}.wav")
            waiting.exec()
        return megabytes(self._process) - before
