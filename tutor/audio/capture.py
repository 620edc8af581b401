"""Sound from a microphone, opened in the device's own format and handed on in ours."""

import sys
import time
from collections import deque
from typing import Any

import numpy as np
import soxr

from tutor.audio import pulse
from tutor.audio.devices import Device, portaudio, started
from tutor.audio.samples import RATE, Samples
from tutor.errors import PitchlineError
from tutor.messages import say

# ALSA delivers a quarter of this at a time, and on bare hardware loses sound if we are later than all of it.
_BARE_LATENCY = 0.08 if sys.platform == "linux" else "low"
_SERVED_LATENCY = 0.02  # a sound server keeps what we are late for
_STALLED_AFTER = 2.0


class Converter:
    """Blocks of shape (frames, channels) at any rate, to `Samples` of the channel that has the voice."""

    def __init__(self, rate: int, channels: int) -> None:
        # The low-quality filter is ample for speech, and holds back the least sound.
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        self._energy = np.zeros(channels)
        self._channel = 0

    def convert(self, block: Samples) -> Samples:
        self._energy = 0.99 * self._energy + np.square(block).sum(axis=0)
        if self._energy.max() > 4 * self._energy[self._channel]:
            self._channel = int(self._energy.argmax())
        return self._resampler.resample_chunk(np.ascontiguousarray(block[:, self._channel]))


class Capture:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.overflows = 0
        self._blocks: deque[bytes] = deque()
        self._last_sound = time.monotonic()
        sounddevice = portaudio()
        # A sound server converts for us, with less delay than we can.
        rate, latency = (RATE, _SERVED_LATENCY) if device.pulse_source else (device.rate, _BARE_LATENCY)
        try:
            with pulse.opening(device.pulse_source):
                self._stream = started(
                    sounddevice.RawInputStream(
                        rate,
                        0,
                        device.index,
                        device.channels,
                        "float32",
                        latency,
                        callback=self._keep,
                    )
                )
        except sounddevice.PortAudioError as error:
            raise PitchlineError(
                say(
                    "The microphone “{name}” can't be opened. Close other programs that use it, "
                    "or choose another.",
                    name=device.name,
                )
            ) from error
        self._converter = Converter(rate, device.channels)
        self._server = pulse.SoundServer.connect() if device.pulse_source else None

    def _keep(self, block: Any, frames: int, times: Any, status: Any) -> None:
        self.overflows += status.input_overflow
        self._blocks.append(bytes(block))

    def read(self) -> Samples:
        """All that has come in since the last call."""
        if not self._blocks:
            return np.zeros(0, np.float32)
        self._last_sound = time.monotonic()
        data = b"".join(self._blocks.popleft() for _ in range(len(self._blocks)))
        return self._converter.convert(np.frombuffer(data, np.float32).reshape(-1, self.device.channels))

    def is_alive(self) -> bool:
        """Whether sound still comes, and from the same device. PortAudio raises nothing when it doesn't."""
        if not self._stream.active or (
            not self._blocks and time.monotonic() - self._last_sound > _STALLED_AFTER
        ):
            return False
        source = self.device.pulse_source
        return self._server is None or source is None or self._server.is_recording_from(source)

    def close(self) -> None:
        self._stream.close()
        if self._server:
            self._server.close()
