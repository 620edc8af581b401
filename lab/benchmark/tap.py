"""A second listener on the virtual microphone, which knows when each sample went in."""

import os
import subprocess
import threading
import time

import numpy as np

from tutor.audio.samples import RATE, Samples


def onset(samples: Samples) -> int:
    """Capture is bit-exact, so this sample is the same one in any recording of the sound."""
    return int(np.argmax(np.abs(samples) > 0.02))


class Tap:
    def __init__(self) -> None:
        options = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=5"]
        self._process = subprocess.Popen(
            ["pacat", "--record", "--device=feed.monitor", *options], stdout=subprocess.PIPE
        )
        self._data = bytearray()
        self._origin = np.inf
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self) -> None:
        while block := os.read(self._process.stdout.fileno(), 65536):
            self._data += block
            # No sample arrives before it went in, so the earliest arrival fixes the clock.
            self._origin = min(self._origin, time.monotonic() - len(self._data) / 4 / RATE)

    def onset_time(self) -> float:
        """Stop, and return when the sound's `onset` went into the microphone."""
        self._process.terminate()
        self._reader.join()
        self._process.wait()
        return self._origin + onset(np.frombuffer(self._data, "<f4", len(self._data) // 4)) / RATE
