"""Playing one sound to its very end."""

from typing import Any

import numpy as np
import soxr

from tutor.audio.devices import Device, portaudio, rescan, speakers, started
from tutor.audio.samples import RATE, Samples, duration
from tutor.errors import PitchlineError
from tutor.messages import say

_LEAD_IN = 0.08  # sleeping outputs swallow their first moments
_RUN_OUT = 0.1  # and drivers understate their delay


class Playback:
    def __init__(self, samples: Samples) -> None:
        self._duration = duration(samples)
        for look_again in (False, True):
            if look_again:
                rescan()
            try:
                self._start(samples, speakers()[0])
                return
            except IndexError, portaudio().PortAudioError:
                continue
        raise PitchlineError(say("No speakers or headphones were found. Connect some and try again."))

    def _start(self, samples: Samples, device: Device) -> None:
        self._rate = device.rate
        self._sound = np.pad(soxr.resample(samples, RATE, device.rate), (round(_LEAD_IN * device.rate), 0))
        self._sent = 0
        self._stream = started(
            portaudio().OutputStream(
                device.rate,
                device.rate // 50,
                device.index,
                device.channels,
                "float32",
                0.1,
                callback=self._fill,
            )
        )
        self._delay = self._stream.latency + _LEAD_IN

    def _fill(self, out: Samples, frames: int, times: Any, status: Any) -> None:
        block = self._sound[self._sent : self._sent + frames]
        out[: len(block)] = block[:, None]
        out[len(block) :] = 0
        self._sent += frames

    @property
    def position(self) -> float:
        """The moment now being heard, in seconds."""
        return max(0.0, self._sent / self._rate - self._delay)

    @property
    def finished(self) -> bool:
        return not self._stream.active or self.position >= self._duration + _RUN_OUT

    def close(self) -> None:
        self._stream.close()
